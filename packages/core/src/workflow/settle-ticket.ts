import { isDeepStrictEqual } from "node:util";
import { theServer, type Write } from "../base/write.ts";
import { firstWindowEnd } from "../domains/questions/windows.ts";
import { freshCounts } from "../domains/runs/loop-limits.ts";
import type { LockedTicket } from "../domains/tickets/locked-ticket.ts";
import {
  isClaimable,
  settledState,
  stateAfterAgentWrite,
  stateToUnpauseTo,
} from "../domains/tickets/states.ts";
import { isAtRest, standingOf } from "../domains/tickets/work-ahead.ts";
import { closeOverruledQuestions } from "./close-overruled.ts";
import { followGrounds, groundsOf, startRound } from "./follow-bases.ts";
import { reactToEvents } from "./reactions.ts";

async function applyMove(write: Write, ticket: LockedTicket): Promise<void> {
  const { state: from, move = {} } = ticket;
  const resting = ticket.built ? "DONE" : from;
  const { state: wanted = resting, stage = ticket.stage, driver = ticket.driver, by } = move;
  const grounds = await groundsOf(write, ticket);
  const standing = standingOf(move.byAgent ? stateAfterAgentWrite(wanted) : wanted, grounds);
  const { state: target, built, provisional } = standing;
  ticket.move = undefined;
  if (target !== from) await closeOverruledQuestions(write, ticket, target);

  const firstEnd = await firstWindowEnd(write, ticket);
  const hasLiveRun = ticket.runId !== null;
  const state = built
    ? target
    : settledState({ state: target, driver, hasLiveRun, windowEndsAt: firstEnd }, write.now);
  const windowEndsAt = state === "IN_PROGRESS" ? firstEnd : null;
  const unpaused = ticket.built ? resting : stateToUnpauseTo(from);
  const pausedFrom = state === "PAUSED" ? (move.pausedFrom ?? ticket.pausedFrom ?? unpaused) : null;
  const data = { state, stage, driver, windowEndsAt, pausedFrom, built, provisional };
  if (firstEnd && ticket.workAhead) write.wakeAt("presumptions", firstEnd);
  await followGrounds(write, ticket, grounds, data);
  if (isDeepStrictEqual({ ...ticket, ...data }, { ...ticket })) return;

  if (isAtRest(ticket) && !isAtRest(data) && !move.isForLanding) await startRound(write, ticket);
  if (ticket.isBasis) write.enqueue("dependents", ticket.id);
  const readyAt = isClaimable(state) && state !== from ? write.now : undefined;
  const counts = by !== undefined || stage !== ticket.stage ? freshCounts : {};
  await write.queries.ticket.updateMany({
    where: { id: ticket.id },
    data: { ...data, ...counts, readyAt },
  });
  Object.assign(ticket, data);
  if (windowEndsAt) write.wakeAt("windows", windowEndsAt);
  if (state !== from)
    write.record(ticket, { type: "ticket.moved", from, to: state }, by ?? theServer);
}

/**
 * Reacts to what was recorded on the ticket, and then writes its state: where it was sent, unless
 * its questions say otherwise. A move is an event too, so this goes on until nothing moves it.
 */
export async function settleTicket(write: Write, ticket: LockedTicket): Promise<void> {
  await reactToEvents(write, ticket);
  do {
    await applyMove(write, ticket);
    await reactToEvents(write, ticket);
  } while (ticket.move);
}
