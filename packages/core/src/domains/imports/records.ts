import { setTimeout } from "node:timers/promises";
// What an import takes, whichever file it was read from.
import type { TicketPriority, TicketType } from "@cuebox/db/generated/enums";
import type { z } from "zod";
import type { TicketRelation } from "../../base/events.ts";
import { Refusal } from "../../base/refusal.ts";

export type ImportedState = "BACKLOG" | "DONE" | "CANCELLED";

/** From when, and until before when, in milliseconds. A date alone spans its day. */
export type Moment = [from: number, until: number];

/** A field is null where the file does not say. */
export interface Wanted {
  title: string;
  description: string | null;
  type: TicketType | null;
  priority: TicketPriority | null;
  state: ImportedState | null;
  /** An id that stays when the key changes. */
  sourceId: string | null;
  createdAt: Moment | null;
  updatedAt: Moment | null;
}

export interface GivenTicket extends Wanted {
  line: number;
  identity: string;
  key: string | null;
  links: { relation: TicketRelation; other: string; name: string }[];
}

export interface GivenEntry {
  path: string;
  entryId: string | null;
  kind: "DECISION" | "DOCUMENT";
  title: string;
  body: string;
  current: boolean;
  supersededBy: string | null;
}

export interface GivenTickets {
  holds: "tickets";
  source: string;
  listsBlockers: boolean;
  tickets: GivenTicket[];
  /** The identities of those that were skipped as archived or deleted. */
  retired: string[];
}

/** A word of the file that a person can give a meaning. */
export interface Mappable {
  kind: "column" | "state" | "type" | "status";
  name: string;
  example: string | null;
  meaning: string | null;
  choices: readonly string[];
}

export type Given = {
  format: string;
  skipped: number;
  warnings: string[];
  mappable: Mappable[];
} & (GivenTickets | { holds: "entries"; entries: GivenEntry[] });

/** Holds a value to the rule that it would meet if it were typed in. */
export function checked(schema: z.ZodType<string>, value: string, what: string): string {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [issue] = error.issues;
  const isLimit = issue?.code === "custom" && issue.params?.pastLimit === true;
  throw new Refusal(isLimit ? "LIMIT" : "INVALID", `${what} ${issue?.message}`);
}

/** The embedded database shares the event loop, and a request takes several turns of it. */
export function yieldToRequests(signal?: AbortSignal): Promise<void> {
  return setTimeout(5, undefined, { signal });
}

export async function* inSlices<Item>(items: Item[], size = 2000): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += size) {
    if (start > 0) await yieldToRequests();
    yield items.slice(start, start + size);
  }
}
