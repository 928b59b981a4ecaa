// What a person says that a file's own words mean.
import { quoted, Unreadable } from "./records.ts";
import { nameOf } from "./tickets/words.ts";

const meanings = {
  column: [
    "title",
    "key",
    "permanent-id",
    "description",
    "jira-description",
    "status",
    "status-category",
    "resolution",
    "type",
    "priority",
    "labels",
    "blocked-by",
    "blocks",
    "related",
    "parent",
    "created",
    "updated",
    "ignore",
  ],
  state: ["open", "done", "cancelled"],
  type: ["feature", "bug", "chore", "docs", "epic", "analysis"],
  status: ["current", "retired"],
} as const;

export type Kind = keyof typeof meanings;
type Meaning<Of extends Kind> = (typeof meanings)[Of][number];
export type Column = Meaning<"column">;

/** For each kind, a list of `NAME=MEANING`. */
export type GivenMapping = Partial<Record<Kind, string[]>>;

/** A word of the file that can be given a meaning. */
export interface Mappable {
  kind: Kind;
  name: string;
  /** A cell of the column. */
  example: string | null;
  /** Null until it is given one. */
  meaning: string | null;
  choices: readonly string[];
}

const mostOffered = 300;

function parse<Of extends Kind>(kind: Of, pairs: string[] = []): Map<string, Meaning<Of>> {
  const choices: readonly Meaning<Of>[] = meanings[kind];
  const parsed = new Map<string, Meaning<Of>>();
  for (const pair of pairs) {
    const at = pair.lastIndexOf("=");
    const name = nameOf(pair.slice(0, Math.max(at, 0)));
    const meaning = choices.find((choice) => nameOf(choice) === nameOf(pair.slice(at + 1)));
    if (name === "" || !meaning) {
      throw new Unreadable(
        `Map a ${kind} as NAME=MEANING, not as ${quoted(pair)}. The meaning is one of ${choices.join(", ")}.`,
      );
    }
    if ((parsed.get(name) ?? meaning) !== meaning)
      throw new Unreadable(`The ${kind} ${quoted(pair.slice(0, at))} is given two meanings.`);
    parsed.set(name, meaning);
  }
  return parsed;
}

/** It also keeps the words that were mapped or could be, for the preview to offer. */
export class Mapping {
  readonly #given: { [Of in Kind]: Map<string, Meaning<Of>> };
  readonly #offered = new Map<string, Mappable>();

  constructor(given: GivenMapping = {}) {
    this.#given = {
      column: parse("column", given.column),
      state: parse("state", given.state),
      type: parse("type", given.type),
      status: parse("status", given.status),
    };
  }

  get offered(): Mappable[] {
    return [...this.#offered.values()];
  }

  /** By the names that `nameOf` gives. */
  get columns(): ReadonlyMap<string, Column> {
    return this.#given.column;
  }

  meaningOf<Of extends Kind>(kind: Of, name: string): Meaning<Of> | undefined {
    const given = this.#given[kind];
    const meaning = given.size > 0 ? given.get(nameOf(name)) : undefined;
    if (meaning) this.offer(kind, name);
    return meaning;
  }

  offer(kind: Kind, name: string, example: string | null = null): void {
    const id = `${kind} ${nameOf(name)}`;
    const earlier = this.#offered.get(id);
    if (earlier) earlier.example ??= example;
    if (earlier || this.#offered.size >= mostOffered) return;
    const meaning = this.#given[kind].get(nameOf(name)) ?? null;
    this.#offered.set(id, { kind, name, example, meaning, choices: meanings[kind] });
  }
}

/** Nothing can be read until a person says which column holds the title. */
export class NeedsMapping extends Unreadable {
  constructor(
    message: string,
    readonly mappable: Mappable[],
  ) {
    super(message);
  }
}
