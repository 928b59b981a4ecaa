import { z } from "zod";
import type { Core } from "../../base/core.ts";
import { anyText, pageSize } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { type Input, parse } from "../../base/parse.ts";
import { abridged, onOneLine } from "../../base/wording.ts";
import { shelfId } from "../search/shelves.ts";
import { isHit } from "../search/thresholds.ts";
import { isWeak, wordsOf } from "../search/words.ts";
import { catchUpIndex } from "./index-entries.ts";
import { type EntryRecord, loadEntries } from "./read-entries.ts";

const searchInput = z.object({ query: anyText(limits.prompt), first: pageSize });

/** Current entries, best first. */
export async function searchEntries(
  core: Core,
  projectId: string,
  input: Input<typeof searchInput>,
): Promise<EntryRecord[]> {
  const { query, first } = parse(searchInput, input);
  await catchUpIndex(core, projectId);
  const matches = await core.retrieval.find(core.database.client, {
    guesses: 6,
    shelfIds: [shelfId(projectId, "decisions"), shelfId(projectId, "documents")],
    query,
    candidates: first + 30,
    postings: 20_000,
  });
  const ids = matches
    .filter(isHit)
    .slice(0, first)
    .map(({ id }) => id);
  const entries = await loadEntries(core, ids);
  return ids.flatMap((id) => entries.filter((entry) => entry.id === id && !entry.supersededAt));
}

/** An edit can leave a decision with no answer that can be told from its question. */
export function answerOrBody({ answerText, body }: EntryRecord): string {
  return answerText === null || answerText === "" ? body : answerText;
}

const decisionSection = /^#{1,3} +decision(?: outcome)? *\n([^]*?)(?=^#{1,3} |$(?![^]))/im;

/** What was decided: the answer, or a record's section on it, or else all of the text. */
export function gistOf(entry: EntryRecord): string {
  const isRecord = entry.kind === "DECISION" && entry.answerText === null;
  return (isRecord && decisionSection.exec(entry.body)?.[1]?.trim()) || answerOrBody(entry);
}

/** A decision's answer, or else the passage around the longest word of the query that is there. */
export function excerptOf(entry: EntryRecord, query = "", length = 300): string {
  const text = onOneLine(query ? answerOrBody(entry) : gistOf(entry));
  if (text.length <= length) return text;
  const lowerCase = text.toLowerCase();
  const at = wordsOf(query)
    .filter(({ word }) => !isWeak(word))
    .toSorted((a, b) => b.word.length - a.word.length)
    .slice(0, 10)
    .map(({ word }) => lowerCase.indexOf(word.slice(0, 6)))
    .find((index) => index !== -1);
  const start = Math.max(0, (at ?? 0) - Math.floor(length / 4));
  return (
    (start > 0 ? "…" : "") + abridged(text.slice(start, start + length + 1).toWellFormed(), length)
  );
}
