// A three-way merge: the file, the ticket as it is, and what the last import said.
import { hash } from "node:crypto";
import type { TicketState, TicketType } from "@cuebox/db/generated/enums";
import type { ImportedState, Wanted } from "./records.ts";

export const fields = ["title", "description", "type", "priority"] as const;

/** The title and the description are held as fingerprints. */
type Prints = Record<(typeof fields)[number], string>;

/** What its tracker said of it, to know it by and to order its versions. */
interface Origin {
  sourceId?: string;
  createdAt?: number;
  /** Of the newest version that was imported. */
  updatedAt?: number;
}

export interface Baseline extends Omit<Prints, "priority">, Origin {
  /** Left out until a file has given one. */
  priority?: string;
  state: ImportedState;
  /** How often imports have moved it. Any further move was made in Cuebox. */
  moves: number;
  /** The links that imports have led to it, as `KIND fromId`. */
  links: string[];
}

export interface CurrentTicket extends Prints {
  type: TicketType;
  state: TicketState;
  moves: number;
}

export interface Merge {
  /** The fields to take from the file. */
  take: (typeof fields)[number][];
  moveTo: ImportedState | null;
  /** What has changed both here and in the file, and stays as it is here. */
  kept: string[];
  baseline: Baseline;
}

export const printLength = 16;

export function fingerprint(text: string): string {
  return hash("sha256", text, "base64").slice(0, printLength);
}

export function originOf({ sourceId, createdAt, updatedAt }: Wanted, last: Origin = {}): Origin {
  return {
    ...(sourceId && { sourceId }),
    ...(createdAt && { createdAt: createdAt[0] }),
    ...(updatedAt && { updatedAt: Math.max(updatedAt[0], last.updatedAt ?? 0) }),
  };
}

export function mergeTicket(current: CurrentTicket, last: Baseline, wanted: Wanted): Merge {
  const merge: Merge = {
    take: [],
    moveTo: null,
    kept: [],
    baseline: { ...last, ...originOf(wanted, last) },
  };
  for (const field of fields) {
    const value = wanted[field];
    // A batch that an earlier release staged has no priority.
    if (value === null || value === undefined) continue;
    const print = field === "title" || field === "description" ? fingerprint(value) : value;
    const imported = last[field] ?? "NORMAL";
    const differs = current[field] !== print;
    if (differs && current[field] !== imported) {
      if (print !== imported) merge.kept.push(field);
      continue;
    }
    if (differs) merge.take.push(field);
    merge.baseline[field] = print;
  }

  const { state } = wanted;
  if (state === null || state === current.state) return merge;
  if (current.moves === last.moves && current.state === last.state) {
    merge.moveTo = state;
    merge.baseline = { ...merge.baseline, state, moves: last.moves + 1 };
  } else if (state !== last.state) {
    merge.kept.push("state");
  }
  return merge;
}
