// The one sentence that tells a person what a ticket's landing waits for.
import type { Landing, LandingState, TicketState } from "@cuebox/db/generated/enums";

export interface Blocker {
  key: string;
  state: TicketState;
  landing: LandingState | null;
}

export interface LandingFacts {
  key: string;
  ticketState: TicketState;
  landing: Landing;
  state: LandingState;
  /** What a runner last said of it. */
  note: string | null;
  blockers: Blocker[];
  isPaused: boolean;
  isBlocked: boolean;
  isKept: boolean;
  retriesLater: boolean;
  hasLander: boolean;
  /** The ticket whose question holds up the whole queue. */
  heldBy: string | null;
}

const noLander = "No runner that can land work is online: start one with `cuebox runner`.";

function waitFor({ key, state, landing }: Blocker, ticket: string): string {
  const without = `or remove it from the blockers of ${ticket} and move ${ticket} back to ready, so that its diff shows that work`;
  if (state === "CANCELLED")
    return `Its branch holds the work of ${key}, which was cancelled: finish and land ${key}, ${without}.`;
  if (landing === "GONE")
    return `Its branch holds the work of ${key}, whose own branch is gone: restore that, ${without}.`;
  if (state !== "DONE") return `It lands after ${key}, which is not done yet.`;
  return landing === null || landing === "READY"
    ? `It lands after ${key}, which nobody has approved for landing: land that too.`
    : `It lands after ${key}.`;
}

function whyQueued(facts: LandingFacts): string {
  const { key, blockers, heldBy } = facts;
  const isSettled = ({ state, landing }: Blocker): boolean =>
    state === "DONE" && landing !== null && landing !== "READY" && landing !== "GONE";
  const blocker = blockers.find((one) => !isSettled(one)) ?? blockers[0];
  if (facts.ticketState === "PAUSED") return "It lands once the ticket is unpaused.";
  if (facts.isPaused) return "It lands once the project is unpaused.";
  if (facts.isBlocked) return "It lands once its blocking question is answered.";
  if (blocker) return waitFor(blocker, key);
  if (heldBy) return `It waits for the answer to the question about landing ${heldBy}.`;
  if (!facts.hasLander) return noLander;
  return (facts.retriesLater && facts.note) || "It lands when its turn comes.";
}

function whyReady({ key, landing, note, isKept, blockers: [blocker] }: LandingFacts): string {
  if (isKept) return "A runner holds work of it that is not pushed: move it back to ready.";
  if (note) return note;
  if (blocker) return waitFor(blocker, key);
  return landing === "MERGE"
    ? "Land it, and a runner merges it into the base branch."
    : "Land it, and a runner opens a pull request.";
}

export function explainLanding(facts: LandingFacts): string {
  const { note } = facts;
  switch (facts.state) {
    case "READY":
    case "GONE":
      return whyReady(facts);
    case "QUEUED":
      return whyQueued(facts);
    case "LANDING":
      return "A runner is merging it with the base branch, and checking the result.";
    case "PULL_REQUEST":
      return facts.hasLander
        ? (note ?? "Its pull request is open: merge it on GitHub.")
        : "Its pull request is not being followed, since no runner is online: start one with `cuebox runner`.";
    case "AWAITS_COMMAND":
      return "It is merged and checked, but the base branch is checked out: run the command to finish.";
    case "SENT_BACK":
      return `${note} ${facts.ticketState === "IN_REVIEW" ? "Review what its agent has changed, and it lands." : "It has gone back to its agent, and then comes to you for review."}`;
    case "STUCK":
      return `${note} Answer its question in the inbox.`;
    case "LANDED":
      return note ?? "It is in the base branch.";
  }
}
