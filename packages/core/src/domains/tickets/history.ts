import { z } from "zod";
import type { Core } from "../../base/core.ts";
import type { TicketEvent, TicketRelation } from "../../base/events.ts";
import { pageSize } from "../../base/fields.ts";
import { type Input, parse } from "../../base/parse.ts";
import { type Actor, requirePerson } from "../access/actor.ts";
import { describeState } from "./states.ts";

const relationWords: Record<TicketRelation, string> = {
  BLOCKED_BY: "blocked by",
  BLOCKS: "blocks",
  RELATES: "relates to",
};

const fieldList = new Intl.ListFormat("en-GB");

function describeFields(fields: string[]): string {
  return fieldList.format(fields.map((field) => field.replaceAll(/[A-Z]/g, " $&").toLowerCase()));
}

/** A phrase that follows the name of whoever did it. */
export function describeEvent(event: TicketEvent): string {
  switch (event.type) {
    case "ticket.created":
      return "created the ticket";
    case "ticket.updated":
      return `changed the ${describeFields(event.fields)}`;
    case "ticket.moved":
      return `moved it from ${describeState(event.from)} to ${describeState(event.to)}`;
    case "ticket.outdated":
      return `sent it back, since it was built on earlier work of ${fieldList.format(event.blockers)}`;
    case "question.presumed":
      return `let work go ahead on the recommendation of ${event.key}`;
    case "ticket.linked":
      return `added the link “${relationWords[event.relation]} ${event.other}”`;
    case "ticket.unlinked":
      return `removed the link “${relationWords[event.relation]} ${event.other}”`;
    case "question.asked":
      return `asked ${event.key}`;
    case "question.updated":
      return `changed ${event.key} (${describeFields(event.fields)})`;
    case "question.withdrawn":
      return `withdrew ${event.key}${event.reason ? `: ${event.reason}` : ""}`;
    case "question.answered":
      return `answered ${event.key}`;
    case "answer.undone":
      return `took back the answer to ${event.key}${event.reason ? `: ${event.reason}` : ""}`;
    case "answer.released":
      return `released the answer to ${event.key}`;
    case "answer.delivered":
      return `received the answer to ${event.key}`;
    case "answer.amended":
      return `amended the answer to ${event.key}`;
    case "item.assumption_recorded":
      return `assumed “${event.text}”`;
    case "item.assumption_reviewed":
      return `${event.review.toLowerCase()} the assumption “${event.text}”`;
    case "run.started":
      return {
        new: `started the stage “${event.stage}”`,
        resumed: `resumed the conversation of the stage “${event.stage}”`,
        afresh: `started the stage “${event.stage}” afresh, since its conversation could not be restored`,
      }[event.how];
    case "run.held":
      return "held the run for an answer";
    case "run.revived":
      return "took its lost run up again";
    case "run.ended":
      return `ended the run as ${event.state.toLowerCase()}${event.note ? `: ${event.note}` : ""}`;
    case "run.checked":
      if (event.command === null)
        return "sent the work back, since a merge conflict was still there";
      return `saw the check ${event.passed ? "pass" : "fail"}: ${event.command}`;
    case "landing.approved":
      return `approved the commit ${event.commit.slice(0, 7)} for landing`;
    case "landing.proposed":
      return `opened the pull request ${event.url}`;
    case "landing.landed":
      return `saw it land: ${event.note}`;
    case "landing.sent_back":
      return `sent it back from landing: ${event.note}`;
    case "landing.called_off":
      return `called its landing off${event.note ? `: ${event.note}` : ""}`;
    case "question.escalated":
      return `passed ${event.key} to a human`;
    case "comment.added":
      return "commented";
    case "document.saved":
      return `saved version ${event.version} of “${event.title}”`;
    case "stage.reported":
      return `reported the stage as ${event.outcome.toLowerCase()}`;
    case "changeset.proposed":
    case "changeset.approved":
    case "changeset.rejected":
      return `${event.type.replace("changeset.", "")} the changeset “${event.title}”`;
  }
}

export interface HistoryEntry {
  id: string;
  type: string;
  actorName: string;
  summary: string;
  createdAt: Date;
}

const historyInput = z.object({ first: pageSize });

/** Newest first. It is kept from agents, because it shows answers that are still held. */
export async function listHistory(
  { database }: Core,
  actor: Actor,
  ticketId: string,
  input: Input<typeof historyInput>,
): Promise<HistoryEntry[]> {
  requirePerson(actor, "read a ticket's history");
  const { first } = parse(historyInput, input);
  const rows = await database.client.$queryRaw<(HistoryEntry & { event: TicketEvent })[]>`
    SELECT id, type, "actorName", "createdAt",
           (data - 'earlierDescription') || jsonb_build_object('type', type) AS event
    FROM "Event" WHERE "ticketId" = ${ticketId}::uuid ORDER BY id DESC LIMIT ${first}`;
  return rows.map(({ event, ...entry }) => ({ ...entry, summary: describeEvent(event) }));
}

export interface EarlierDescription {
  text: string;
  replacedBy: string;
  replacedAt: Date;
}

/** Newest first. */
export function listEarlierDescriptions(
  { database }: Core,
  ticketId: string,
  input: Input<typeof historyInput>,
): Promise<EarlierDescription[]> {
  return database.client.$queryRaw<EarlierDescription[]>`
    SELECT data ->> 'earlierDescription' AS text, "actorName" AS "replacedBy", "createdAt" AS "replacedAt"
    FROM "Event" WHERE "ticketId" = ${ticketId}::uuid AND data ->> 'earlierDescription' IS NOT NULL
    ORDER BY id DESC LIMIT ${parse(historyInput, input).first}`;
}
