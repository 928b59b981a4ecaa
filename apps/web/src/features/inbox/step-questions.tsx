import type { ReactElement, ReactNode } from "react";
import { standsFor } from "../../lib/answering/question.ts";
import { useAction } from "../../lib/keys/use-action.ts";
import { type Step, stepOf } from "../../lib/morning-steps.ts";
import { PaneHeader } from "../../ui/page.tsx";
import { Answering } from "./answering.tsx";
import { QueueRow } from "./queue-row.tsx";
import { TicksBar } from "./ticks-bar.tsx";
import type { Queue } from "./use-queue.ts";
import { useSelection } from "./use-selection.ts";

interface StepQuestionsProps {
  step: Step;
  title: string;
  project: string | undefined;
  /** The questions of all steps. */
  queue: Queue;
  whenEmpty: ReactNode;
}

/** The inbox, with only the questions of one step of the morning. */
export function StepQuestions({
  step,
  title,
  project,
  queue,
  whenEmpty,
}: StepQuestionsProps): ReactElement {
  const selection = useSelection({ project }, step);
  const questions = queue.questions.filter((question) => stepOf(question) === step);
  // After Back, or an answer from elsewhere, a closed question may be all that the step shows.
  useAction("next", () => selection.select(undefined), questions.length === 0 && !!selection.id);
  // It never turns the page: later questions move up as these are answered.
  const page = queue.page && { ...queue.page, pageInfo: { hasNextPage: false, endCursor: null } };
  return (
    <Answering
      queue={{ ...queue, questions, page }}
      selection={selection}
      whenCleared={() => selection.isOnInbox && questions.length === 0 && whenEmpty}
      renderList={(ticks, onOpen) => (
        <>
          <PaneHeader>
            <p className="font-semibold first-letter:uppercase">{title}</p>
          </PaneHeader>
          <ul aria-label={title} className="min-h-0 flex-1 overflow-y-auto">
            {questions.map((question) => (
              <QueueRow
                key={question.id}
                question={question}
                step={step}
                isTicked={ticks.selected.includes(question)}
                onTick={ticks.toggle}
                isOpen={standsFor(question, selection.id)}
                onOpen={onOpen}
              />
            ))}
          </ul>
          <TicksBar ticks={ticks} />
        </>
      )}
    />
  );
}
