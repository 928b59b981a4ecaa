import type { ReactElement } from "react";
import type { OutboxEntry } from "../../lib/answering/outbox.ts";
import type { Question } from "../../lib/answering/question.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { Notice } from "../../ui/notice.tsx";

interface DockNoticeProps {
  question: Question;
  unsent: OutboxEntry | undefined;
  /** The prompt as the viewer first met it, if the question has changed since. */
  changedFrom: string | undefined;
  hasDraft: boolean;
}

/** What has happened to the question that its answerer must know. */
export function DockNotice({
  question,
  unsent,
  changedFrom,
  hasDraft,
}: DockNoticeProps): ReactElement | null {
  const isApproved = question.answer?.action === question.suggestedAnswers[0]?.label;
  const hasNextRound = question.purpose === "REVIEW" && question.status !== "OPEN" && !isApproved;
  const kept = hasDraft && ` Your draft is kept${hasNextRound ? " for the next review" : ""}.`;
  if (unsent?.answer) {
    return (
      <Notice>
        <p className="line-clamp-4">
          Your answer has not reached the server yet: “{unsent.answer.text}”
        </p>
      </Notice>
    );
  }
  if (question.status === "WITHDRAWN") return <Notice>This question was withdrawn.{kept}</Notice>;
  if (question.answer && !unsent) {
    return <Notice>This question has been answered.{kept}</Notice>;
  }
  if (!question.canAnswer && !unsent)
    return <p className="text-muted">You can read this project, but not answer in it.</p>;
  if (changedFrom === undefined)
    return question.takenBackNote ? (
      <Notice>Cuebox took an answer back: {question.takenBackNote}.</Notice>
    ) : null;
  return (
    <Notice>
      The agent changed this question. Read it again before you answer.{kept}
      {changedFrom !== question.prompt && (
        <p className="line-clamp-2 text-muted">It was: {stripControlCodes(changedFrom)}</p>
      )}
    </Notice>
  );
}
