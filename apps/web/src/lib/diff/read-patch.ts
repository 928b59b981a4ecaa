import { parsePatch, type StructuredPatch, type StructuredPatchHunk } from "diff";
import { markControlCodes } from "../readable-text.ts";

export interface DiffLine {
  kind: "added" | "removed" | "same";
  oldNumber: number | null;
  newNumber: number | null;
  text: string;
  /** The file ends here with no line break. */
  lacksBreak?: boolean;
  /** Unchanged lines are left out before this one. */
  followsGap?: boolean;
}

export interface DiffFile {
  path: string;
  /** Where it was renamed or copied from. */
  from: string | null;
  change: "new" | "deleted" | "renamed" | "copied" | null;
  /** Such as "100644 → 100755". */
  mode: string | null;
  isGenerated: boolean;
  /** Why its lines cannot be shown. */
  hidden: "binary" | "long" | "unreadable" | null;
  added: number;
  removed: number;
  lines: DiffLine[];
}

export interface Patch {
  patch: string;
  generated: readonly string[];
  omitted: readonly string[];
}

const WORK_SLICE_MS = 20;

function linesOf(hunk: StructuredPatchHunk): DiffLine[] {
  const lines: DiffLine[] = [];
  let { oldStart: oldNumber, newStart: newNumber } = hunk;
  for (const line of hunk.lines) {
    const last = lines.at(-1);
    if (line.startsWith("\\")) {
      if (last) last.lacksBreak = true;
      continue;
    }
    const kind = line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : "same";
    lines.push({
      kind,
      oldNumber: kind === "added" ? null : oldNumber++,
      newNumber: kind === "removed" ? null : newNumber++,
      text: markControlCodes(line.slice(1).replace(/\r$/, "")),
      followsGap: !last && hunk.oldStart > 1,
    });
  }
  return lines;
}

const withoutSide = (name = ""): string => name.replace(/^[ab]\//, "");

function changeOf({ isCreate, isDelete, isRename, isCopy }: StructuredPatch): DiffFile["change"] {
  if (isCreate || isDelete) return isCreate ? "new" : "deleted";
  if (isRename || isCopy) return isRename ? "renamed" : "copied";
  return null;
}

function toFile(parsed: StructuredPatch): DiffFile {
  const { oldFileName, newFileName, oldMode, newMode } = parsed;
  const lines = parsed.hunks.flatMap(linesOf);
  return {
    path: withoutSide(parsed.isDelete ? oldFileName : newFileName),
    from: parsed.isRename || parsed.isCopy ? withoutSide(oldFileName) : null,
    change: changeOf(parsed),
    mode: oldMode && newMode ? `${oldMode} → ${newMode}` : null,
    isGenerated: false,
    hidden: parsed.isBinary ? "binary" : null,
    added: lines.filter(({ kind }) => kind === "added").length,
    removed: lines.filter(({ kind }) => kind === "removed").length,
    lines,
  };
}

function named(path: string): DiffFile {
  return toFile({
    oldFileName: `a/${path}`,
    newFileName: `b/${path}`,
    oldHeader: undefined,
    newHeader: undefined,
    hunks: [],
  });
}

function readFile(text: string): DiffFile[] {
  try {
    return parsePatch(text).map(toFile);
  } catch {
    // Earlier releases cut a long patch in the middle of a file.
    const path = / b\/(.*)/.exec(text)?.[1] ?? "The rest";
    return [{ ...named(path), hidden: "unreadable" }];
  }
}

/** Reads git's patch a file at a time, and lets the page paint in between. */
export async function readPatch({ patch, generated, omitted }: Patch): Promise<DiffFile[]> {
  const files: DiffFile[] = [];
  let pausedAt = performance.now();
  for (const text of patch.split(/(?<=\n)(?=diff --git )/)) {
    if (text.trim()) files.push(...readFile(text));
    if (performance.now() - pausedAt < WORK_SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    pausedAt = performance.now();
  }
  const listed = new Set(files.map(({ path }) => path));
  const [isOmitted, isGenerated] = [new Set(omitted), new Set(generated)];
  return [...files, ...omitted.filter((path) => !listed.has(path)).map(named)].map((file) => ({
    ...file,
    isGenerated: isGenerated.has(file.path),
    hidden: file.hidden ?? (isOmitted.has(file.path) ? "long" : null),
  }));
}
