import type { Queries } from "@cuebox/db/database";
import type { Match } from "../../base/retrieval.ts";
import { score } from "./score.ts";
import { stemsOf } from "./stems.ts";
import { isWeak, wordsOf } from "./words.ts";

/** By text. One question after another is compared with much the same texts. */
const lately = new Map<string, string[]>();
const mostKept = 2000;

async function termsOf(queries: Queries, texts: string[]): Promise<string[][]> {
  if (lately.size > mostKept) lately.clear();
  const found = texts.map((text) => ({ text, terms: lately.get(text) }));
  const worded = found.map(({ text, terms }) => (terms ? [] : wordsOf(text)));
  const stemmed = await stemsOf(queries, worded.flat());
  return found.map(({ text, terms }, index) => {
    const own = terms ?? [
      ...new Set(worded[index]?.flatMap(({ word }) => stemmed.get(word) ?? [])),
    ];
    lately.set(text, own);
    return own;
  });
}

/** Scores a few short texts that are in no index, as a search would. The closest comes first. */
export async function compareTexts(
  queries: Queries,
  query: string,
  texts: { id: string; text: string }[],
): Promise<Match[]> {
  if (texts.length === 0) return [];
  const [wanted = [], ...others] = await termsOf(queries, [
    query,
    ...texts.map(({ text }) => text),
  ]);
  const counts = new Map<string, number>();
  for (const term of others.flat()) counts.set(term, (counts.get(term) ?? 0) + 1);

  const terms = wanted.map((term) => ({ term, texts: counts.get(term) ?? 0, guessed: false }));
  return texts
    .map(({ id }, index) => ({ id, headTerms: others[index] ?? [], inBody: null, likeness: 0 }))
    .filter(({ headTerms }) => headTerms.some((term) => wanted.includes(term) && !isWeak(term)))
    .map((candidate) => score(candidate, terms, counts, texts.length))
    .toSorted((a, b) => b.rank - a.rank);
}
