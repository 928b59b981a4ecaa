import type { DiffFile } from "./read-patch.ts";

/** A line of a file, or with no line its heading. */
export interface Cursor {
  file: number;
  line: number | null;
}

export type Direction = 1 | -1;

/** The files as they are shown: a folded one has no lines. */
type Shown = readonly Pick<DiffFile, "lines">[];

function startsChange({ lines }: Shown[number], index: number): boolean {
  return lines[index]?.kind !== "same" && (lines[index - 1]?.kind ?? "same") === "same";
}

/** Where reading a file begins: at its first change. */
export function startOf(files: Shown, file: number): Cursor {
  const line = files[file]?.lines.findIndex(({ kind }) => kind !== "same") ?? -1;
  return { file, line: line === -1 ? null : line };
}

export function stepFile(files: Shown, from: Cursor | null, by: Direction): Cursor {
  if (!from) return startOf(files, 0);
  return files[from.file + by] ? startOf(files, from.file + by) : from;
}

export function stepLine(files: Shown, from: Cursor | null, by: Direction): Cursor {
  if (!from) return startOf(files, 0);
  const line = (from.line ?? -1) + by;
  if (files[from.file]?.lines[line]) return { file: from.file, line };
  const count = files[from.file + by]?.lines.length;
  if (count === undefined) return from;
  return { file: from.file + by, line: count === 0 ? null : by === 1 ? 0 : count - 1 };
}

/** To the next run of changed lines. A file that shows no lines counts as one. */
export function stepChange(files: Shown, from: Cursor | null, by: Direction): Cursor {
  if (!from) return startOf(files, 0);
  for (let at = from, next = stepLine(files, at, by); next !== at; next = stepLine(files, at, by)) {
    const file = files[next.file];
    if (next.line === null || (file && startsChange(file, next.line))) return next;
    at = next;
  }
  return from;
}
