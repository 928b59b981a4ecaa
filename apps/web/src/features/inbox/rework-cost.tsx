import type { ReactElement } from "react";
import type { Question, Twin } from "../../lib/answering/question.ts";
import { formatCount } from "../../lib/format.ts";

const MOST_NAMED = 8;

/** What an answer sends back to its agents, where work has gone ahead of it. */
export function ReworkCost({
  question,
  ticked,
}: {
  question: Question;
  ticked: Twin[];
}): ReactElement | null {
  const keys = [...new Set(ticked.flatMap(({ reworks = [] }) => reworks.map(({ key }) => key)))];
  const isReview = question.purpose === "REVIEW";
  if (keys.length < (isReview ? 2 : 1)) return null;
  const named = keys.slice(0, MOST_NAMED).join(", ") + (keys.length > MOST_NAMED ? ", …" : "");
  return (
    <p className="text-muted">
      {isReview
        ? "Other work was built on this. Requesting changes"
        : "Work went ahead on the recommendation, and accepting it starts no run. Another answer"}{" "}
      reworks <strong className="font-medium text-ink">{formatCount(keys.length, "ticket")}</strong>
      : {named}
    </p>
  );
}
