import { Prisma } from "@cuebox/db/generated/client";
import type { Core } from "../base/core.ts";
import { isId } from "../base/fields.ts";
import { theServer, transact, type Write, writeAs } from "../base/write.ts";
import type { Person, RunnerToken } from "../domains/access/actor.ts";
import { authorize } from "../domains/access/policy.ts";
import type { LockedRun } from "../domains/runs/live-run.ts";
import type { LockedTicket } from "../domains/tickets/locked-ticket.ts";
import { rereadTicket, type TicketRecord } from "../domains/tickets/read-tickets.ts";
import { lockTicketById, lockTickets } from "./lock-tickets.ts";
import { settleTicket } from "./settle-ticket.ts";

// The only ways to change a ticket. Each locks it, runs the change, and settles it.

export function ticketsByKey(keys: string[]): Prisma.Sql {
  return keys.length > 0 ? Prisma.sql`t.key IN (${Prisma.join(keys)})` : Prisma.sql`false`;
}

/** The tickets that these rows belong to. */
export function ticketsOf(table: "Question" | "Run" | "Assumption", ids: string[]): Prisma.Sql {
  const rows = Prisma.raw(`"${table}"`);
  const [only, ...others] = ids.filter(isId);
  // For a list, PostgreSQL plans the statement anew each time.
  if (only && others.length === 0)
    return Prisma.sql`t.id = (SELECT "ticketId" FROM ${rows} WHERE id = ${only}::uuid)`;
  return Prisma.sql`t.id = ANY (ARRAY(
    SELECT "ticketId" FROM ${rows} WHERE id = ANY (${ids.filter(isId)}::uuid[])))`;
}

/** Within a transaction. The caller authorises. */
export async function changeTickets<Result>(
  write: Write,
  condition: Prisma.Sql,
  change: (tickets: LockedTicket[]) => Promise<Result>,
): Promise<Result> {
  const tickets = await lockTickets(write, condition);
  const result = await change(tickets);
  for (const ticket of tickets) await settleTicket(write, ticket);
  return result;
}

export async function changeTicket<Result>(
  write: Write,
  id: string,
  change: (ticket: LockedTicket) => Promise<Result>,
): Promise<Result> {
  const ticket = await lockTicketById(write, id);
  const result = await change(ticket);
  await settleTicket(write, ticket);
  return result;
}

type TicketChange = (write: Write, ticket: LockedTicket) => Promise<void> | void;

/** A transaction in which a person changes one ticket. Resolves with the ticket as it has settled. */
export function withTicket(
  core: Core,
  person: Person,
  key: string,
  change: TicketChange,
): Promise<TicketRecord> {
  return writeAs(core, person, async (write) => {
    const id = await changeTickets(write, ticketsByKey([key]), async (locked) => {
      const ticket = authorizeTicket(person, locked, key);
      await change(write, ticket);
      return ticket.id;
    });
    return rereadTicket(write.queries, id);
  });
}

export function withTicketAsServer(core: Core, id: string, change: TicketChange): Promise<void> {
  return transact(core, theServer, (write) =>
    changeTicket(write, id, async (ticket) => change(write, ticket)),
  );
}

/** The locked ticket with that key, if the person may change it. */
export function authorizeTicket(person: Person, locked: LockedTicket[], key: string): LockedTicket {
  return authorize(
    person,
    "tracker.write",
    locked.find((ticket) => ticket.key === key),
    `ticket ${key}`,
  );
}

/** The ticket's lock covers its runs. */
export function changeRun<Result>(
  write: Write,
  token: RunnerToken,
  id: string,
  change: (locked: LockedRun) => Promise<Result>,
): Promise<Result> {
  return changeTickets(write, ticketsOf("Run", [id]), async ([found]) => {
    const ticket = authorize(token, "tracker.read", found, "such run");
    return change({ ticket, run: await write.queries.run.findUniqueOrThrow({ where: { id } }) });
  });
}
