import { clsx } from "clsx";
import { type ReactElement, type ReactNode, useCallback, useState } from "react";
import { useLastAnswered } from "../../lib/answering/outbox.ts";
import { useIsBusy } from "../../lib/use-is-busy.ts";
import { Button } from "../../ui/button.tsx";
import { EmptyState, PaneHeader, Pending } from "../../ui/page.tsx";
import { OpenQuestion } from "./open-question.tsx";
import { QuestionHeader } from "./question-header.tsx";
import { StatusBar } from "./status-bar.tsx";
import { SubChat } from "./sub-chat.tsx";
import { useOpenQuestion } from "./use-open-question.ts";
import { useQuestionContext } from "./use-question-context.ts";
import type { Queue } from "./use-queue.ts";
import { type AnsweredQuestion, useRecentAnswers } from "./use-recent-answers.ts";
import type { Selection } from "./use-selection.ts";
import { useStepping } from "./use-stepping.ts";
import { useSubChat } from "./use-sub-chat.ts";
import { type Ticks, useTicks } from "./use-ticks.ts";
import { useTwinDrafts } from "./use-twin-drafts.ts";

interface AnsweringProps {
  queue: Queue;
  selection: Selection;
  /** The queue's pane. `onOpen` is for when one of its rows is chosen. */
  renderList: (ticks: Ticks, onOpen: () => void) => ReactNode;
  /** For when no question is open: none is left, or the user is too busy to be taken to one. */
  whenCleared: (recent: AnsweredQuestion[]) => ReactNode;
}

/** A queue, its open question and that one's sub-chat. */
export function Answering({
  queue,
  selection,
  renderList,
  whenCleared,
}: AnsweringProps): ReactElement {
  const recent = useRecentAnswers();
  const { question, error } = useOpenQuestion(selection.id, queue.questions);
  const context = useQuestionContext(selection.id, queue.questions);
  const isBusy = useIsBusy(!selection.id && queue.questions.length > 0);
  const openNext = useStepping(queue, selection, isBusy);
  const chat = useSubChat(question, queue.questions, selection.select);
  useTwinDrafts(queue.questions, selection.id);

  // A narrow screen has room for the queue or the question, not both.
  const [showsQueue, setShowsQueue] = useState(false);
  const showsChat = question && chat.isOpen;
  const hideQueue = useCallback(() => setShowsQueue(false), []);

  function onAnswered(ids: string[]): void {
    useLastAnswered.setState(ids, true);
    // On a narrow screen, the undo is beside the question.
    hideQueue();
    if (selection.id && ids.includes(selection.id)) openNext(ids);
  }

  const ticks = useTicks(queue.questions, selection.id, onAnswered);

  function content(): ReactNode {
    if (question && context) {
      return (
        <OpenQuestion
          key={question.id}
          question={question}
          context={context}
          onAnswered={onAnswered}
        />
      );
    }
    if (selection.id) {
      if (question !== null) return <Pending error={error} />;
      return (
        <EmptyState isPage title="No such question">
          The link is wrong, or leads to a project that you cannot read.
        </EmptyState>
      );
    }
    const isCleared =
      queue.page && (isBusy || (queue.questions.length === 0 && !queue.page.pageInfo.hasNextPage));
    if (!isCleared || !recent.answers) return <Pending error={queue.error ?? recent.error} />;
    return whenCleared(recent.answers);
  }

  return (
    <>
      {/* On a phone these hide the question, which holds the page's heading. */}
      {(showsQueue || showsChat) && <h1 className="sr-only md:hidden">Inbox</h1>}
      <div className="relative flex min-h-0 flex-1">
        <nav
          aria-label="Queue"
          className={clsx(
            "flex min-w-0 flex-col border-line max-md:flex-1 md:w-72 md:shrink-0 md:border-r xl:w-[21rem]",
            !showsQueue && "max-md:hidden",
            showsChat && "max-xl:hidden",
          )}
        >
          {renderList(ticks, hideQueue)}
          <Button className="m-2 md:hidden" onClick={hideQueue}>
            Close the queue
          </Button>
        </nav>
        <div
          className={clsx(
            "flex min-w-0 flex-1 flex-col",
            (showsQueue || showsChat) && "max-md:hidden",
          )}
        >
          <PaneHeader>
            <Button
              variant="quiet"
              className="-mr-1 -ml-3 md:hidden"
              onClick={() => setShowsQueue(true)}
            >
              ‹ Queue
            </Button>
            {question && (
              <QuestionHeader
                key={question.id}
                question={question}
                onChat={chat.isOpen ? undefined : chat.open}
                onSnoozed={openNext}
              />
            )}
          </PaneHeader>
          <div className="flex min-h-0 flex-1 flex-col">{content()}</div>
          <StatusBar
            recent={recent.answers ?? []}
            hasRuleKey={!question?.answer}
            onUndone={selection.select}
          />
        </div>
        {showsChat && <SubChat question={question} field={chat.field} onClose={chat.close} />}{" "}
      </div>
    </>
  );
}
