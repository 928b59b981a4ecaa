import { posix } from "node:path";
import { setImmediate } from "node:timers/promises";
import { decode } from "../decode.ts";
import type { Mapping } from "../mapping.ts";
import { type EntryFiles, type EntryRecord, TooLarge, Unreadable } from "../records.ts";
import { type Decision, markReplaced, numberOf } from "./mark-replaced.ts";
import { type Outline, outline, withoutNumber } from "./outline.ts";
import { readStatus } from "./status.ts";

export interface Upload {
  /** With `/` between folders. */
  path: string;
  bytes: Buffer;
}

interface Page extends Outline {
  path: string;
  name: string;
  isRecord: boolean;
}

// An entry holds 1 MiB, which is twice as much in UTF-16.
const mostBytes = 2 * 1024 * 1024;
const decisionHeading = /^(?:decision|decisión|décision|decisão|entscheidung)$/;
const templateName = /^(?:[\dnx]+[-_])?(?:m?adr[-_])?template(?:[-_](?:bare|minimal|short|long))*$/;

export function isMarkdown(path: string): boolean {
  return /\.(?:md|markdown|mdx)$/i.test(path);
}

function readPage({ path, bytes }: Upload, mapping: Mapping, warnings: string[]): Page {
  let text: string;
  if (bytes.length > mostBytes) throw new TooLarge(`${path}: an entry's limit is 1 MiB.`);
  try {
    text = decode(bytes, (warning) => warnings.push(`${path}: ${warning}`));
  } catch (error) {
    throw error instanceof Unreadable ? new Unreadable(`${path}: ${error.message}`) : error;
  }
  const page = outline(text, mapping);
  const name = posix.parse(path).name.toLowerCase();
  const hasNumber = numberOf(path) !== undefined;
  const hasStatus = page.status.length > 0;
  const isRecord =
    page.meta.has("cueboxid") ||
    page.headings.includes("decisionoutcome") ||
    [page.headings.some((heading) => decisionHeading.test(heading)), hasStatus, hasNumber].filter(
      Boolean,
    ).length > 1;
  return { ...page, path, name, isRecord };
}

function whySkipped(page: Page, recordsBeside: number, othersBeside: number): string | undefined {
  if (templateName.test(page.name)) return "a template";
  const isIndex = !page.isRecord && /^_?(?:index|readme|toc)$/.test(page.name);
  if (isIndex && recordsBeside >= othersBeside) return "the index of the records";
  return page.body === "" && !page.title ? "an empty file" : undefined;
}

function toEntry(page: Page): EntryRecord {
  const { path, isRecord, meta } = page;
  const entryId = meta.get("cueboxid") ?? null;
  const heading = page.title || meta.get("title") || posix.parse(path).name;
  // Cuebox writes a title as it is.
  const title = isRecord && !entryId ? withoutNumber(heading) : heading;
  return {
    path,
    entryId,
    kind: isRecord ? "DECISION" : "DOCUMENT",
    title,
    body: page.body || title,
    current: true,
    supersededBy: null,
  };
}

/** With `onUnreadable`, a file that cannot be read does not keep the others from being taken. */
export async function readMarkdown(
  uploads: Upload[],
  mapping: Mapping,
  onUnreadable?: (error: Unreadable) => void,
): Promise<EntryFiles> {
  const warnings: string[] = [];
  const folders = new Map<string, Page[]>();
  let skipped = 0;
  const skip = (path: string, what: string): void => {
    skipped += 1;
    warnings.push(`${path}: skipped ${what}.`);
  };

  const sorted = uploads.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  for (const [index, upload] of sorted.entries()) {
    const { path } = upload;
    if (path === sorted[index - 1]?.path) throw new Unreadable(`Two files are named ${path}.`);
    const pages = folders.get(posix.dirname(path)) ?? [];
    folders.set(posix.dirname(path), pages);
    try {
      if (isMarkdown(path)) pages.push(readPage(upload, mapping, warnings));
      else skip(path, "a file that is not Markdown. If it holds tickets, import it by itself");
    } catch (error) {
      if (!(onUnreadable && error instanceof Unreadable)) throw error;
      onUnreadable(error);
    }
    await setImmediate();
  }

  const entries: EntryRecord[] = [];
  const decisions: Decision[] = [];
  for (const pages of folders.values()) {
    const records = pages.filter(({ isRecord }) => isRecord).length;
    const others = pages.filter(({ isRecord, name }) => !isRecord && !templateName.test(name));
    for (const page of pages) {
      const why = whySkipped(page, records, others.length);
      if (why) {
        skip(page.path, why);
        continue;
      }
      const entry = toEntry(page);
      entries.push(entry);
      if (!page.isRecord) continue;
      const warn = (warning: string): void => void warnings.push(`${page.path}: ${warning}`);
      const standing = readStatus([...page.status, ...page.succession], mapping, warn);
      entry.current = standing.current;
      decisions.push({ entry, standing });
    }
  }
  markReplaced(decisions, warnings);
  if (entries.length === 0 && !onUnreadable) {
    throw new Unreadable(["There is nothing to import.", ...warnings.slice(0, 3)].join(" "));
  }
  return { holds: "entries", format: "Markdown", entries, skipped, warnings };
}
