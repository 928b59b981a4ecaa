import type { Queries } from "@cuebox/db/database";
import type { Match } from "../../base/retrieval.ts";
import { headWeight } from "./index-texts.ts";
import { score } from "./score.ts";
import { stemsOf } from "./stems.ts";
import { wordsOf } from "./words.ts";

/** Scores a few short texts that are in no index, as a search would. The closest comes first. */
export async function compareTexts(
  queries: Queries,
  query: string,
  texts: { id: string; text: string }[],
): Promise<Match[]> {
  if (texts.length === 0) return [];
  const worded = [query, ...texts.map(({ text }) => text)].map(wordsOf);
  const stemmed = await stemsOf(queries, worded.flat());
  const [wanted = [], ...others] = worded.map((words) => [
    ...new Set(words.flatMap(({ word }) => stemmed.get(word) ?? [])),
  ]);
  const counts = new Map<string, number>();
  for (const term of others.flat()) counts.set(term, (counts.get(term) ?? 0) + 1);

  const terms = wanted.map((term) => ({ term, texts: counts.get(term) ?? 0, guessed: false }));
  return texts
    .map(({ id }, index) => {
      const own = others[index] ?? [];
      const weights = own.map((term): [string, number] => [term, headWeight]);
      const head = own.map((term): [string, number] => [term, counts.get(term) ?? 0]);
      return score({ id, weights, head, likeness: 0 }, terms, texts.length);
    })
    .filter(({ sharedTerms }) => sharedTerms > 0)
    .toSorted((a, b) => b.rank - a.rank);
}
