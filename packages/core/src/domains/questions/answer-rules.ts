import type { Presumption } from "@cuebox/db/generated/enums";
import { comparable } from "../../base/wording.ts";

export function isUndoable(
  answer: { releaseAt: Date; releasedAt: Date | null },
  now: Date,
): boolean {
  return answer.releasedAt === null && now < answer.releaseAt;
}

export interface Recommending {
  blocking: boolean;
  presumption?: Presumption | null;
  recommendedAnswer: string | null;
}

export function wentAhead({ blocking, presumption }: Recommending): boolean {
  return !blocking || presumption === "MADE";
}

/** The agent went ahead on exactly this, so nothing depends on its hearing it. */
export function confirmsRecommendation(question: Recommending, answer: string): boolean {
  const { recommendedAnswer } = question;
  return (
    wentAhead(question) &&
    recommendedAnswer !== null &&
    comparable(recommendedAnswer) === comparable(answer)
  );
}
