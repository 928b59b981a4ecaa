import { lazy, type ReactElement, useState } from "react";
import { drafts } from "../../lib/answering/drafts.ts";
import { freshest, useKnownQuestions } from "../../lib/answering/known-questions.ts";
import { outbox } from "../../lib/answering/outbox.ts";
import { type Question, standsFor, wordingOf } from "../../lib/answering/question.ts";
import { Optional } from "../../ui/optional.tsx";
import { AnswerDock } from "./answer-dock.tsx";
import { QuestionBody } from "./question-body.tsx";
import { RelatedDecisions } from "./related-decisions.tsx";
import { SimilarQuestions } from "./similar-questions.tsx";
import { useAids } from "./use-aids.ts";
import type { QuestionContext } from "./use-question-context.ts";
import { useShownWork } from "./use-shown-work.ts";
import { useUnread } from "./use-unread.ts";

const Review = lazy(async () => ({ default: (await import("./review/review.tsx")).Review }));

const TicketDocuments = lazy(async () => ({
  default: (await import("../../ui/documents/ticket-documents.tsx")).TicketDocuments,
}));

interface OpenQuestionProps {
  question: Question;
  context: QuestionContext;
  onAnswered: (ids: string[]) => void;
}

export function OpenQuestion({ question, context, onAnswered }: OpenQuestionProps): ReactElement {
  const aids = useAids(question);
  const [ticked, setTicked] = useState<string[]>([]);
  const known = useKnownQuestions();
  const unsent = outbox.use();
  const withDraft = drafts.use((all) =>
    (aids?.similar ?? []).flatMap(({ id }) => (id in all ? id : [])).join(" "),
  );
  const [work, showWork] = useShownWork();
  useUnread(question);

  // One that was closed or reworded since it was listed drops out, and its tick with it.
  const similar = (aids?.similar ?? []).flatMap((listed) => {
    const now = freshest(listed, known);
    const isAsListed = now.status === "OPEN" && wordingOf(now) === wordingOf(listed);
    return isAsListed && !unsent[now.id] && !standsFor(question, now.id) ? [now] : [];
  });

  // A draft means that its writer has something else in mind for that one.
  const free = similar.filter(({ id }) => !withDraft.includes(id));
  const dock = (
    <AnswerDock
      question={question}
      permission={context === "unavailable" ? null : context.permission}
      illustrations={context === "unavailable" ? null : context.illustrations}
      others={free.filter(({ id }) => ticked.includes(id))}
      settledBy={aids?.settledBy ?? null}
      work={question.purpose === "REVIEW" ? work : null}
      onAnswered={onAnswered}
    />
  );

  const subject = (
    <Optional onFail={() => showWork(null)}>
      {question.purpose === "REVIEW" && <Review question={question} onShown={showWork} />}
      {question.purpose === "PLAN_CONFLICT" && <TicketDocuments ticketKey={question.ticket.key} />}
    </Optional>
  );

  return (
    <QuestionBody question={question} context={context} subject={subject} dock={dock}>
      <RelatedDecisions
        question={question}
        decisions={aids?.relatedDecisions}
        settlingId={aids?.settledBy?.id}
      />
      {similar.length > 0 && (
        <SimilarQuestions
          question={question}
          similar={similar}
          free={free}
          ticked={ticked}
          onTick={setTicked}
        />
      )}
    </QuestionBody>
  );
}
