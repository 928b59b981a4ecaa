import { z } from "zod";
import type { Core } from "../../base/core.ts";
import { asId, list, text } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { Refusal } from "../../base/refusal.ts";
import { abridged } from "../../base/wording.ts";
import { type Write, writeAs } from "../../base/write.ts";
import type { Person } from "../../domains/access/actor.ts";
import { authorize } from "../../domains/access/policy.ts";
import { aPerson, transaction, useCase } from "../../domains/access/use-case.ts";
import type { AssumptionRecord } from "../../domains/assumptions/read-assumptions.ts";
import { askAsSystem } from "../../domains/questions/ask-as-system.ts";
import { readAnswer } from "../../domains/questions/read-answer.ts";
import type { LockedTicket } from "../../domains/tickets/locked-ticket.ts";
import { isResolved } from "../../domains/tickets/states.ts";
import { proposeFix } from "../../workflow/propose-fix.ts";
import { storeAnswer } from "../../workflow/store-answer.ts";
import { changeTickets, ticketsOf } from "../../workflow/with-ticket.ts";

const confirmInput = z.object({ assumption: z.string() });

function withAssumption(
  core: Core,
  person: Person,
  id: string,
  change: (write: Write, ticket: LockedTicket) => Promise<AssumptionRecord>,
): Promise<AssumptionRecord> {
  return writeAs(core, person, (write) =>
    changeTickets(write, ticketsOf("Assumption", [id]), ([found]) =>
      change(write, authorize(person, "tracker.write", found, "such assumption")),
    ),
  );
}

async function review(
  write: Write,
  ticket: LockedTicket,
  id: string,
  correction: string | null,
): Promise<AssumptionRecord> {
  const before = await write.queries.assumption.findUniqueOrThrow({ where: { id } });
  if (before.review !== "UNREVIEWED") {
    const words = before.correction ? `: “${before.correction}”` : ".";
    throw new Refusal(
      "CONFLICT",
      `${before.reviewerName} has already ${before.review.toLowerCase()} this assumption${words}`,
    );
  }
  const verdict = correction === null ? "CONFIRMED" : "REJECTED";
  write.record(ticket, {
    type: "item.assumption_reviewed",
    assumptionId: id,
    review: verdict,
    text: abridged(before.text, 80),
  });
  return write.queries.assumption.update({
    where: { id },
    data: { review: verdict, correction, reviewerName: write.author.name, reviewedAt: write.now },
  });
}

export const confirmAssumption = useCase({
  by: aPerson("review assumptions"),
  input: confirmInput,
  run(core, person, { assumption: id }): Promise<AssumptionRecord> {
    return withAssumption(core, person, id, (write, ticket) => review(write, ticket, id, null));
  },
});

/** One that has been reviewed meanwhile stays as it is, so the call is safe to repeat. */
export const confirmAssumptions = transaction({
  by: aPerson("review assumptions"),
  input: z.object({ assumptions: list(z.string(), limits.pageSize) }),
  run(write, person, { assumptions: ids }): Promise<AssumptionRecord[]> {
    return changeTickets(write, ticketsOf("Assumption", ids), async (tickets) => {
      const reviewed: AssumptionRecord[] = [];
      for (const id of ids) {
        const found = await write.queries.assumption.findUnique({ where: { id: asId(id) } });
        const locked = tickets.find((ticket) => ticket.id === found?.ticketId);
        const ticket = authorize(person, "tracker.write", locked, "such assumption");
        const isOpen = !found || found.review === "UNREVIEWED";
        reviewed.push(isOpen ? await review(write, ticket, id, null) : found);
      }
      return reviewed;
    });
  },
});

export const rejectAssumption = useCase({
  by: aPerson("review assumptions"),
  input: confirmInput.extend({ correction: text(limits.answer) }),
  run(core, person, { assumption: id, correction }): Promise<AssumptionRecord> {
    return withAssumption(core, person, id, async (write, ticket) => {
      const assumption = await review(write, ticket, id, correction);
      const subject = `Assumption rejected: ${assumption.text}`;
      if (isResolved(ticket.state)) {
        const reason = `${person.name} rejected an assumption of ${ticket.key}, which is resolved.`;
        const changesetId = await proposeFix(write, ticket, {
          reason,
          subject,
          builtOn: null,
          correction,
        });
        return write.queries.assumption.update({ where: { id }, data: { changesetId } });
      }
      const question = await askAsSystem(write, ticket, {
        purpose: "REJECTED_ASSUMPTION",
        prompt: subject,
        context: assumption.rationale,
        agentId: assumption.agentId,
      });
      await storeAnswer(write, ticket, {
        question,
        content: readAnswer(question, { text: correction }),
        by: person,
      });
      return write.queries.assumption.update({ where: { id }, data: { questionId: question.id } });
    });
  },
});
