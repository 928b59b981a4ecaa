import { type Question, ranksAsBlocking } from "./answering/question.ts";

/** All that can need a person, in order of effect. */
export const steps = [
  "blocking",
  "reviews",
  "questions",
  "changesets",
  "assumptions",
  "land",
] as const;

export type Step = (typeof steps)[number];

export function stepOf(question: Question): Step {
  if (question.purpose === "REVIEW") return "reviews";
  return ranksAsBlocking(question) ? "blocking" : "questions";
}
