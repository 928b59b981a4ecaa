// Runners that lend their agent to the planner.
import type { Queries } from "@cuebox/db/database";
import { Prisma } from "@cuebox/db/generated/client";

/** The condition under which such a runner of the project is online, and its agent does not rest. */
export function hasLender(projectId: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`EXISTS (
    SELECT FROM "Runner" l WHERE l."projectId" = ${projectId} AND l."lendsAgent" AND l."presentUntil" IS NOT NULL
      AND NOT EXISTS (SELECT FROM "Rest" s WHERE s."runnerId" = l.id AND s.agent = l.agent AND s.until IS NOT NULL))`;
}

export interface Lender {
  id: string;
  name: string;
  agent: string;
  isOnline: boolean;
  signedOut: boolean;
  restsUntil: Date | null;
}

/** The one that is nearest to being of use comes first. */
export function listLenders(queries: Queries, projectId: string): Promise<Lender[]> {
  return queries.$queryRaw<Lender[]>`
    SELECT l.id, l.name, l.agent, l."signedOut", l."presentUntil" IS NOT NULL AS "isOnline", s.until AS "restsUntil"
    FROM "Runner" l LEFT JOIN "Rest" s ON s."runnerId" = l.id AND s.agent = l.agent
    WHERE l."projectId" = ${projectId}::uuid AND l."lendsAgent"
    ORDER BY "isOnline" DESC, s.until NULLS FIRST, l."signedOut", l.id`;
}
