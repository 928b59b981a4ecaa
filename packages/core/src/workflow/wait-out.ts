// What follows when an agent's provider turns it away. Cuebox keeps trying, so nothing here blocks.
import type { Prisma } from "@cuebox/db/generated/client";
import type { QuestionPurpose } from "@cuebox/db/generated/enums";
import type { EventOf } from "../base/events.ts";
import { takeTurn } from "../base/locks.ts";
import type { Write } from "../base/write.ts";
import { askAsSystem } from "../domains/questions/ask-as-system.ts";
import { noteAgentHealth } from "../domains/runs/agent-health.ts";
import { asCode } from "../domains/runs/as-code.ts";
import { agentOfRun, type LockedRun } from "../domains/runs/live-run.ts";
import { mostFailures } from "../domains/runs/loop-limits.ts";
import {
  growingWait,
  beginRest,
  patienceSeconds,
  withRests,
  workingAgent,
} from "../domains/runs/rests.ts";
import type { LockedTicket } from "../domains/tickets/locked-ticket.ts";
import { isUnderWay } from "../domains/tickets/states.ts";
import { countFailure, retryLater } from "./close-run.ts";

/** The questions of this file, while they are open. */
export const aboutStandstill = {
  purpose: { in: ["AGENT_UNAVAILABLE", "INFRASTRUCTURE"] },
  blocking: false,
  inboxTier: { not: null },
} satisfies Prisma.QuestionWhereInput;

const goesOnTrying = "Cuebox goes on trying, and withdraws this question when work goes on.";

/** One such question serves the whole project. */
async function tellHuman(
  write: Write,
  { ticket, run }: LockedRun,
  purpose: QuestionPurpose,
  prompt: string,
  message: string,
): Promise<void> {
  const { projectId } = ticket;
  await takeTurn(write.queries, "halt", projectId);
  if (
    (await write.queries.question.count({ where: { ...aboutStandstill, purpose, projectId } })) > 0
  )
    return;
  const context = `${asCode(message)}\n\n${goesOnTrying}`;
  await askAsSystem(write, ticket, {
    purpose,
    prompt,
    context,
    agentId: run.agentId,
    blocking: false,
  });
}

export interface Limit {
  message: string;
  /** The time until its reset, if the provider named one. */
  retryAfterSeconds?: number | undefined;
  /** Only a human can lift it. */
  needsHuman: boolean;
}

/** The run's agent takes no work on that runner until the limit may have ended. Returns the wait. */
export async function restAgent(write: Write, locked: LockedRun, limit: Limit): Promise<number> {
  const { queries, now } = write;
  const { runnerId } = locked.run;
  const id = { runnerId, agent: await agentOfRun(queries, locked.run) };
  const { wait, seconds, asked } = await beginRest(
    write,
    locked.ticket.projectId,
    id,
    limit.retryAfterSeconds,
  );

  const runner = await withRests(
    queries,
    await queries.runner.findUniqueOrThrow({ where: { id: runnerId } }),
  );
  const isWorthTelling = limit.needsHuman || seconds > patienceSeconds;
  if (!isWorthTelling || asked || workingAgent(runner, now) || !isUnderWay(locked.ticket.state))
    return wait;
  await queries.rest.updateMany({ where: id, data: { asked: true } });
  const what = limit.needsHuman
    ? "has used up its quota, which only you can raise"
    : "is at a usage limit for over 12 hours";
  await tellHuman(
    write,
    locked,
    "AGENT_UNAVAILABLE",
    `The coding agent on ${runner.name} ${what}. Should it be tried again now?`,
    limit.message,
  );
  return wait;
}

/** An error that Cuebox cannot read may be a limit in new words, so it never stops a ticket for good. */
export async function retryUnknownError(
  write: Write,
  locked: LockedRun,
  message: string,
): Promise<void> {
  const { ticket, run } = locked;
  const { failures } = await write.queries.ticket.findUniqueOrThrow({
    where: { id: ticket.id },
    select: { failures: true },
  });
  // A run that works and then fails costs tokens each time, so that is not repeated without a human.
  if (run.hasWorked || failures + 1 < mostFailures || !isUnderWay(ticket.state))
    return countFailure(write, locked, message, true);
  await write.queries.ticket.updateMany({
    where: { id: ticket.id },
    data: { failures: failures + 1 },
  });
  await retryLater(write, locked, growingWait(failures + 1 - mostFailures));
  await tellHuman(
    write,
    locked,
    "INFRASTRUCTURE",
    `The agent on ${ticket.key} has failed ${failures + 1} times. Should it be tried again now?`,
    message,
  );
}

/** The run's model is at work, so whatever held its agent up is over. */
export async function noteWork(write: Write, { ticket, run }: LockedRun): Promise<void> {
  if (run.hasWorked) return;
  const { queries } = write;
  await queries.run.updateMany({ where: { id: run.id }, data: { hasWorked: true } });
  if (!run.fallbackAgent && !run.lands) await noteAgentHealth(write, run, null);
  await queries.rest.deleteMany({
    where: { runnerId: run.runnerId, agent: await agentOfRun(queries, run), until: null },
  });
  const pointless = await queries.question.findMany({
    where: {
      ...aboutStandstill,
      projectId: ticket.projectId,
      createdAt: { lte: run.startedAt },
      OR: [{ purpose: "AGENT_UNAVAILABLE" }, { ticketId: ticket.id }],
    },
    select: { ticketId: true },
  });
  // By a job, since they may be on a ticket that this transaction has not locked.
  for (const { ticketId } of pointless) write.enqueue("standstills", ticketId);
}

/** “Retry” on a question about a limit ends every rest in the project. */
export async function endRests(
  write: Write,
  { projectId }: LockedTicket,
  { action, questionId }: EventOf<"answer.released">,
): Promise<void> {
  if (action !== "RETRY") return;
  const where = { id: questionId, purpose: "AGENT_UNAVAILABLE" } as const;
  if ((await write.queries.question.count({ where })) === 0) return;
  // If the limit still stands, whoever asked for this try should hear so.
  await write.queries.rest.deleteMany({ where: { runner: { projectId } } });
}
