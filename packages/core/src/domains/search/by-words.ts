import type { Retrieval } from "../../base/retrieval.ts";
import { compareTexts } from "./compare-texts.ts";
import { findMatches } from "./find-matches.ts";
import { indexInSteps } from "./index-in-steps.ts";
import { indexTexts, unindexTexts } from "./index-texts.ts";

/** Finds texts by the words that they share with the query. */
export const byWords = {
  add: indexTexts,
  remove: unindexTexts,
  replace: indexInSteps,
  find: findMatches,
  compare: compareTexts,
} satisfies Partial<Retrieval>;
