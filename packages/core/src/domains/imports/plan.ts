import type { TicketLinkKind, TicketPriority, TicketType } from "@cuebox/db/generated/enums";
import type { Baseline } from "./merge-ticket.ts";
import type { GivenEntry, ImportedState, Wanted } from "./records.ts";

export interface TicketToCreate {
  id: string;
  /** From the import's first number, which is not known until it is accepted. */
  offset: number;
  identity: string;
  source: string;
  externalKey: string | null;
  title: string;
  description: string;
  type: TicketType;
  priority: TicketPriority;
  state: ImportedState;
  behind: number;
  baseline: Baseline;
}

export interface TicketUpdate {
  id: string;
  wanted: Wanted;
  newKey?: { identity: string; externalKey: string };
  links: string[];
}

export interface LinkChange {
  fromId: string;
  toId: string;
  kind: TicketLinkKind;
  remove: boolean;
  /** The ends that were here before, whose history must say so. */
  tell: string[];
}

export interface EntryChange extends Omit<GivenEntry, "entryId" | "supersededBy"> {
  id: string;
  supersededById: string | null;
}

/** The work of one short transaction. */
export type Batch =
  | { step: "create"; items: TicketToCreate[] }
  | { step: "update"; items: TicketUpdate[] }
  | { step: "link"; items: LinkChange[] }
  | { step: "recount" }
  | { step: "entries"; items: EntryChange[] };

/** What the import does to one ticket or entry. To retire is to finish, cancel or supersede it. */
export interface Change {
  action: "create" | "update" | "retire";
  /** A ticket's key, or a file's path. */
  name: string | null;
  /** As it is before the import. */
  title: string;
  details: string[];
}

export interface Counts {
  created: number;
  updated: number;
  unchanged: number;
  /** These two describe the file, whatever was here before. */
  tickets: Record<"done" | "cancelled" | "epics" | "dependencies" | "related", number> | null;
  entries: Record<"decisions" | "notCurrent", number> | null;
  /** The first few, for a person to see that the file was understood. */
  sample: { key: string | null; title: string; state: string }[];
  /** Every record that is changed or retired, and the first that are new. */
  changes: Change[];
}

export interface Plan {
  counts: Counts;
  newTickets: number;
  batches: Batch[];
}

export const sampleSize = 5;
export const mostNewListed = 1000;
export const longestTitle = 120;

export function countOf<Item>(items: Item[], passes: (item: Item) => boolean): number {
  return items.reduce((count, item) => count + Number(passes(item)), 0);
}

/** Groups of at most `most` items, and of about `mostLength` characters. */
export function grouped<Item>(
  items: Item[],
  most: number,
  lengthOf: (item: Item) => number = () => 0,
  mostLength = 500_000,
): Item[][] {
  const groups: Item[][] = [];
  let length = 0;
  for (const item of items) {
    const last = groups.at(-1);
    length += lengthOf(item);
    if (last && last.length < most && length <= mostLength) {
      last.push(item);
    } else {
      groups.push([item]);
      length = lengthOf(item);
    }
  }
  return groups;
}
