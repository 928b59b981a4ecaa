import { hash } from "node:crypto";
import type { Mapping } from "../mapping.ts";
import {
  type Link,
  type Moment,
  quoted,
  type TicketFile,
  type TicketPriority,
  type TicketRecord,
  type TicketState,
  type TicketType,
  TooLarge,
  Unreadable,
  unreadableAt,
} from "../records.ts";
import { isBefore, readMoment } from "./moments.ts";
import { priorityNamed, stateNamed, typeNamed } from "./words.ts";

export const mostTickets = 100_000;

/** `#12`, and the `12.0` that a data frame makes of it, are both `12`. */
export function cleanKey(key: string): string {
  return key
    .normalize("NFKC")
    .trim()
    .replace(/^#?(\d+)(?:\.0)?$/, "$1");
}

export function identityOfKey(key: string): string {
  return cleanKey(key).toUpperCase();
}

/** In lower case, so that it is never a key's. */
export function identityOfTitle(title: string): string {
  const comparable = title.trim().replaceAll(/\s+/g, " ").normalize().toLowerCase();
  return `title ${hash("sha256", comparable).slice(0, 24)}`;
}

export function linkTo(relation: Link["relation"], name: string): Link {
  return { relation, other: identityOfKey(name), name };
}

type Draft = Omit<TicketRecord, "identity">;

/** A row that says that its ticket is archived or deleted. */
interface Gone {
  line: number;
  key: string;
  updatedAt: Moment | null;
  what: string;
}

type Version = TicketRecord | Gone;

const isGone = (version: Version): version is Gone => "what" in version;

const contentOf = ({ title, description, type, priority, state, links }: Draft): string =>
  JSON.stringify([title, description, type, priority, state, links]);

/** Which of two rows with one key holds. */
function newerOf(earlier: Version, later: Version): Version {
  if (isBefore(earlier.updatedAt, later.updatedAt)) return later;
  if (isBefore(later.updatedAt, earlier.updatedAt)) return earlier;
  // With nothing to order them by, no ticket is lost.
  if (isGone(later)) return earlier;
  if (isGone(earlier)) return later;
  if (contentOf(earlier) === contentOf(later)) return earlier;
  throw unreadableAt(
    later.line,
    `${later.key} is also on line ${earlier.line}${earlier.identity === later.identity ? "" : ` as ${earlier.key}`}, the two differ, and no time of change shows which is newer. Remove one, or give it another key.`,
  );
}

const mappedStates = { open: "BACKLOG", done: "DONE", cancelled: "CANCELLED" } as const;

/** Gathers a file's tickets, and what must be said about them. */
export class TicketList {
  listsBlockers = false;
  readonly #versions = new Map<string, Version>();
  readonly #bySourceId = new Map<string, TicketRecord>();
  readonly #firstKeys = new Map<string, string>();
  readonly #namesakes = new Map<string, number>();
  readonly #notes = new Map<string, { first: number; count: number }>();
  #ticketCount = 0;
  #unreadTime: string | undefined;
  #skipped = 0;

  constructor(readonly mapping: Mapping) {}

  get tickets(): TicketRecord[] {
    return [...this.#versions.values()].flatMap((version) => (isGone(version) ? [] : version));
  }

  /** The same words on many lines make one warning. */
  note(line: number, words: string): void {
    const { first, count } = this.#notes.get(words) ?? { first: line, count: 0 };
    this.#notes.set(words, { first, count: count + 1 });
  }

  skip(line: number, what: string): void {
    this.#skipped += 1;
    this.note(line, `skipped ${what}.`);
  }

  /** An earlier import may have brought it, and it would stay open for ever. */
  retire(gone: Gone): void {
    this.#keep(identityOfKey(gone.key), gone);
  }

  timeOfChange(line: number, text: string): Moment | null {
    const moment = text === "" ? null : readMoment(text);
    if (moment === null && text !== "") {
      this.#unreadTime ??= `a time of change such as ${quoted(text)} is not clear, so an older version would not be noticed. Write it as 2030-01-31 14:00.`;
      this.note(line, this.#unreadTime);
    }
    return moment;
  }

  mappedState(name: string): TicketState | null {
    const meaning = this.mapping.meaningOf("state", name);
    return meaning ? mappedStates[meaning] : null;
  }

  /** Null, with a warning, for a name that is not known. */
  state(
    line: number,
    name: string,
    outcome = "A new ticket goes to the backlog.",
  ): TicketState | null {
    const state = this.mappedState(name) ?? stateNamed(name);
    if (state === null && name.trim() !== "") {
      this.mapping.offer("state", name);
      this.note(line, `the state ${quoted(name)} is not known. ${outcome}`);
    }
    return state;
  }

  type(line: number, name: string): TicketType | null {
    const type = typeNamed(this.mapping.meaningOf("type", name) ?? name);
    if (type === null && name.trim() !== "") {
      this.mapping.offer("type", name);
      this.note(
        line,
        `the type ${quoted(name)} is not known. A new ticket is a feature, unless a label says otherwise.`,
      );
    }
    return type;
  }

  priority(line: number, name: string): TicketPriority | null {
    const priority = priorityNamed(name);
    if (priority === null && name.trim() !== "") {
      this.note(
        line,
        `the priority ${quoted(name)} is not known, and is left out. Write urgent, high, normal or low, or P0 to P4.`,
      );
    }
    return priority;
  }

  add(draft: Draft): void {
    const { line } = draft;
    const key = draft.key === null ? null : cleanKey(draft.key);
    const title = draft.title
      .trim()
      .replaceAll(/\s+/g, (space) => (space.includes("\n") ? " " : space));
    if (title === "")
      throw unreadableAt(line, `${key === null ? "this row" : `the ticket ${key}`} has no title.`);
    const identity = key === null ? this.#identify(line, title) : identityOfKey(key);
    const ticket = { ...draft, key, title, identity };
    this.#keep(this.#firstKeyOf(ticket), ticket);
  }

  /** Exports that were joined may hold a ticket under its old key and under its new one. */
  #firstKeyOf(ticket: TicketRecord): string {
    const { sourceId, identity, title, createdAt } = ticket;
    const first = sourceId === null ? undefined : this.#bySourceId.get(sourceId);
    if (sourceId !== null && !first) this.#bySourceId.set(sourceId, ticket);
    const isSame =
      first && (first.title === title || (createdAt && createdAt[0] === first.createdAt?.[0]));
    if (isSame && !this.#versions.has(identity))
      this.#firstKeys.set(identity, this.#firstKeys.get(first.identity) ?? first.identity);
    return this.#firstKeys.get(identity) ?? identity;
  }

  #keep(identity: string, version: Version): void {
    const earlier = this.#versions.get(identity);
    const kept = earlier ? newerOf(earlier, version) : version;
    this.#versions.set(identity, kept);
    if (earlier) {
      const other = kept === version ? earlier : version;
      const isOlder = isBefore(other.updatedAt, kept.updatedAt);
      this.skip(
        other.line,
        isOlder ? "an older version of another row" : "a repeat of another row",
      );
    }
    this.#ticketCount += Number(!isGone(kept)) - Number(earlier !== undefined && !isGone(earlier));
    if (this.#ticketCount > mostTickets) {
      throw new TooLarge("The limit is 100,000 tickets in one import. Split the file.");
    }
  }

  #identify(line: number, title: string): string {
    const identity = identityOfTitle(title);
    const earlier = this.#namesakes.get(identity) ?? 0;
    this.#namesakes.set(identity, earlier + 1);
    if (earlier === 0) return identity;
    this.note(
      line,
      "an earlier row has the same title. Both are imported, and only their order tells them apart. Add an ID column.",
    );
    return `${identity} ${earlier}`;
  }

  finish(format: string, source: string): TicketFile {
    const retired: string[] = [];
    for (const [identity, version] of this.#versions) {
      if (!isGone(version)) continue;
      retired.push(identity);
      this.skip(version.line, version.what);
    }
    const notes = [...this.#notes].toSorted(([, a], [, b]) => a.first - b.first);
    const warnings = notes.map(([words, { first, count }]) =>
      count > 1 ? `Line ${first} and ${count - 1} more: ${words}` : `Line ${first}: ${words}`,
    );
    const { tickets, listsBlockers } = this;
    if (tickets.length === 0) {
      throw new Unreadable(["There are no tickets in it.", ...warnings.slice(0, 3)].join(" "));
    }
    const left = { skipped: this.#skipped, retired };
    return { holds: "tickets", format, source, listsBlockers, tickets, ...left, warnings };
  }
}
