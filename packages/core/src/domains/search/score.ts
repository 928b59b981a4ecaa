import type { Match } from "../../base/retrieval.ts";
import { headWeight } from "./index-texts.ts";
import type { QueryTerm } from "./look-up-terms.ts";
import { isWeak } from "./words.ts";

export interface Candidate {
  id: string;
  headTerms: string[];
  /** The weight of each term of the query that only its body has. */
  inBody: [term: string, weight: number | null][] | null;
  /** The share of trigrams that its head has in common with the query. */
  likeness: number;
}

// With few texts, counts say little about which words are rare.
const assumedTexts = 20;

export function rarity(term: string, texts: number, total: number): number {
  return Math.log((total + assumedTexts) / Math.max(1, texts)) * (isWeak(term) ? 0.35 : 1);
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

/** `counts` says how many of the `total` texts have each term of the candidate's head. */
export function score(
  candidate: Candidate,
  query: QueryTerm[],
  counts: Map<string, number>,
  total: number,
): Match {
  const weights = new Map(candidate.inBody);
  for (const term of candidate.headTerms) weights.set(term, headWeight);
  const terms = query.map(({ term, texts, guessed }) => ({
    term,
    worth: rarity(term, texts, total) ** 2,
    weight: (weights.get(term) ?? 0) / headWeight,
    trust: guessed ? 0.7 : 1,
  }));
  const shared = terms.filter(({ weight }) => weight > 0);
  const queryWorth = sum(terms.map(({ worth }) => worth));
  // The rest of the body is left out, so that a thorough answer does not hide its question.
  const textWorth =
    sum(candidate.headTerms.map((term) => rarity(term, counts.get(term) ?? 0, total) ** 2)) +
    sum(shared.map(({ worth, weight }) => (weight < 1 ? worth * weight ** 2 : 0)));
  const product = sum(shared.map(({ worth, weight, trust }) => worth * weight * trust));
  const closeness = product / Math.sqrt(queryWorth * textWorth);
  return {
    id: candidate.id,
    closeness,
    coverage: sum(shared.map(({ worth }) => worth)) / queryWorth,
    sharedTerms: shared.filter(({ term }) => !isWeak(term)).length,
    misspelt: sum(terms.map(({ worth, trust }) => (trust < 1 ? worth : 0))) / queryWorth,
    rank: closeness + candidate.likeness,
  };
}
