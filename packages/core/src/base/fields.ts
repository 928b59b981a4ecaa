import { NIL as noId } from "uuid";
import { z } from "zod";
import { formatCount, limits } from "./limits.ts";

/** PostgreSQL can store neither NUL nor half of a surrogate pair. */
function storable(value: string): string {
  return value.toWellFormed().replaceAll("\0", "\uFFFD");
}

function codePoints(value: string): number {
  return value.length - (value.match(/[\u{10000}-\u{10FFFF}]/gu)?.length ?? 0);
}

export function pastLimit(context: z.RefinementCtx, message: string): void {
  context.addIssue({ code: "custom", message, params: { pastLimit: true } });
}

/** Any text up to `limit` characters, blank too. */
export function anyText(limit: number): z.ZodString {
  return z
    .string()
    .overwrite(storable)
    .superRefine((value, context) => {
      const length = value.length > limit ? codePoints(value) : value.length;
      if (length <= limit) return;
      pastLimit(
        context,
        `has ${formatCount(length)} characters, and the limit is ${formatCount(limit)}.`,
      );
    });
}

export function text(limit: number): z.ZodString {
  return anyText(limit).refine((value) => value.trim() !== "", "must not be empty.");
}

/** Blank text counts as none. */
export function optionalText(limit: number): z.ZodType<string | null, string> {
  return anyText(limit).transform((value) => (value.trim() === "" ? null : value));
}

/** A document, or the body of a knowledge entry. */
export const longText = text(Infinity).superRefine((value, context) => {
  const bytes = Buffer.byteLength(value);
  if (bytes <= limits.documentBytes) return;
  pastLimit(
    context,
    `has ${formatCount(bytes)} bytes, and the limit is 1 MiB (${formatCount(limits.documentBytes)}).`,
  );
});

export function list<Item extends z.ZodType>(item: Item, limit: number): z.ZodArray<Item> {
  return z.array(item).superRefine((items, context) => {
    if (items.length <= limit) return;
    pastLimit(context, `has ${formatCount(items.length)} entries, and the limit is ${limit}.`);
  });
}

export function wholeNumber(least: number, most: number): z.ZodNumber {
  const range = `must be a whole number from ${least} to ${formatCount(most)}.`;
  return z.number(range).int(range).min(least, range).max(most, range);
}

export const name = text(limits.name).trim();

export const title = text(limits.title).trim();

/** The key of a project or a ticket, in any letter case. */
export const key = text(limits.name).trim().toUpperCase();

export const commitId = z.string().regex(/^[\da-f]{40,64}$/, "must be a commit's id.");

export const pageSize = z
  .number()
  .int()
  .min(0, "must not be negative.")
  .superRefine((size, context) => {
    if (size > limits.pageSize) pastLimit(context, `the page size limit is ${limits.pageSize}.`);
  })
  .default(50);

const id = z.guid();

export function isId(candidate: string): boolean {
  return id.safeParse(candidate).success;
}

/** For a lookup. An id that is malformed names nothing, just as an unknown one does. */
export function asId(candidate: string): string {
  return isId(candidate) ? candidate : noId;
}

function isTimeZone(timeZone: string): boolean {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).format() !== "";
  } catch {
    return false;
  }
}

export const timeZoneName = z.string().refine(isTimeZone, "must be a name like Europe/Lisbon.");
