import type { Queries } from "@cuebox/db/database";
import { Prisma, type Runner } from "@cuebox/db/generated/client";
import { awaitsQueue } from "../landing/conditions.ts";
import { blocksTicket } from "../questions/windows.ts";
import { onlyWaitsForHuman } from "../tickets/bases.ts";

/** Open questions about a cause that hits every ticket. While there is one, nothing is claimed. */
export const halting = {
  purpose: { in: ["DAILY_BUDGET", "AGENT_UNAVAILABLE"] },
  ...blocksTicket,
} satisfies Prisma.QuestionWhereInput;

/** Why no ticket of the project can be claimed, if none can. */
export async function findHalt(queries: Queries, projectId: string): Promise<string | null> {
  const project = await queries.project.findUniqueOrThrow({
    where: { id: projectId },
    select: { paused: true },
  });
  if (project.paused) return "the project is paused";
  const question = await queries.question.findFirst({
    where: { ...halting, projectId },
    select: { prompt: true },
  });
  return question && `a question in the inbox holds up the whole project: “${question.prompt}”`;
}

/** The condition on a ticket `t` under which only a back-off or a rest keeps this runner from it. */
export function waitingFor(runner: Runner, agent: string): Prisma.Sql {
  const named = runner.onlyTicket;
  const worksAhead = Prisma.sql`(${runner.sandboxed}::boolean
    AND (SELECT "workAhead" FROM "Project" WHERE id = ${runner.projectId}::uuid))`;
  // Whether such a ticket's questions let it go on is decided below.
  const isReady = Prisma.sql`(t.state IN ('READY', 'NEEDS_REVISION') OR (t.state = 'WAITING_FOR_ANSWER' AND NOT t.built))`;
  const which = named
    ? Prisma.sql`t.key = ${named} AND (t.state = 'BACKLOG' OR ${isReady})`
    : Prisma.sql`${isReady} AND NOT EXISTS (
        SELECT FROM "Transcript" x JOIN "Runner" r ON r.agent = x.agent AND r."projectId" = t."projectId"
        WHERE x."ticketId" = t.id AND x.agent <> ${agent} AND r."presentUntil" IS NOT NULL
          AND r.slots > 0 AND r."onlyTicket" IS NULL AND t."pinnedRunnerId" IS NULL
          AND NOT EXISTS (SELECT FROM "Rest" s WHERE s."runnerId" = r.id AND s.agent = r.agent AND s.until IS NOT NULL))`;
  return Prisma.sql`
    t."projectId" = ${runner.projectId}::uuid AND ${runner.slots > 0 ? which : Prisma.sql`false`}
    AND t."runId" IS NULL AND t.driver IS DISTINCT FROM 'ATTACHED' 
    AND COALESCE(t."pinnedRunnerId" = ${runner.id}::uuid, true)
    AND NOT EXISTS (SELECT FROM "Question" q WHERE q."ticketId" = t.id AND q."windowEndsAt" IS NOT NULL
      AND (${worksAhead} AND q.presumption = 'DUE' AND q.status = 'OPEN') IS NOT TRUE)
    AND (${runner.sandboxed}::boolean OR NOT EXISTS (SELECT FROM "Question" q LEFT JOIN "Answer" a ON a."questionId" = q.id
      WHERE t.provisional AND q."ticketId" = t.id AND q.presumption = 'MADE' AND q.status <> 'WITHDRAWN' AND a."releasedAt" IS NULL))
    AND NOT EXISTS (
      SELECT FROM "TicketLink" l JOIN "Ticket" b ON b.id = l."fromId"
      WHERE l."toId" = t.id AND l.kind = 'BLOCKS' AND b.state NOT IN ('DONE', 'CANCELLED')
        AND NOT (${worksAhead} AND ${onlyWaitsForHuman}))`;
}

/** An agent is about to ask what a run of the ticket `t` would stop for. */
const awaitsReading = Prisma.sql`EXISTS (
  SELECT FROM "Reading" r WHERE r."ticketId" = t.id AND r.state IN ('WAITING', 'READING'))`;

/** The condition on a ticket `t` under which this runner may start that agent on it. */
export function claimableBy(runner: Runner, agent: string): Prisma.Sql {
  return Prisma.sql`${waitingFor(runner, agent)} AND t."retryAt" IS NULL AND NOT ${awaitsReading} AND NOT (${awaitsQueue(runner.projectId)})`;
}
