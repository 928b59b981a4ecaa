// What a button says when it comes back. It names the wording and the twins that it was shown with.
import { isId } from "../../base/fields.ts";

const verbs = [
  "pick",
  "accept",
  "tick",
  "untick",
  "send",
  "undo",
  "alone",
  "together",
  "more",
] as const;

export interface Press {
  cardId: string;
  revision: number;
  /** How many of the card's `twinIds` it is for. */
  twins: number;
  verb: (typeof verbs)[number];
  /** Of a suggestion. */
  index: number;
}

export function writePress({ cardId, revision, twins, verb, index }: Press): string {
  return [cardId, revision, twins, verb, index].join(":");
}

export function readPress(data: string): Press | undefined {
  const [, cardId = "", revision, twins, named, index] =
    /^(.{36}):(\d{1,9}):(\d{1,9}):(\w+):(\d)$/.exec(data) ?? [];
  const verb = verbs.find((candidate) => candidate === named);
  if (!verb || !isId(cardId)) return undefined;
  return { cardId, verb, revision: Number(revision), twins: Number(twins), index: Number(index) };
}
