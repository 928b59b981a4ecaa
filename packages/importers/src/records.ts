// What every reader gives back.

export type TicketType = "FEATURE" | "BUG" | "CHORE" | "DOCS" | "EPIC" | "ANALYSIS";
export type TicketPriority = "URGENT" | "HIGH" | "NORMAL" | "LOW";
export type TicketState = "BACKLOG" | "DONE" | "CANCELLED";

/** From when, and until before when, in milliseconds. A date alone spans its day. */
export type Moment = [from: number, until: number];

export interface Link {
  relation: "BLOCKED_BY" | "BLOCKS" | "RELATES";
  /** The other ticket's identity. */
  other: string;
  /** As the file spells it. */
  name: string;
  /** Beads: the other is its parent, or the one whose children it waits for. */
  meaning?: "parent" | "children";
}

/** A field is null where the file does not say. */
export interface TicketRecord {
  line: number;
  /** The same for this ticket in every export. */
  identity: string;
  key: string | null;
  title: string;
  description: string | null;
  type: TicketType | null;
  priority: TicketPriority | null;
  state: TicketState | null;
  /** An id that stays when the key changes. */
  sourceId: string | null;
  createdAt: Moment | null;
  updatedAt: Moment | null;
  links: Link[];
}

export interface EntryRecord {
  path: string;
  /** Set on a decision that Cuebox exported. */
  entryId: string | null;
  kind: "DECISION" | "DOCUMENT";
  title: string;
  body: string;
  current: boolean;
  /** The path of the record that replaces it. */
  supersededBy: string | null;
}

interface Read {
  format: string;
  skipped: number;
  warnings: string[];
}

export interface TicketFile extends Read {
  holds: "tickets";
  /** The tracker, and for GitHub the repository too if the file names it. */
  source: string;
  /** False if it was exported without dependencies, so that a missing one says nothing. */
  listsBlockers: boolean;
  tickets: TicketRecord[];
  /** The identities of those that were skipped as archived or deleted. */
  retired: string[];
}

export interface EntryFiles extends Read {
  holds: "entries";
  entries: EntryRecord[];
}

/** A file cannot be read, or can be read in two ways. The message names the place and the cause. */
export class Unreadable extends Error {}

export class TooLarge extends Unreadable {}

export function unreadableAt(line: number, problem: string): Unreadable {
  return new Unreadable(`Line ${line}: ${problem}`);
}

export function quoted(text: string): string {
  const line = text.normalize().replaceAll(/\s+/g, " ");
  return `“${line.length > 60 ? `${line.slice(0, 59).toWellFormed()}…` : line}”`;
}
