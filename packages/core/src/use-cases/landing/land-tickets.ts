import { z } from "zod";
import { commitId, key, list } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { Refusal } from "../../base/refusal.ts";
import type { Write } from "../../base/write.ts";
import { aPerson, transaction } from "../../domains/access/use-case.ts";
import { approvedStates, lockLanding } from "../../domains/landing/landing-row.ts";
import type { LockedTicket } from "../../domains/tickets/locked-ticket.ts";
import { rereadTicket, type TicketRecord } from "../../domains/tickets/read-tickets.ts";
import { describeState } from "../../domains/tickets/states.ts";
import { queueLanding } from "../../workflow/change-landing.ts";
import { authorizeTicket, changeTickets, ticketsByKey } from "../../workflow/with-ticket.ts";

/** Asking again for what is under way, or has landed, changes nothing. */
async function land(write: Write, ticket: LockedTicket, shown: string[]): Promise<void> {
  const refusal = (why: string): Refusal => new Refusal("CONFLICT", `${ticket.key} ${why}`);
  if (ticket.landing === "OFF")
    throw refusal("cannot land, since landing is off. Turn it on in the project's settings.");
  if (ticket.state !== "DONE")
    throw refusal(`is ${describeState(ticket.state)}, and only finished work lands.`);
  if (!ticket.head) throw refusal("has nothing to land: no runner has pushed a commit for it.");
  if (shown.some((commit) => commit !== ticket.head))
    throw refusal("has changed since it was shown. Look at it again.");
  const landing = await lockLanding(write, ticket);
  if (ticket.landedAt) return;
  if (landing && landing.state !== "STUCK" && approvedStates.includes(landing.state)) return;
  if (landing?.state === "GONE")
    throw refusal("has nothing to land: its branch is gone. Restore the branch first.");
  const { pinnedRunnerId } = await rereadTicket(write.queries, ticket.id);
  if (ticket.runId) throw refusal("still has a run, which may push more. Land it once that ends.");
  if (pinnedRunnerId)
    throw refusal("has work that a runner could not push. Move it back to ready first.");
  await queueLanding(write, ticket, write.author);
}

/** Takes all of them or none. */
export const landTickets = transaction({
  by: aPerson("land work"),
  input: z
    .object({
      tickets: list(key, limits.pageSize).min(1, "must name at least one ticket."),
      commits: list(commitId, limits.pageSize).optional(),
    })
    .refine(({ tickets, commits = tickets }) => commits.length === tickets.length, {
      path: ["commits"],
      error: "must name one commit for each ticket, in the same order.",
    }),
  async run(write, person, { tickets: keys, commits = [] }): Promise<TicketRecord[]> {
    const tickets = await changeTickets(write, ticketsByKey(keys), async (locked) => {
      const named = [...new Set(keys)].map((wanted) => authorizeTicket(person, locked, wanted));
      // Projects are locked in one order, so that two such calls cannot wait for each other.
      for (const ticket of named.toSorted((a, b) => a.projectId.localeCompare(b.projectId))) {
        const shown = commits.filter((_, index) => keys[index] === ticket.key);
        await land(write, ticket, shown);
      }
      return named;
    });
    const queued: TicketRecord[] = [];
    for (const { id } of tickets) queued.push(await rereadTicket(write.queries, id));
    return queued;
  },
});
