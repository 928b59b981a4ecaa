// Keeps a ticket in step with the blockers that it was built on.
import { v7 as newId } from "uuid";
import type { EventOf } from "../base/events.ts";
import { theServer, type Write } from "../base/write.ts";
import { describeRework } from "../domains/runs/rework.ts";
import { onlyWaitsForHuman, readGrounds } from "../domains/tickets/bases.ts";
import { type LockedTicket, moveTo, saveTicketFields } from "../domains/tickets/locked-ticket.ts";
import {
  awaitedBases,
  type BasisFacts,
  type Grounds,
  isDropped,
  isFinished,
  isOutdated,
  noGrounds,
} from "../domains/tickets/work-ahead.ts";

export async function groundsOf(write: Write, ticket: LockedTicket): Promise<Grounds> {
  // A cancelled ticket is not marked as provisional, but may be again once it is reopened.
  const mayHaveAny = ticket.provisional || ticket.hasBases || ticket.state === "CANCELLED";
  return mayHaveAny ? readGrounds(write.queries, ticket.id) : noGrounds;
}

/** What was built on the ticket so far is outdated by the work that now follows. */
export async function startRound(write: Write, ticket: LockedTicket): Promise<void> {
  // Also with none built on it yet: a claim may be reading the old round just now.
  if (ticket.driver !== "ATTACHED" || ticket.isBasis)
    await saveTicketFields(write, ticket, { round: { increment: 1 } });
  if (ticket.isBasis) write.enqueue("dependents", ticket.id);
}

/** A ticket that is already back with its agent does not move again for a correction. */
export async function countCorrection(
  write: Write,
  ticket: LockedTicket,
  { correction }: EventOf<"answer.released">,
): Promise<void> {
  if (correction && ticket.isBasis && ticket.state !== "DONE") await startRound(write, ticket);
}

/** Notes which blockers have come to count, and why a ticket on its way to `state` is sent back. */
export async function followGrounds(
  write: Write,
  ticket: LockedTicket,
  grounds: Grounds,
  { state, driver }: Pick<LockedTicket, "state" | "driver">,
): Promise<void> {
  const awaited = awaitedBases(grounds);
  const counting = grounds.bases.filter((basis) => basis.isAhead && !awaited.includes(basis));
  for (const { key } of counting) {
    await write.queries.$executeRaw`
      UPDATE "Basis" s SET "isAhead" = false FROM "Ticket" b
      WHERE s."ticketId" = ${ticket.id}::uuid AND b.id = s."blockerId" AND b.key = ${key}`;
  }
  const blockers = grounds.bases.filter(isOutdated).map(({ key }) => key);
  if (blockers.length > 0 && isFinished(ticket) && state === "NEEDS_REVISION")
    write.record(ticket, { type: "ticket.outdated", blockers }, theServer);
  if (driver === "ATTACHED" && state === "NEEDS_REVISION") await handOver(write, ticket, grounds);
}

async function tellOfRework(
  write: Write,
  { id: ticketId }: LockedTicket,
  outdated: BasisFacts[],
  isForRun: boolean,
): Promise<void> {
  const text = await describeRework(write.queries, ticketId, outdated, isForRun);
  const comment = { id: newId(), ticketId, text, authorName: theServer.name, createdAt: write.now };
  await write.queries.comment.createMany({ data: { ...comment, byHuman: false, owed: isForRun } });
}

/** No run will renew its bases, so it would be sent back for ever. Its agent is told once, and a human reviews the result. */
async function handOver(write: Write, ticket: LockedTicket, { bases }: Grounds): Promise<void> {
  const settled = bases.filter(
    (basis) => isOutdated(basis) && (isDropped(basis) || basis.state === "DONE"),
  );
  if (settled.length === 0) return;
  await tellOfRework(write, ticket, settled, false);
  await write.queries.$executeRaw`
    DELETE FROM "Basis" s USING "Ticket" b
    WHERE s."ticketId" = ${ticket.id}::uuid AND b.id = s."blockerId" AND b.key = ANY (${settled.map(({ key }) => key)}::text[])`;
  // Settling once more finds that it no longer rests on them.
  moveTo(ticket, {});
}

/**
 * For a run that starts from these tickets' work. If the last run's is outdated, the agent is owed
 * word of that, and the result is true.
 */
export async function renewBases(
  write: Write,
  ticket: LockedTicket,
  blockers: { id: string; head: string | null; round: number }[],
): Promise<boolean> {
  const { queries } = write;
  const ticketId = ticket.id;
  const outdated = (await groundsOf(write, ticket)).bases.filter(isOutdated);
  if (outdated.length > 0) await tellOfRework(write, ticket, outdated, true);
  if (ticket.hasBases) await queries.basis.deleteMany({ where: { ticketId } });
  for (const { id, head, round } of blockers) {
    // One that was sent back since the claim saw it gets a round that it never had.
    await queries.$executeRaw`
      INSERT INTO "Basis" ("ticketId", "blockerId", round, head, "isAhead")
      SELECT l."toId", b.id, CASE WHEN b.state = 'DONE' OR (${onlyWaitsForHuman}) THEN ${round}::int ELSE -1 END,
             ${head}::text, b.state <> 'DONE'
      FROM "TicketLink" l JOIN "Ticket" b ON b.id = l."fromId"
      WHERE l."fromId" = ${id}::uuid AND l.kind = 'BLOCKS' AND l."toId" = ${ticketId}::uuid`;
  }
  ticket.hasBases = blockers.length > 0;
  return outdated.length > 0;
}
