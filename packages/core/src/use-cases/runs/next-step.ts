import { z } from "zod";
import type { Core } from "../../base/core.ts";
import { formatCount } from "../../base/limits.ts";
import { transact, type Write } from "../../base/write.ts";
import { requireRunnerToken, type RunnerToken } from "../../domains/access/actor.ts";
import { useCase } from "../../domains/access/use-case.ts";
import { brief, type Briefing, type NewAnswer } from "../../domains/agents/briefing.ts";
import { readSections } from "../../domains/context/fit-sections.ts";
import { hasUnread } from "../../domains/deliveries/unread.ts";
import { findOpenFeedback } from "../../domains/landing/landing-row.ts";
import { pipelineOf } from "../../domains/projects/pipeline.ts";
import { firstWindowEnd } from "../../domains/questions/windows.ts";
import { findUnreadComments } from "../../domains/reports/comment-delivery.ts";
import type { CommentRecord } from "../../domains/reports/read-reports.ts";
import { findSpentBudget } from "../../domains/runs/budgets.ts";
import {
  checkDueFor,
  describeFailure,
  type DueCheck,
  findCheck,
} from "../../domains/runs/checks.ts";
import type { LockedRun } from "../../domains/runs/live-run.ts";
import { mostPlannerAnswers, mostTurns } from "../../domains/runs/loop-limits.ts";
import { firstMessage, nextMessage } from "../../domains/runs/messages.ts";
import { findGranted, type GrantedRequest } from "../../domains/runs/read-permissions.ts";
import { isUnderWay } from "../../domains/tickets/states.ts";
import { agentStageOf } from "../../domains/tickets/transitions.ts";
import { isOutdated } from "../../domains/tickets/work-ahead.ts";
import { askAboutRun } from "../../workflow/close-run.ts";
import { groundsOf } from "../../workflow/follow-bases.ts";
import { findPresumeTime, presume } from "../../workflow/presume.ts";
import { changeRun } from "../../workflow/with-ticket.ts";
import { holdUntilDecided, markHeld } from "./hold.ts";
import { runInput } from "./run-use-case.ts";

export const conversations = ["NEW", "RESTORED", "LIVE"] as const;
export const stepActions = ["PROMPT", "PARK", "FINISH", "STOP"] as const;

export interface Step {
  action: (typeof stepActions)[number];
  message: string | null;
  /** The answers and comments in the message. */
  answerIds: string[];
  /** With FINISH, for a report of `done`. */
  check?: DueCheck | null;
}

const stepInput = runInput.extend({ conversation: z.enum(conversations) });

interface Prompting {
  locked: LockedRun;
  briefing: Briefing;
  /** What it asked permission for, and a new entry has granted since. */
  granted: GrantedRequest[];
  comments: CommentRecord[];
  /** A blocking question is still open, and only a comment has woken it. */
  isBlocked: boolean;
}

type Decision = "PARK" | "STOP" | { check: DueCheck | null } | Date | Prompting;

/** Asks a human, and says so, if a limit forbids another turn. */
async function reachesLimit(write: Write, locked: LockedRun): Promise<boolean> {
  const { id, key } = locked.ticket;
  const spent = await findSpentBudget(write.queries, locked.ticket, write.now);
  const counts = await write.queries.ticket.findUniqueOrThrow({
    where: { id },
    select: { turns: true, plannerAnswers: true },
  });
  const tooMany =
    (counts.turns >= mostTurns && `${counts.turns} turns`) ||
    (counts.plannerAnswers >= mostPlannerAnswers &&
      `${counts.plannerAnswers} answers from the planner`);
  if (spent) {
    const whose =
      spent.purpose === "TICKET_BUDGET"
        ? `${key} has used up its budget`
        : "The project has used up today's budget";
    await askAboutRun(
      write,
      locked,
      spent.purpose,
      `${whose} of ${formatCount(spent.tokens)} tokens. Raise it?`,
    );
  } else if (tooMany) {
    await askAboutRun(
      write,
      locked,
      "STUCK",
      `${key} has had ${tooMany} with no human, and its stage has not ended. Should it go on?`,
    );
  } else {
    return false;
  }

  return true;
}

/** A restored conversation has had some answers already. */
async function noteStart(
  write: Write,
  { ticket, run }: LockedRun,
  resumed: boolean,
): Promise<void> {
  const { queries } = write;
  if (resumed) {
    await queries.$executeRaw`
      INSERT INTO "Delivery" ("answerId", "agentId", owed, "inOutbox", "deliveredAt")
      SELECT a.id, ${run.agentId}::uuid, false, false, ${write.now}::timestamp
      FROM "Transcript" x JOIN "Answer" a ON a.id = ANY (x."answerIds") WHERE x."ticketId" = ${ticket.id}::uuid
      ON CONFLICT DO NOTHING`;
  }
  const { interrupted } = await queries.ticket.findUniqueOrThrow({
    where: { id: ticket.id },
    select: { interrupted: true },
  });
  await queries.run.updateMany({ where: { id: run.id }, data: { resumed } });
  write.record(ticket, {
    type: "run.started",
    runId: run.id,
    stage: run.stage,
    how: resumed ? "resumed" : interrupted ? "afresh" : "new",
  });
}

/** Null if no question blocks the run, as when it has just gone ahead on their recommendations. */
async function holdsUntil(write: Write, { ticket, run }: LockedRun): Promise<Date | null> {
  const first = await firstWindowEnd(write, ticket);
  const last = first && (await findPresumeTime(write, ticket, run));
  if (!last || last > write.now) return last ?? first;
  await presume(write, ticket);
  return null;
}

/** A date means: hold until then. */
async function decide(
  write: Write,
  token: RunnerToken,
  locked: LockedRun,
  given: z.output<typeof stepInput>,
): Promise<Decision> {
  const { ticket, run } = locked;
  if (!run.leaseUntil) return "STOP";
  if (!isUnderWay(ticket.state)) return "PARK";
  // Only a new run merges a blocker's new work.
  if ((await groundsOf(write, ticket)).bases.some(isOutdated)) return "PARK";
  const windowEndsAt = await holdsUntil(write, locked);
  const granted = await findGranted(write.queries, ticket.projectId, {
    ticketId: ticket.id,
    status: "WITHDRAWN",
    // An earlier run's requests were in this one's first message.
    askers: given.conversation === "LIVE" ? { some: { agentId: run.agentId } } : undefined,
  });
  const comments = await findUnreadComments(write.queries, ticket.id);
  if (
    !windowEndsAt &&
    run.reportId &&
    granted.length + comments.length === 0 &&
    !(await hasUnread(write, ticket, run.agentId, true))
  )
    return { check: await checkDueFor(write.queries, run.reportId) };
  if ((await write.queries.project.count({ where: { id: ticket.projectId, paused: true } })) > 0)
    return "PARK";
  if (windowEndsAt && (comments.length === 0 || given.conversation !== "LIVE")) {
    const holds =
      given.conversation === "LIVE" &&
      !run.parksEarly &&
      ticket.type !== "ANALYSIS" &&
      windowEndsAt > write.now;
    if (holds) await markHeld(write, locked, true);
    return holds ? windowEndsAt : "PARK";
  }
  if (await reachesLimit(write, locked)) return "PARK";

  await markHeld(write, locked, false);
  if (run.reportId || run.parksEarly)
    await write.queries.run.updateMany({
      where: { id: run.id },
      data: { reportId: null, parksEarly: false },
    });
  if (run.resumed === null) await noteStart(write, locked, given.conversation === "RESTORED");
  // Its own it is told of once, or its stage could never end.
  if (given.conversation === "LIVE" && granted.length > 0)
    await write.queries.question.updateMany({
      where: { id: { in: granted.map(({ id }) => id) } },
      data: { permissionSubject: null },
    });
  const agent = { id: run.agentId, token: { ...token, kind: "agent", run } } as const;
  const briefing = await brief(write.queries, agent, ticket.id);
  return { locked, granted, comments, briefing, isBlocked: Boolean(windowEndsAt) };
}

function presumedIn({ questions }: Briefing): Briefing["questions"] {
  return questions.filter(({ isPresumed, status }) => isPresumed && status === "OPEN");
}

async function opening(
  core: Core,
  { locked: { ticket }, briefing, granted, comments }: Prompting,
  restored: boolean,
  failure: string | false,
): Promise<string> {
  const stored = await core.database.client.ticket.findUniqueOrThrow({ where: { id: ticket.id } });
  const answers: NewAnswer[] = briefing.newAnswers;
  // What the message holds in full is left out of the context.
  const questions = briefing.questions.filter(
    ({ id }) => !answers.some(({ questionId }) => questionId === id),
  );
  const sections = await readSections(core, stored, questions);
  // A conversation that goes on has heard it.
  const sentBack =
    ticket.landing === "OFF" || restored
      ? null
      : await findOpenFeedback(core.database.client, ticket.id);
  return firstMessage({
    ticket: stored,
    stage: agentStageOf(pipelineOf(ticket), ticket.stage),
    restored,
    sentBack,
    answers,
    presumed: presumedIn(briefing),
    granted,
    comments,
    failure,
    sections,
  });
}

/** What the runner does next, at a run's start and after each turn. It holds here. Null if `signal` aborts. */
export const nextStep = useCase({
  by: requireRunnerToken,
  input: stepInput,
  async run(core, token, given, signal: AbortSignal): Promise<Step | null> {
    const decision = await holdUntilDecided(core, token, signal, () =>
      transact(core, token, (write) =>
        changeRun(write, token, given.run, (locked) => decide(write, token, locked, given)),
      ),
    );
    if (decision === null) return null;
    if (typeof decision === "string") return { action: decision, message: null, answerIds: [] };
    if ("check" in decision) return { action: "FINISH", message: null, answerIds: [], ...decision };
    const { locked, briefing, granted, comments, isBlocked } = decision;
    const check = await findCheck(core.database.client, locked.ticket.id);
    const failure = check?.isOpen === true && describeFailure(check);
    const message =
      given.conversation === "LIVE"
        ? nextMessage(
            {
              answers: briefing.newAnswers,
              presumed: presumedIn(briefing),
              granted,
              comments,
              failure,
            },
            isBlocked,
          )
        : await opening(core, decision, given.conversation === "RESTORED", failure);
    return {
      action: "PROMPT",
      message,
      answerIds: [
        ...briefing.newAnswers.map(({ answerId }) => answerId),
        ...comments.map(({ id }) => id),
      ],
    };
  },
});
