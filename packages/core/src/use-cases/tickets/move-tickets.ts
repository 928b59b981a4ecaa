import { TicketState } from "@cuebox/db/generated/enums";
import { z } from "zod";
import { key, list } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { Refusal } from "../../base/refusal.ts";
import type { Write } from "../../base/write.ts";
import { aPerson, transaction, useCase } from "../../domains/access/use-case.ts";
import { firstWindowEnd, restartEndedWindows } from "../../domains/questions/windows.ts";
import { type LockedTicket, moveTo } from "../../domains/tickets/locked-ticket.ts";
import { rereadTicket, type TicketRecord } from "../../domains/tickets/read-tickets.ts";
import { describeState } from "../../domains/tickets/states.ts";
import { describeGrounds, isOutdated, isProvisional } from "../../domains/tickets/work-ahead.ts";
import { groundsOf } from "../../workflow/follow-bases.ts";
import {
  authorizeTicket,
  changeTickets,
  ticketsByKey,
  withTicket,
} from "../../workflow/with-ticket.ts";

const targetState = z
  .enum(TicketState)
  .refine(
    (state) => state !== "WAITING_FOR_ANSWER",
    "only an open blocking question puts a ticket in “waiting for answer”. Choose another state.",
  );

/** A person who finishes a ticket takes it as it is, but cannot make what it rests on count. */
async function finishByHand(write: Write, ticket: LockedTicket): Promise<void> {
  const grounds = await groundsOf(write, ticket);
  if (isProvisional(grounds)) {
    throw new Refusal(
      "CONFLICT",
      `${ticket.key} is provisional, and cannot be done before a human has accepted ${describeGrounds(grounds)}.`,
    );
  }
  if (grounds.bases.some(isOutdated))
    await write.queries.basis.deleteMany({ where: { ticketId: ticket.id } });
}

async function move(write: Write, ticket: LockedTicket, state: TicketState): Promise<void> {
  if (state === "DONE") await finishByHand(write, ticket);
  if (state === "IN_PROGRESS" && ticket.state !== state) await restartEndedWindows(write, ticket);
  moveTo(ticket, { state, by: write.author });
}

export const moveTicket = useCase({
  by: aPerson("move tickets"),
  input: z.object({ ticket: key, state: targetState }),
  run(core, person, { ticket: ticketKey, state }): Promise<TicketRecord> {
    return withTicket(core, person, ticketKey, (write, ticket) => move(write, ticket, state));
  },
});

/** Moves all of them or none. */
export const moveTickets = transaction({
  by: aPerson("move tickets"),
  input: z.object({
    tickets: list(key, limits.pageSize).min(1, "must name at least one ticket."),
    state: targetState,
  }),
  async run(write, person, { tickets: keys, state }): Promise<TicketRecord[]> {
    const tickets = await changeTickets(write, ticketsByKey(keys), async (locked) => {
      const named = [...new Set(keys)].map((wanted) => authorizeTicket(person, locked, wanted));
      for (const ticket of named) await move(write, ticket, state);
      return named;
    });
    const moved: TicketRecord[] = [];
    for (const { id } of tickets) moved.push(await rereadTicket(write.queries, id));
    return moved;
  },
});

export const unpauseTicket = useCase({
  by: aPerson("unpause tickets"),
  input: z.object({ ticket: key }),
  run(core, person, { ticket: ticketKey }): Promise<TicketRecord> {
    return withTicket(core, person, ticketKey, async (write, ticket) => {
      if (!ticket.pausedFrom) {
        throw new Refusal(
          "CONFLICT",
          `${ticket.key} is ${describeState(ticket.state)}, not paused.`,
        );
      }
      // It was approved during the pause, and a blocking question has come since.
      const needsReview = ticket.pausedFrom === "DONE" && (await firstWindowEnd(write, ticket));
      moveTo(ticket, { state: needsReview ? "IN_REVIEW" : ticket.pausedFrom, by: person });
    });
  },
});
