import type { ReactElement, ReactNode } from "react";
import { useSession } from "../../api/session.ts";
import { outbox, useLastAnswered } from "../../lib/answering/outbox.ts";
import { EmptyState } from "../../ui/page.tsx";
import { Answering } from "./answering.tsx";
import { ClearedInbox } from "./cleared-inbox.tsx";
import type { Filters } from "./filters.ts";
import { QueueList } from "./queue-list.tsx";
import { StalledAnswers } from "./stalled-answers.tsx";
import { useQueue } from "./use-queue.ts";
import type { AnsweredQuestion } from "./use-recent-answers.ts";
import { useSelection } from "./use-selection.ts";

interface InboxProps {
  filters: Filters;
  /** What has happened, for when nothing is left to answer. */
  news: ReactNode;
  /** Shown while nothing has been asked or answered. */
  welcome: ReactNode;
}

export function Inbox({ filters, news, welcome }: InboxProps): ReactElement {
  const selection = useSelection(filters);
  const queue = useQueue(filters);
  const { hasQuestions } = useSession().viewer;
  const unsentCount = outbox.use((all) => Object.keys(all).length);
  const lastAnswered = useLastAnswered();

  function whenCleared(recent: AnsweredQuestion[]): ReactNode {
    if (filters.q || filters.show)
      return (
        <EmptyState isPage title="No question matches">
          Change the search or the filter.
        </EmptyState>
      );
    const isUnused = recent.length + unsentCount === 0 && !lastAnswered;
    if (isUnused && !filters.project && !hasQuestions) return welcome;
    return (
      <ClearedInbox
        recent={recent}
        unsentCount={unsentCount}
        arrivedCount={queue.questions.length}
        news={news}
      />
    );
  }

  return (
    <>
      <Answering
        queue={queue}
        selection={selection}
        renderList={(ticks, onOpen) => (
          <QueueList
            queue={queue}
            filters={filters}
            ticks={ticks}
            openId={selection.id}
            onOpen={onOpen}
          />
        )}
        whenCleared={whenCleared}
      />
      <StalledAnswers />
    </>
  );
}
