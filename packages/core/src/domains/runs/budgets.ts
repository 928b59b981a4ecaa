import type { Queries } from "@cuebox/db/database";
import type { Write } from "../../base/write.ts";

interface Metered {
  /** The ticket's id, or null for what belongs to no ticket. */
  id: string | null;
  projectId: string;
}

export interface SpentBudget {
  purpose: "TICKET_BUDGET" | "DAILY_BUDGET";
  tokens: number;
}

const dayOf = (now: Date): string => now.toISOString().slice(0, 10);

export async function meterTokens(
  write: Write,
  { id, projectId }: Metered,
  tokens: number,
): Promise<void> {
  if (tokens <= 0) return;
  await write.queries.$executeRaw`
    WITH metered AS (UPDATE "Ticket" SET "tokensUsed" = "tokensUsed" + ${tokens}::float8 WHERE id = ${id}::uuid),
    timed AS (
      INSERT INTO "TokenUse" AS t ("projectId", quarter, tokens)
      VALUES (${projectId}::uuid, date_bin('15 min', ${write.now}::timestamp, '2000-01-01'), ${tokens}::float8)
      ON CONFLICT ("projectId", quarter) DO UPDATE SET tokens = t.tokens + EXCLUDED.tokens
    )
    INSERT INTO "DailyUsage" AS u ("projectId", day, tokens)
    VALUES (${projectId}::uuid, ${dayOf(write.now)}::text::date, ${tokens}::float8)
    ON CONFLICT ("projectId", day) DO UPDATE SET tokens = u.tokens + EXCLUDED.tokens`;
  write.changedProject(projectId);
}

export async function findSpentBudget(
  queries: Queries,
  { id, projectId }: Metered,
  now: Date,
): Promise<SpentBudget | undefined> {
  const [spent] = await queries.$queryRaw<SpentBudget[]>`
    SELECT 'DAILY_BUDGET' AS purpose, COALESCE(u.budget, p."dailyTokenBudget") AS tokens
    FROM "Project" p JOIN "DailyUsage" u ON u."projectId" = p.id AND u.day = ${dayOf(now)}::text::date
    WHERE p.id = ${projectId}::uuid AND u.tokens >= GREATEST(u.budget, p."dailyTokenBudget")
    UNION ALL
    SELECT 'TICKET_BUDGET', COALESCE(t."tokenBudget", p."ticketTokenBudget")
    FROM "Ticket" t JOIN "Project" p ON p.id = t."projectId"
    WHERE t.id = ${id}::uuid AND t."tokensUsed" >= GREATEST(t."tokenBudget", p."ticketTokenBudget")`;
  return spent;
}

export async function findTokensLeft(
  queries: Queries,
  { id: projectId, dailyTokenBudget }: { id: string; dailyTokenBudget: number },
  now: Date,
): Promise<number> {
  const today = await queries.dailyUsage.findFirst({
    where: { projectId, day: new Date(dayOf(now)) },
  });
  return Math.max(0, Math.max(today?.budget ?? 0, dailyTokenBudget) - (today?.tokens ?? 0));
}

export function raiseTicketBudget(write: Write, { id }: Metered): Promise<number> {
  return write.queries.$executeRaw`
    UPDATE "Ticket" t SET "tokenBudget" = t."tokensUsed" + p."ticketTokenBudget"
    FROM "Project" p WHERE p.id = t."projectId" AND t.id = ${id}::uuid`;
}

export function raiseDailyBudget(write: Write, { projectId }: Metered): Promise<number> {
  return write.queries.$executeRaw`
    UPDATE "DailyUsage" u SET budget = u.tokens + p."dailyTokenBudget"
    FROM "Project" p WHERE p.id = u."projectId" AND p.id = ${projectId}::uuid AND u.day = ${dayOf(write.now)}::text::date`;
}
