import { v7 as newId } from "uuid";
import { z } from "zod";
import { key, text } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { createOnce, requestId } from "../../base/repeats.ts";
import type { Write } from "../../base/write.ts";
import { aPerson, transaction } from "../../domains/access/use-case.ts";
import { agentCall } from "../../domains/agents/identify-agent.ts";
import type { CommentRecord } from "../../domains/reports/read-reports.ts";
import { freshCounts } from "../../domains/runs/loop-limits.ts";
import { type LockedTicket, saveTicketFields } from "../../domains/tickets/locked-ticket.ts";
import { authorizeTicket, changeTickets, ticketsByKey } from "../../workflow/with-ticket.ts";
import { agentUseCase } from "../agents/write-as-agent.ts";

/** The same words twice in a row are a retry. */
async function store(
  write: Write,
  ticket: LockedTicket,
  words: string,
  byHuman: boolean,
): Promise<CommentRecord> {
  const { comment } = write.queries;
  const authorName = write.author.name;
  const last = await comment.findFirst({ where: { ticketId: ticket.id }, orderBy: { id: "desc" } });
  if (last?.text === words && last.authorName === authorName) return last;
  const id = newId();
  const owed = byHuman && ticket.runId !== null && ticket.state !== "DONE";
  if (owed) await saveTicketFields(write, ticket, freshCounts);
  write.record(ticket, { type: "comment.added", commentId: id });
  return comment.create({
    data: {
      id,
      ticketId: ticket.id,
      text: words,
      byHuman,
      owed,
      authorName,
      createdAt: write.now,
    },
  });
}

export const addComment = transaction({
  by: aPerson("comment as a person"),
  input: z.object({ ticket: key, text: text(limits.comment), requestId }),
  run(write, person, given): Promise<CommentRecord> {
    return changeTickets(write, ticketsByKey([given.ticket]), (locked) => {
      const ticket = authorizeTicket(person, locked, given.ticket);
      return createOnce(write, given, write.queries.comment, () =>
        store(write, ticket, given.text, true),
      );
    });
  },
});

export const addAgentComment = agentUseCase({
  input: agentCall.extend({ text: text(limits.comment) }),
  prose: (call) => call.text,
  run(write, ticket, call): Promise<CommentRecord> {
    return store(write, ticket, call.text, false);
  },
});
