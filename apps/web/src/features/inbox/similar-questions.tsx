import { Link } from "@tanstack/react-router";
import type { ReactElement } from "react";
import { labelOf, type Question } from "../../lib/answering/question.ts";
import { useAction } from "../../lib/keys/use-action.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { KeyHint } from "../../ui/keys.tsx";
import { Fact } from "./fact.tsx";

interface SimilarQuestionsProps {
  question: Question;
  similar: Question[];
  /** Those of `similar` that have no draft. */
  free: Question[];
  ticked: string[];
  onTick: (ids: string[]) => void;
}

const choicesOf = ({ suggestedAnswers }: Question): string =>
  JSON.stringify(suggestedAnswers.map(({ label }) => label.toLowerCase()).toSorted());

export function SimilarQuestions({
  question,
  similar,
  free,
  ticked,
  onTick,
}: SimilarQuestionsProps): ReactElement {
  // One with other choices may well ask the opposite, so it is ticked only by hand.
  const ids = free
    .filter((other) => other.canAnswer && choicesOf(other) === choicesOf(question))
    .map(({ id }) => id);
  const areAllTicked = ids.every((id) => ticked.includes(id));
  const tickAll = (): void => onTick(areAllTicked ? [] : [...ticked, ...ids]);
  // With twins the key is theirs, and may mean "only this one".
  const hasKey = question.twins.length === 0;
  useAction("tickSimilar", tickAll, hasKey && ids.length > 0);

  return (
    <Fact term="Similar">
      {similar.map((other) => (
        <div key={other.id} className="flex items-start justify-between gap-3">
          <label className="flex min-w-0 cursor-pointer gap-2 max-md:min-h-10">
            <input
              type="checkbox"
              className="mt-0.5 size-4 shrink-0"
              disabled={!other.canAnswer || !free.includes(other)}
              checked={free.includes(other) && ticked.includes(other.id)}
              onChange={({ target }) =>
                onTick(
                  target.checked ? [...ticked, other.id] : ticked.filter((id) => id !== other.id),
                )
              }
            />
            <span className="line-clamp-3">{stripControlCodes(other.prompt.slice(0, 600))}</span>
          </label>
          <Link
            to="/inbox/$questionId"
            params={{ questionId: other.id }}
            search
            className="shrink-0 py-1 text-xs text-muted hover:underline"
          >
            {labelOf(other)}
            {!free.includes(other) && " · has a draft"}
          </Link>
        </div>
      ))}
      {ids.length > 0 && (
        <button
          type="button"
          className="flex min-h-6 items-center gap-1.5 font-medium text-accent"
          onClick={tickAll}
        >
          {areAllTicked ? "Answer only this one" : "Tick those with the same choices"}
          {hasKey && <KeyHint action="tickSimilar" />}
        </button>
      )}
    </Fact>
  );
}
