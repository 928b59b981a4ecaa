// When work is provisional or outdated, and what that does to its ticket's state.
import type { TicketState } from "@cuebox/db/generated/enums";

/** A blocker that a ticket was built on, and what has become of it since. */
export interface BasisFacts {
  key: string;
  state: TicketState;
  isAhead: boolean;
  isLinked: boolean;
  isReworked: boolean;
  /** Its head is another commit. */
  hasMoved: boolean;
}

export interface Grounds {
  /** The keys of the questions whose recommendation it went ahead on, and that have no released answer. */
  presumed: string[];
  bases: BasisFacts[];
}

export const noGrounds: Grounds = { presumed: [], bases: [] };

/** The ticket's branch holds work that nobody has approved, and nobody will. */
export function isDropped({ isAhead, isLinked, state }: BasisFacts): boolean {
  return isAhead && (!isLinked || state === "CANCELLED");
}

/** Work that already counted is reopened only once there is finished new work to build on. */
export function isOutdated(basis: BasisFacts): boolean {
  if (basis.isAhead) return basis.isReworked || isDropped(basis);
  return basis.isReworked && basis.hasMoved && basis.isLinked && basis.state === "DONE";
}

/** The blockers that keep it provisional. */
export function awaitedBases({ bases }: Grounds): BasisFacts[] {
  return bases.filter((basis) => basis.isAhead && (basis.state !== "DONE" || isOutdated(basis)));
}

export function isProvisional(grounds: Grounds): boolean {
  return grounds.presumed.length + awaitedBases(grounds).length > 0;
}

export interface Standing {
  state: TicketState;
  built: boolean;
  provisional: boolean;
}

/** Where a ticket goes that was sent to `wanted`. One that is built still wants to be done. */
export function standingOf(wanted: TicketState, grounds: Grounds): Standing {
  const provisional = wanted !== "CANCELLED" && isProvisional(grounds);
  if ((wanted === "DONE" || wanted === "IN_REVIEW") && grounds.bases.some(isOutdated))
    return { state: "NEEDS_REVISION", built: false, provisional };
  if (wanted === "DONE" && provisional)
    return { state: "WAITING_FOR_ANSWER", built: true, provisional };
  return { state: wanted, built: false, provisional };
}

interface Position {
  state: TicketState;
  pausedFrom: TicketState | null;
  built: boolean;
}

/** No agent has anything left to do on it. */
export function isFinished({ state, pausedFrom, built }: Position): boolean {
  const unpaused = pausedFrom ?? state;
  return built || unpaused === "IN_REVIEW" || unpaused === "DONE";
}

/** Its work stays as it is until it is reopened. */
export function isAtRest(position: Position): boolean {
  return isFinished(position) || position.state === "CANCELLED";
}

const keyList = new Intl.ListFormat("en-GB");

/** A phrase that follows "rests on". */
export function describeGrounds(grounds: Grounds): string {
  return keyList.format([
    ...grounds.presumed.map((key) => `the recommendation of ${key}`),
    ...awaitedBases(grounds).map(({ key }) => `the work of ${key}`),
  ]);
}
