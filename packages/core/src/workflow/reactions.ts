import type { EventOf, EventType } from "../base/events.ts";
import type { Write } from "../base/write.ts";
import type { LockedTicket } from "../domains/tickets/locked-ticket.ts";
import { askForReview, closeResolved, rerankQuestions, restartReopened } from "./after-move.ts";
import { carryOutAction, countTowardsLoopLimit, sendBackForCorrection } from "./after-release.ts";
import { recheckReopened } from "./allow-always.ts";
import { countCorrection } from "./follow-bases.ts";
import { answerStuckLanding, callOffMoved, landApproved, retryLanding } from "./follow-landing.ts";
import { askPresumedAgain } from "./presume.ts";
import { proposeLateFix, proposeUnreadFixes } from "./propose-fix.ts";
import { endRests } from "./wait-out.ts";

type Reaction<Type extends EventType> = (
  write: Write,
  ticket: LockedTicket,
  event: EventOf<Type>,
) => Promise<void> | void;

/** What must happen in the same transaction as an event, in order. What can wait is a job. */
const reactions: { [Type in EventType]?: Reaction<Type>[] } = {
  "answer.released": [
    carryOutAction,
    landApproved,
    answerStuckLanding,
    sendBackForCorrection,
    countCorrection,
    countTowardsLoopLimit,
    endRests,
    proposeLateFix,
  ],
  "answer.undone": [recheckReopened],
  "run.ended": [retryLanding],
  "ticket.moved": [
    callOffMoved,
    askForReview,
    rerankQuestions,
    proposeUnreadFixes,
    closeResolved,
    restartReopened,
    askPresumedAgain,
  ],
};

async function react<Type extends EventType>(
  write: Write,
  ticket: LockedTicket,
  type: Type,
  event: EventOf<Type>,
): Promise<void> {
  for (const reaction of reactions[type] ?? []) await reaction(write, ticket, event);
}

export async function reactToEvents(write: Write, ticket: LockedTicket): Promise<void> {
  for (let event = write.takeEvent(ticket.id); event; event = write.takeEvent(ticket.id)) {
    await react(write, ticket, event.type, event);
  }
}
