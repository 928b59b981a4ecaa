import { isDeepStrictEqual } from "node:util";
import type { Queries } from "@cuebox/db/database";
import { name as nameField } from "../../base/fields.ts";
import { countBehind } from "../tickets/count-behind.ts";
import { describeState, isResolved } from "../tickets/states.ts";
import { ticketFields } from "../tickets/write-tickets.ts";
import { matchTickets, newKeyOf } from "./match-tickets.ts";
import { fingerprint, type Merge, mergeTicket, originOf } from "./merge-ticket.ts";
import { type ChangedTicket, nameChanges } from "./name-changes.ts";
import { numberTickets } from "./number-tickets.ts";
import { warnOfReopening } from "./older-versions.ts";
import { type End, importedLinks, nameOf, planLinks } from "./plan-links.ts";
import {
  type Batch,
  countOf,
  grouped,
  type LinkChange,
  type TicketToCreate,
  type Plan,
  sampleSize,
  type TicketUpdate,
} from "./plan.ts";
import { checked, type GivenTicket, type GivenTickets, inSlices } from "./records.ts";

const ticketsInBatch = 200;
const linksInBatch = 500;

function check(ticket: GivenTicket): GivenTicket {
  const { line, key, title, description, identity } = ticket;
  const what = (field: string): string => `Line ${line}: the ${field}`;
  return {
    ...ticket,
    key: key && checked(nameField, key, what("key")),
    identity: checked(ticketFields.title, identity, what("key")),
    sourceId: ticket.sourceId && checked(nameField, ticket.sourceId, what("id")),
    title: checked(ticketFields.title, title, what("title")),
    description: description && checked(ticketFields.description, description, what("description")),
  };
}

async function checkAll(tickets: GivenTicket[]): Promise<GivenTicket[]> {
  const all: GivenTicket[] = [];
  for await (const slice of inSlices(tickets)) all.push(...slice.map(check));
  return all;
}

function draftTicket(
  end: End,
  given: GivenTicket,
): Omit<TicketToCreate, "offset" | "source" | "behind"> {
  const { identity, key: externalKey, title } = given;
  const description = given.description ?? "";
  const [type, state] = [given.type ?? "FEATURE", given.state ?? "BACKLOG"];
  const priority = given.priority ?? "NORMAL";
  const prints = { title: fingerprint(title), description: fingerprint(description) };
  const baseline = {
    ...prints,
    type,
    ...(given.priority && { priority }),
    state,
    moves: 0,
    links: importedLinks(end),
    ...originOf(given),
  };
  return { id: end.id, identity, externalKey, title, description, type, priority, state, baseline };
}

function planUpdate(
  end: End,
  linkChanges: LinkChange[],
  warnings: string[],
): { update?: TicketUpdate; merge?: Merge } {
  const { id, known, given } = end;
  if (!known?.imported || !given) return {};
  const { title, description, type, priority, state, sourceId, createdAt, updatedAt, line } = given;
  const newKey = newKeyOf(end);
  const merge = mergeTicket(known, known.imported.baseline, given);
  const { take, moveTo, kept, baseline } = merge;
  warnings.push(...warnOfReopening(given, known, merge));
  for (const field of kept) {
    const detail =
      field === "state" && state
        ? `, ${describeState(known.state)} and not ${describeState(state)}`
        : "";
    warnings.push(
      `Line ${line}: the ${field} of ${nameOf(end)} has changed in Cuebox too. ${known.key} keeps its own${detail}.`,
    );
  }
  const links = importedLinks(end, linkChanges);
  const isEdited = take.length > 0 || moveTo !== null || newKey !== undefined;
  const isSame = !isEdited && isDeepStrictEqual({ ...baseline, links }, known.imported.baseline);
  return {
    update: isSame
      ? undefined
      : {
          id,
          links,
          wanted: { title, description, type, priority, state, sourceId, createdAt, updatedAt },
          newKey,
        },
    merge: isEdited ? merge : undefined,
  };
}

/** Each link counts for one ticket that was here before: the one that it leads to, if it can. */
function byTicket(changes: LinkChange[]): Map<string, LinkChange[]> {
  const found = new Map<string, LinkChange[]>();
  for (const change of changes) {
    const id = change.tell.at(-1);
    if (id === undefined) continue;
    const own = found.get(id);
    if (own) own.push(change);
    else found.set(id, [change]);
  }
  return found;
}

const isOpen = ({ known, given }: End): boolean =>
  !isResolved(known?.state ?? given?.state ?? "BACKLOG");

function toBatches(
  created: TicketToCreate[],
  updates: TicketUpdate[],
  links: LinkChange[],
): Batch[] {
  const creating = grouped(created, ticketsInBatch, ({ description }) => description.length);
  const updating = grouped(
    updates,
    ticketsInBatch,
    ({ wanted }) => wanted.description?.length ?? 0,
  );
  const touchesOthers = updates.length > 0 || links.some(({ tell }) => tell.length > 0);
  return [
    ...creating.map((items): Batch => ({ step: "create", items })),
    ...updating.map((items): Batch => ({ step: "update", items })),
    ...grouped(links, linksInBatch).map((items): Batch => ({ step: "link", items })),
    ...(touchesOthers ? [{ step: "recount" } as const] : []),
  ];
}

export async function planTickets(
  queries: Queries,
  projectId: string,
  file: GivenTickets,
  warnings: string[],
): Promise<Plan> {
  const { tickets, source } = file;
  const ends = await matchTickets(
    queries,
    projectId,
    { ...file, tickets: await checkAll(tickets) },
    warnings,
  );
  for (const identity of file.retired) {
    const { known } = ends.byIdentity.get(identity) ?? {};
    if (known && !isResolved(known.state))
      warnings.push(
        `${identity} is archived or deleted there, and ${known.key} is still open. Finish or cancel it.`,
      );
  }
  const { changes, blocking, ...linkCounts } = await planLinks(ends, file.listsBlockers, warnings);
  if (linkCounts.dependencies === 0) {
    warnings.unshift(
      "It has no dependencies. The inbox ranks a question by how many tickets wait behind it, so export them too, or add them in Cuebox.",
    );
  }
  // New tickets arrive with their figures. A recount would write them all in one transaction.
  const open = blocking.filter(({ from, to }) => isOpen(from) && isOpen(to));
  const behind = await countBehind(open.map(({ from, to }) => [from, to] as const));

  const linkChanges = byTicket(changes);
  const created: TicketToCreate[] = [];
  const updates: TicketUpdate[] = [];
  const changed: ChangedTicket[] = [];
  for await (const slice of inSlices(ends.all)) {
    for (const end of slice) {
      if (end.given && !end.known) {
        const own = { offset: created.length, source, behind: behind.get(end) ?? 0 };
        created.push(Object.assign(draftTicket(end, end.given), own));
      }
      const links = linkChanges.get(end.id) ?? [];
      const { update, merge } = planUpdate(end, links, warnings);
      if (update) updates.push(update);
      if (merge || links.length > 0) changed.push({ end, merge, links });
    }
  }

  const updated = countOf(changed, ({ end }) => end.given !== undefined);
  return {
    newTickets: await numberTickets(queries, projectId, created, warnings),
    batches: toBatches(created, updates, changes),
    counts: {
      created: created.length,
      updated,
      unchanged: tickets.length - created.length - updated,
      tickets: {
        done: countOf(tickets, ({ state }) => state === "DONE"),
        cancelled: countOf(tickets, ({ state }) => state === "CANCELLED"),
        epics: countOf(tickets, ({ type }) => type === "EPIC"),
        ...linkCounts,
      },
      entries: null,
      changes: await nameChanges(queries, ends, changed),
      sample: tickets
        .slice(0, sampleSize)
        .map(({ key, title, state }) => ({ key, title, state: describeState(state ?? "BACKLOG") })),
    },
  };
}
