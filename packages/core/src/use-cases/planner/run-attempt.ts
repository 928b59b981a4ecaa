import { includes } from "../../base/changes.ts";
import type { Core } from "../../base/core.ts";
import { transact, type Write } from "../../base/write.ts";
import {
  attemptPriority,
  budgetSpent,
  meterPlanner,
  outOfTime,
} from "../../domains/planner/attempts.ts";
import { chooseModel } from "../../domains/planner/choose-model.ts";
import { endings, readEnding } from "../../domains/planner/endings.ts";
import type { Model } from "../../domains/planner/model.ts";
import { attemptRules, describeQuestion, withGuidance } from "../../domains/planner/prompts.ts";
import { startResearch } from "../../domains/planner/research.ts";
import { type SecondLook, takeSecondLook } from "../../domains/planner/second-look.ts";
import { findSpentBudget } from "../../domains/runs/budgets.ts";
import { escalate, thePlanner } from "../../workflow/escalate.ts";
import { changeTicket } from "../../workflow/with-ticket.ts";
import { concludeAttempt, judge, type Outcome } from "./conclude-attempt.ts";
import { supervise } from "./supervise.ts";

interface Begun {
  questionId: string;
  ticketId: string;
  projectId: string;
  revision: number;
  blocking: boolean;
  /** Set if a human has the question already. */
  reason: string | null;
  deadline: Date;
}

async function begin(write: Write, questionId: string): Promise<Begun | null> {
  const { queries, now } = write;
  const attempt = await queries.plannerAttempt.findFirst({
    where: { questionId, state: "WAITING" },
    include: {
      question: { select: { ticketId: true, revision: true, status: true, blocking: true } },
    },
  });
  if (!attempt?.deadline) return null;
  const { question, projectId, deadline } = attempt;
  const spent = await findSpentBudget(queries, { id: question.ticketId, projectId }, now);
  if (spent || question.status !== "OPEN" || deadline <= now) {
    const reason = spent ? budgetSpent[spent.purpose] : outOfTime;
    await changeTicket(write, question.ticketId, (ticket) =>
      escalate(write, ticket, questionId, { reason }),
    );
    return null;
  }

  const { count } = await queries.plannerAttempt.updateMany({
    where: { questionId, state: "WAITING" },
    data: { state: "RUNNING" },
  });

  return count > 0
    ? { ...question, questionId, projectId, deadline, reason: attempt.reason }
    : null;
}

/** The model's part: it looks for an answer, and one that would stand gets a second look. */
async function consult(
  core: Core,
  model: Model,
  begun: Begun,
  signal: AbortSignal,
): Promise<{ outcome: Outcome } & SecondLook> {
  const { client } = core.database;
  const { questionId, projectId, revision, reason } = begun;
  const research = startResearch(core, projectId, model, 1 / 16);
  const rules = reason
    ? `${attemptRules}\n\nThis question is with a human already, so escalate, and give your care to the brief.`
    : attemptRules;
  const asked = await describeQuestion(client, questionId, model.characters / 4);
  if (asked.ticket) research.shown.set(asked.ticket.source, asked.ticket);
  const exchange = await model.converse({
    system: await withGuidance(client, projectId, rules),
    messages: [{ role: "user", content: asked.text }],
    tools: { ...research.tools, ...endings },
    signal,
    priority: attemptPriority(begun),
    readsRepository: true,
  });

  const ending = readEnding(exchange);
  const cited = "citations" in ending ? ending.citations.map(({ source }) => source) : [];
  async function fetchFiles(): Promise<void> {
    for (const source of new Set(cited)) await research.fetchFile(source, signal);
  }
  await fetchFiles();
  const outcome = { questionId, projectId, revision, ending, research };
  const judged = await judge(client, outcome);
  if ("reason" in judged) return { outcome, objection: judged.reason, tokens: exchange.tokens };
  const look = await takeSecondLook(model, { ...judged, question: judged.question.prompt }, signal);
  // Entries and tickets are read again under the lock, and files cannot be.
  if (!look.objection) await fetchFiles();
  return { outcome, objection: look.objection, tokens: exchange.tokens + look.tokens };
}

/** The model is called between two transactions, and never inside one. */
export async function runAttempt(core: Core, questionId: string): Promise<void> {
  const begun = await transact(core, thePlanner, (write) => begin(write, questionId));
  if (!begun) return;
  const { ticketId, projectId, deadline } = begun;
  const subject = { projectId, ticketId, subjectId: questionId };
  const model = await chooseModel(core, subject, deadline);
  const { outcome, objection, tokens } = await supervise(
    core,
    {
      deadline,
      overdue: outOfTime,
      matters: ({ tickets }) => includes(tickets, ticketId),
      isWanted: async () =>
        (await core.database.client.question.count({ where: { id: questionId, status: "OPEN" } })) >
        0,
    },
    (signal) => consult(core, model, begun, signal),
  );

  await transact(core, thePlanner, (write) =>
    changeTicket(write, ticketId, async (ticket) => {
      await concludeAttempt(write, ticket, outcome, objection);
      await meterPlanner(write, subject, tokens);
    }),
  );
}
