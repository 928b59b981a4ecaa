// What becomes of each ticket with nobody there, if nothing stops the whole night.
import { describeState } from "../tickets/states.ts";
import type { BlockerFacts, NightFacts, QuestionFacts, TicketFacts } from "./facts.ts";

export const outlookKinds = ["FINISHES", "REVIEW", "PROVISIONAL", "WAITS"] as const;
export const waitCauses = ["QUESTION", "REVIEW", "BLOCKER", "BUDGET", "RUNNER"] as const;

export interface Outlook {
  outlook: (typeof outlookKinds)[number];
  /** What keeps it from finishing. These three are null if nothing does. */
  cause: (typeof waitCauses)[number] | null;
  reason: string | null;
  remedy: string | null;
}

const finishes: Outlook = { outlook: "FINISHES", cause: null, reason: null, remedy: null };
const keyList = new Intl.ListFormat("en-GB");
const keysOf = (items: { key: string }[]): string => keyList.format(items.map(({ key }) => key));

function waits(cause: Outlook["cause"], reason: string, remedy: string): Outlook {
  return { outlook: "WAITS", cause, reason, remedy };
}

function waitForAnswers(questions: QuestionFacts[]): Outlook {
  const them = questions.length > 1 ? "them" : "it";
  const remedy = questions.every(({ isWithPlanner }) => isWithPlanner)
    ? `The planner has ${them} now, and passes on what it cannot answer.`
    : `Answer ${them} before you go.`;
  return waits("QUESTION", `It waits for an answer to ${keysOf(questions)}.`, remedy);
}

function waitForBlocker({ key, state }: BlockerFacts, own: Outlook | undefined): Outlook {
  const behind = (what: string, remedy: string): Outlook =>
    waits("BLOCKER", `It is behind ${key}, which ${what}.`, remedy);
  if (own?.outlook === "REVIEW")
    return behind(
      "waits for your review",
      state === "IN_REVIEW"
        ? `Review ${key} before you go.`
        : `It starts once you have approved ${key}.`,
    );
  if (own) return behind("waits too", `See to what ${key} waits for.`);
  if (state === "BACKLOG") return behind("is in the backlog", `Make ${key} ready.`);
  if (state === "PAUSED") return behind(`is ${describeState(state)}`, `Unpause ${key}.`);
  return behind("attached agents work on", `Finish ${key}, or hand it to runners on its page.`);
}

function ownWait(ticket: TicketFacts, worksAhead: boolean): Outlook | undefined {
  const { isBuilt, questions, offlineKeeper } = ticket;
  const stopping = questions.filter(
    ({ isPresumed, isPresumable }) => !isPresumed && !(worksAhead && isPresumable && !isBuilt),
  );
  if (stopping.length > 0) return waitForAnswers(stopping);
  if (isBuilt) return undefined;
  if (ticket.hasSpentBudget)
    return waits(
      "BUDGET",
      "Its tokens are used up.",
      "Raise the budget of a ticket in the project's settings.",
    );
  if (!offlineKeeper) return undefined;
  return waits(
    "RUNNER",
    `Only the runner ${offlineKeeper} has its unpushed work, and that is offline.`,
    "Start that runner, or hand the ticket to any runner on its page.",
  );
}

interface SoFar {
  outlooks: Map<string, Outlook>;
  /** The keys of those that work ahead will start others on. */
  bases: Set<string>;
  worksAhead: boolean;
}

function outlookOf(ticket: TicketFacts, { outlooks, bases, worksAhead }: SoFar): Outlook {
  const { isBuilt, questions, blockers } = ticket;
  const wait = ownWait(ticket, worksAhead);
  if (wait) return wait;
  const unfinished = blockers.filter(({ key }) => outlooks.get(key)?.outlook !== "FINISHES");
  const holding = isBuilt ? undefined : unfinished.find(({ key }) => !bases.has(key));
  if (holding) return waitForBlocker(holding, outlooks.get(holding.key));

  if (questions.length > 0)
    return {
      outlook: "PROVISIONAL",
      cause: "QUESTION",
      reason: `It rests on what is recommended for ${keysOf(questions)}.`,
      remedy: isBuilt
        ? "Your answer makes it count, or corrects it."
        : "Answer now, and less may need redoing.",
    };
  if (unfinished.length > 0 && (ticket.provisional || !isBuilt))
    return {
      outlook: "PROVISIONAL",
      cause: "BLOCKER",
      reason: `It rests on ${keysOf(unfinished)}, which you have yet to accept.`,
      remedy: null,
    };
  if (ticket.state === "IN_REVIEW")
    return { outlook: "REVIEW", cause: "REVIEW", reason: "It is built.", remedy: "Review it." };
  if (!ticket.needsReview || isBuilt) return finishes;
  return {
    outlook: "REVIEW",
    cause: "REVIEW",
    reason: "It is not done until you have reviewed it.",
    remedy: null,
  };
}

/** Blockers first. It is no recursion, since a chain can be thousands long. */
function inOrder(tickets: TicketFacts[]): TicketFacts[] {
  const behind = new Map(tickets.map(({ key }): [string, TicketFacts[]] => [key, []]));
  const awaited = new Map<TicketFacts, number>();
  for (const ticket of tickets) {
    const listed = ticket.blockers.filter(({ key }) => behind.has(key));
    for (const { key } of listed) behind.get(key)?.push(ticket);
    awaited.set(ticket, listed.length);
  }
  const ordered = tickets.filter((ticket) => awaited.get(ticket) === 0);
  for (const { key } of ordered) {
    for (const next of behind.get(key) ?? []) {
      awaited.set(next, (awaited.get(next) ?? 0) - 1);
      if (awaited.get(next) === 0) ordered.push(next);
    }
  }
  return ordered;
}

/** By the ticket's key. */
export function findOutlooks({ tickets, workAhead, runners }: NightFacts): Map<string, Outlook> {
  const worksAhead = workAhead && runners.some(({ sandboxed }) => sandboxed);
  const soFar: SoFar = { outlooks: new Map(), bases: new Set(), worksAhead };
  for (const ticket of inOrder(tickets)) {
    const found = outlookOf(ticket, soFar);
    soFar.outlooks.set(ticket.key, found);
    if (worksAhead && ticket.canBeBuiltOn && found.outlook !== "WAITS") soFar.bases.add(ticket.key);
  }
  return soFar.outlooks;
}
