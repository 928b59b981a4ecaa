// Works through a project's waiting readings, one at a time for each lender.
import { includes } from "../../base/changes.ts";
import { addSeconds } from "../../base/clock.ts";
import type { Core } from "../../base/core.ts";
import { takeTurn } from "../../base/locks.ts";
import { Refusal } from "../../base/refusal.ts";
import { abridged } from "../../base/wording.ts";
import { type Author, transact, type Write } from "../../base/write.ts";
import {
  describeTicket,
  type Findings,
  readFindings,
  readingEnding,
  readingRules,
} from "../../domains/evening/reading-prompt.ts";
import { fingerprint, isReadable, stopReadings } from "../../domains/evening/readings.ts";
import { attemptSeconds, budgetSpent, priorities } from "../../domains/planner/attempts.ts";
import { lentModel } from "../../domains/planner/lent-model.ts";
import { withGuidance } from "../../domains/planner/prompts.ts";
import { startResearch } from "../../domains/planner/research.ts";
import { planChanges } from "../../domains/questions/plan-changes.ts";
import { findSpentBudget } from "../../domains/runs/budgets.ts";
import { type Lender, listLenders } from "../../domains/runs/lenders.ts";
import type { LockedTicket } from "../../domains/tickets/locked-ticket.ts";
import { effectivePriority, joinRaised } from "../../domains/tickets/priority.ts";
import { applyPlan, factsOf, loadStoredQuestions } from "../../workflow/change-questions.ts";
import { changeTicket } from "../../workflow/with-ticket.ts";
import { supervise } from "../planner/supervise.ts";

const theReader: Author = { id: null, name: "The agent that read ahead" };
// With the wait behind the planner's attempts, which go first.
const readingSeconds = 600;
const mostFailuresInARow = 3;

interface Begun {
  id: string;
  ticketId: string;
  projectId: string;
  key: string;
}

type Outcome = Findings | { failure: string };

const isFree = ({ isOnline, restsUntil }: Lender): boolean => isOnline && !restsUntil;

function whyNoReader(lenders: Lender[]): string | undefined {
  if (lenders.some(isFree)) return undefined;
  return lenders.some(({ isOnline }) => isOnline)
    ? "The agent is at a usage limit."
    : "No runner that lends its agent is online. Start one with `cuebox runner --planner`.";
}

/** What a runner could start first is read first, since it waits for that. */
async function beginNext(write: Write, projectId: string): Promise<Begun | undefined> {
  const { queries, now } = write;
  await takeTurn(queries, "readings", projectId);
  const moot = await queries.$executeRaw`
    DELETE FROM "Reading" r USING "Ticket" t
    WHERE r."projectId" = ${projectId}::uuid AND r.state = 'WAITING' AND t.id = r."ticketId" AND NOT (${isReadable})`;
  if (moot > 0) write.changedProject(projectId);
  const spent = await findSpentBudget(queries, { id: null, projectId }, now);
  const why = spent ? budgetSpent.DAILY_BUDGET : whyNoReader(await listLenders(queries, projectId));
  if (why) {
    await stopReadings(write, projectId, why);
    return undefined;
  }
  const [begun] = await queries.$queryRaw<Begun[]>`
    UPDATE "Reading" r SET state = 'READING', fingerprint = ${fingerprint} FROM "Ticket" t
    WHERE t.id = r."ticketId" AND r.state = 'WAITING' AND r.id = (
      SELECT w.id FROM "Reading" w JOIN "Ticket" t ON t.id = w."ticketId" ${joinRaised(projectId)}
      WHERE w."projectId" = ${projectId}::uuid AND w.state = 'WAITING'
      ORDER BY ${effectivePriority}, t."waitingBehind" DESC, t.number LIMIT 1)
    RETURNING r.id, r."ticketId", r."projectId", t.key`;
  if (begun) write.changedProject(projectId);
  return begun;
}

async function read(core: Core, begun: Begun): Promise<Outcome> {
  const { client } = core.database;
  const { id, ticketId, projectId } = begun;
  const now = core.clock.now();
  const spent = await findSpentBudget(client, { id: ticketId, projectId }, now);
  if (spent) return { failure: budgetSpent[spent.purpose] };
  const deadline = addSeconds(now, readingSeconds);
  const model = lentModel(core, { projectId, ticketId, subjectId: id }, deadline);
  const conversation = {
    system: await withGuidance(client, projectId, readingRules),
    messages: [
      { role: "user" as const, content: await describeTicket(client, begun, model.characters / 4) },
    ],
    tools: { ...startResearch(core, projectId, model, 1 / 16).tools, ...readingEnding },
    priority: priorities.reading,
    readsRepository: true,
  };
  const { calls, failure } = await supervise(
    core,
    {
      deadline,
      overdue: `The agent did not finish within ${readingSeconds / 60} minutes.`,
      matters: ({ projects }) => includes(projects, projectId),
      isWanted: async () => (await client.reading.count({ where: { id, state: "READING" } })) > 0,
    },
    (signal) => model.converse({ ...conversation, signal }),
  );
  const [ending] = calls;
  if (ending) return readFindings(ending.input);
  return { failure: failure ?? "The agent ended its turn without saying what it found." };
}

/** Resolves with how many are new. */
async function ask(
  core: Core,
  write: Write,
  ticket: LockedTicket,
  { questions }: Findings,
): Promise<number> {
  const stored = await loadStoredQuestions(write, ticket.id);
  const changes = { questions, update: [], withdraw: [] };
  const plan = planChanges(stored, changes, factsOf(ticket, write.now));
  await applyPlan(write, ticket, plan, {
    isAskedAhead: true,
    attemptSeconds: attemptSeconds(core, ticket),
  });
  return plan.touched.filter(({ added }) => added).length;
}

async function conclude(
  core: Core,
  write: Write,
  ticket: LockedTicket,
  where: { id: string; state: "READING" },
  outcome: Outcome,
): Promise<void> {
  const { reading } = write.queries;
  write.changedProject(ticket.projectId);
  if ("failure" in outcome) {
    await reading.updateMany({ where, data: { state: "FAILED", note: outcome.failure } });
    return;
  }
  // A blocking question would move a ticket that someone has taken up meanwhile.
  if (ticket.state !== "READY") {
    await reading.deleteMany({ where });
    return;
  }
  const note = abridged(outcome.summary, 500);
  const { count } = await reading.updateMany({ where, data: { state: "READ", note } });
  if (count === 0) return;
  const data = await ask(core, write, ticket, outcome).then(
    (questions) => ({ questions }),
    (error: unknown) => {
      if (error instanceof Refusal) return { state: "FAILED" as const, note: error.message };
      throw error;
    },
  );
  await reading.updateMany({ where: { id: where.id }, data });
}

/** The next ticket would meet the same fault. */
async function isHopeless(write: Write, projectId: string, failures: number): Promise<boolean> {
  const lenders = await listLenders(write.queries, projectId);
  return failures >= mostFailuresInARow || !lenders.some((one) => isFree(one) && !one.signedOut);
}

async function readInTurn(core: Core, projectId: string): Promise<void> {
  for (let failures = 0; ;) {
    const begun = await transact(core, theReader, (write) => beginNext(write, projectId));
    if (!begun) return;
    const outcome = await read(core, begun);
    if (core.stopping.aborted) return;
    await transact(core, theReader, async (write) => {
      const where = { id: begun.id, state: "READING" } as const;
      if ((await write.queries.reading.count({ where })) === 0) return;
      failures = "failure" in outcome ? failures + 1 : 0;
      if ("failure" in outcome && (await isHopeless(write, projectId, failures)))
        return stopReadings(write, projectId, outcome.failure);
      await changeTicket(write, begun.ticketId, (ticket) =>
        conclude(core, write, ticket, where, outcome),
      );
    });
  }
}

export async function readAhead(core: Core, projectId: string): Promise<void> {
  const readers = (await listLenders(core.database.client, projectId)).filter(isFree).length;
  const turns = Array.from({ length: Math.max(readers, 1) }, () => readInTurn(core, projectId));
  await Promise.allSettled(turns);
  await Promise.all(turns);
}
