import type { ReactElement } from "react";
import { useKnownQuestions } from "../../lib/answering/known-questions.ts";
import { outbox } from "../../lib/answering/outbox.ts";
import { useClock } from "../../lib/clock.ts";
import type { Step } from "../../lib/morning-steps.ts";
import { StatusBar } from "./status-bar.tsx";
import { type AnsweredQuestion, isUndoable } from "./use-recent-answers.ts";
import { useSelection } from "./use-selection.ts";

/** The inbox's status bar on any other page, for as long as an answer is unsent or can be undone. With `step`, an undo stays in the morning. */
export function AnswersUnderWay({
  step,
  project,
}: {
  step?: Step;
  project?: string;
}): ReactElement | null {
  const { select } = useSelection({ project }, step);
  const now = useClock();
  const unsent = outbox.use();
  const held = [...useKnownQuestions().values()]
    .filter(
      (question): question is AnsweredQuestion =>
        question.answer !== null && isUndoable(question.answer, now) && !unsent[question.id],
    )
    .toSorted((a, b) => Date.parse(b.answer.createdAt) - Date.parse(a.answer.createdAt));
  if (held.length + Object.keys(unsent).length === 0) return null;
  return <StatusBar recent={held} hasRuleKey={false} onUndone={select} />;
}
