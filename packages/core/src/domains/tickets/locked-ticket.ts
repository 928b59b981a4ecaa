import type { Prisma } from "@cuebox/db/generated/client";
import type { Landing, TicketDriver, TicketState, TicketType } from "@cuebox/db/generated/enums";
import type { Author, Write } from "../../base/write.ts";

/** Where a transaction wants a ticket to go. Settling applies it. */
export interface Move {
  state?: TicketState;
  stage?: string | null;
  driver?: TicketDriver | null;
  /** Where a paused ticket goes when it is unpaused. */
  pausedFrom?: TicketState;
  /** The server, unless a person asked for the move. */
  by?: Author;
  /** An attached agent has written to the ticket, so work on it has started. */
  byAgent?: boolean;
  /** Only so that it can land. What was built on it catches up when that lands too. */
  isForLanding?: boolean;
}

/** A ticket whose row this transaction has locked. */
export interface LockedTicket {
  move?: Move;
  runId: string | null;
  /** The project's, as they are stored. */
  pipelines: unknown;
  type: TicketType;
  stage: string | null;
  id: string;
  projectId: string;
  key: string;
  state: TicketState;
  pausedFrom: TicketState | null;
  driver: TicketDriver | null;
  checkoutHash: string | null;
  waitingBehind: number;
  windowEndsAt: Date | null;
  answerWindowSeconds: number;
  /** A runner can lend its agent to the planner. */
  hasLender: boolean;
  /** Its project has standing rules. */
  hasRules: boolean;
  /** The project's setting. */
  landing: Landing;
  head: string | null;
  landedAt: Date | null;
  /** The project's setting. */
  workAhead: boolean;
  provisional: boolean;
  built: boolean;
  /** It was built on the work of other tickets. */
  hasBases: boolean;
  /** Other tickets were built on its work. */
  isBasis: boolean;
}

export function moveTo(ticket: LockedTicket, move: Move): void {
  ticket.move = { ...ticket.move, ...move };
}

/** Like `moveTo`, but a paused ticket stays paused, and goes there when it is unpaused. */
export function advanceTo(ticket: LockedTicket, { state, ...rest }: Move): void {
  const field = ticket.state === "PAUSED" ? "pausedFrom" : "state";
  moveTo(ticket, state ? { ...rest, [field]: state } : rest);
}

/** The ticket with its move so far. */
export function afterMove(ticket: LockedTicket): LockedTicket {
  return { ...ticket, ...ticket.move };
}

/** It is in review, or will be when it is unpaused. */
export function awaitsReview({ state, pausedFrom }: LockedTicket): boolean {
  return (state === "PAUSED" ? pausedFrom : state) === "IN_REVIEW";
}

/** It has finished, and will be done as soon as its work counts. */
export function awaitsGrounds({ state, pausedFrom, built, provisional }: LockedTicket): boolean {
  return provisional && (built || (state === "PAUSED" ? pausedFrom : state) === "DONE");
}

/** Writes columns that need no settling. A state, a stage or a driver is changed with a move. */
export async function saveTicketFields(
  write: Write,
  { id }: LockedTicket,
  data: Omit<Prisma.TicketUpdateManyMutationInput, keyof Move>,
): Promise<void> {
  await write.queries.ticket.updateMany({ where: { id }, data });
}
