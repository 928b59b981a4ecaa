import type { Match } from "../../base/retrieval.ts";

/** Close enough for someone who is looking. */
export function isHit({ closeness, coverage, sharedTerms, meaning = 0 }: Match): boolean {
  return meaning >= 0.3 || coverage >= 0.5 || (sharedTerms > 0 && closeness >= 0.1);
}

/** Close enough to be shown unasked. One word in common is often chance. */
export function isRelated({ closeness, sharedTerms, meaning }: Match): boolean {
  const sharesWords = sharedTerms > 0 && closeness >= (sharedTerms > 1 ? 0.15 : 0.3);
  return meaning === undefined ? sharesWords : meaning >= (sharesWords ? 0.25 : 0.4);
}

/** Closer still, since one answer may be sent to all similar questions. */
export function isSimilar({ closeness, meaning = 0 }: Match): boolean {
  return closeness >= 0.4 || meaning >= 0.65;
}
