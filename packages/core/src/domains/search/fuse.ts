import type { Match } from "../../base/retrieval.ts";
import { cosineOf, type Neighbour } from "./vector-index.ts";

const weights = { words: 0.12, typos: 4, crowding: 0.4, repetition: 0.12 };
/** How many of the nearest texts a ranking needs. */
export const crowdSize = 60;
const closestInCrowd = 10;
/** Only this many of the best are compared with the other texts. */
const finalists = 15;

const noWords = { closeness: 0, coverage: 0, sharedTerms: 0, misspelt: 0, rank: 0 };
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const bestFirst = (a: Match, b: Match): number => b.rank - a.rank || (a.id < b.id ? 1 : -1);

/** The model misreads a misspelt word, so the more of those a query has, the more its words count. */
const forTypos = ({ misspelt, rank }: Pick<Match, "misspelt" | "rank">): number =>
  weights.typos * misspelt * rank;

type Candidate = Match & { neighbour: Neighbour };

/** A text that is close to many others is close to most queries too, so its cosine says less. */
function crowdingOf({ neighbour }: Candidate, crowd: Candidate[]): number {
  const cosines = crowd
    .filter(({ id }) => id !== neighbour.id)
    .map((other) => cosineOf(neighbour.point, other.neighbour.point))
    .toSorted((a, b) => b - a);
  return sum(cosines.slice(0, closestInCrowd)) / closestInCrowd;
}

/** A text that says what a better one says adds little to a short list. */
function repetitionOf({ neighbour }: Candidate, better: Candidate[], baseline: number): number {
  const cosines = better.map((other) => cosineOf(neighbour.point, other.neighbour.point));
  return Math.max(baseline, ...cosines);
}

/** Only differences from the mean count, so that the ranks can be compared with those of other texts. */
function penalise(
  ranked: Candidate[],
  penaltyOf: (one: Candidate, place: number) => number,
): Candidate[] {
  const penalties = ranked.slice(0, finalists).map(penaltyOf);
  const mean = sum(penalties) / penalties.length;
  return ranked
    .map((one, place) => ({ ...one, rank: one.rank - ((penalties[place] ?? mean) - mean) }))
    .toSorted(bestFirst);
}

/** One ranking of what words found and what lies near in meaning. `baseline` is the model's. */
export function fuse(byWords: Match[], neighbours: Neighbour[], baseline: number): Match[] {
  const range = 1 - baseline;
  const wordsOf = new Map(byWords.map((match) => [match.id, match]));
  const scored = neighbours
    .map((neighbour): Candidate => {
      const { id, cosine } = neighbour;
      const words = wordsOf.get(id) ?? noWords;
      // A text that has every word of the query is about it, even if the model knows none of them.
      const likeness = Math.max((cosine - baseline) / range, 0.55 * words.coverage ** 2);
      const meaning = likeness + weights.words * words.closeness;
      return { ...words, id, neighbour, meaning, rank: meaning + forTypos(words) };
    })
    .toSorted(bestFirst);
  const crowd = scored.slice(0, crowdSize);
  const thinned = penalise(scored, (one) => (weights.crowding * crowdingOf(one, crowd)) / range);
  const varied = penalise(
    thinned,
    (one, place) =>
      (weights.repetition * repetitionOf(one, thinned.slice(0, place), baseline)) / range,
  );

  // A text with no vector is given the cosine that is usual for its closeness in words.
  const embedded = new Set(neighbours.map(({ id }) => id));
  const others = byWords
    .filter(({ id }) => !embedded.has(id))
    .map((match) => ({
      ...match,
      rank: 0.3 + (0.6 + weights.words) * match.closeness + forTypos(match),
    }));
  return [...varied, ...others].toSorted(bestFirst);
}
