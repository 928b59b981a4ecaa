import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { Link } from "@tanstack/react-router";
import { lazy, type ReactElement, type ReactNode } from "react";
import { mutate } from "../api/client.ts";
import { withoutImageNotes } from "../lib/answering/drafts.ts";
import { formatEnum } from "../lib/format.ts";
import { markControlCodes, stripControlCodes } from "../lib/readable-text.ts";
import { formDrafts, useEditor } from "../lib/use-edits.ts";
import { Badge } from "./badge.tsx";
import { imageFields, Images } from "./images.tsx";
import { BoundKey } from "./keys.tsx";
import { Notice } from "./notice.tsx";
import { Optional } from "./optional.tsx";
import { StandingButton } from "./standing-button.tsx";
import { TextForm } from "./text-form.tsx";
import { TimeAgo } from "./time-ago.tsx";

const Recall = lazy(async () => ({ default: (await import("./recall.tsx")).Recall }));

export const answerFields = graphql(
  `
    fragment AnswerFields on Answer {
      id
      text
      action
      picks
      words
      allows
      comments {
        path
        line
        side
        quote
        text
      }
      images {
        ...ImageFields
      }
      twinCount
      overruled
      byPlanner
      byRule
      bareText
      standing
      receipt
      receiptNote
      releaseAt
      canUndo
      replaces
      afterReport
      createdAt
      author {
        id
        name
      }
      decision {
        id
      }
    }
  `,
  [imageFields],
);

export type Answer = ResultOf<typeof answerFields>;

const receiptTones = {
  HELD: "accent",
  WAITING: "neutral",
  DELIVERED: "good",
  NOT_NEEDED: "quiet",
} as const;

const amendMutation = graphql(`
  mutation QuestionAnswerAmend($input: QuestionAnswerAmendInput!) {
    questionAnswerAmend(input: $input) {
      id
    }
  }
`);

/** The receipt's note, for a place that has just said "delivered". */
export function receiptDetail({ receiptNote }: Answer): string {
  return receiptNote.replace(/^Delivered /, "");
}

interface AnswerCardProps {
  answer: Answer;
  question: { id: string; revision: number; purpose: string | null; canAnswer: boolean };
  /** The key for "no" amends it. */
  hasKeys?: boolean;
  /** More controls. */
  children?: ReactNode;
}

/** An answer with its receipt: who gave it, whether the agent has it, and that it is on record. */
export function AnswerCard({ answer, question, hasKeys, children }: AnswerCardProps): ReactElement {
  const draft = `amend:${question.id}`;
  const editor = useEditor(draft);
  const hasDraft = formDrafts.use((all) => draft in all);
  const isAction = question.purpose !== null && question.purpose !== "REJECTED_ASSUMPTION";

  const canAmend = question.canAnswer && answer.receipt !== "HELD" && !isAction;
  const author = answer.byRule
    ? "A standing rule"
    : answer.byPlanner
      ? "The planner"
      : (answer.author?.name ?? "Someone");
  return (
    <div className="space-y-1.5 rounded-lg border border-line px-3 py-2.5">
      <p className="max-h-60 overflow-y-auto font-medium whitespace-pre-wrap">
        {stripControlCodes(withoutImageNotes(answer.text, "").trimEnd())}
      </p>
      <Images images={answer.images} height="max-h-40" className="max-w-md" />
      {answer.allows.length > 0 && (
        <p className="line-clamp-3 space-x-1.5 text-xs leading-5 text-muted">
          <span>Allows</span>{" "}
          {answer.allows.map((entry) => (
            <code key={entry}>{markControlCodes(entry)}</code>
          ))}
        </p>
      )}
      {answer.replaces && (
        <p className="line-clamp-2 text-xs text-muted">
          In place of: {stripControlCodes(withoutImageNotes(answer.replaces))}
        </p>
      )}
      <p className="text-xs leading-5 text-muted">
        <span className="mr-1">
          <Badge tone={receiptTones[answer.receipt]}>{formatEnum(answer.receipt)}</Badge>
        </span>{" "}
        {receiptDetail(answer)}
      </p>
      {answer.overruled && (
        <Notice>This approval did not count, because the ticket had left review.</Notice>
      )}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-xs text-muted">
        <span>
          {author} answered <TimeAgo time={answer.createdAt} />
        </span>
        {answer.decision && (
          <Link to="/knowledge/$entryId" params={{ entryId: answer.decision.id }} className="link">
            {answer.byRule ? "The rule" : "Stored as a decision"}
          </Link>
        )}
        {canAmend && !editor.isOpen && (
          <span className="flex items-center gap-1.5">
            <button type="button" className="link" onClick={editor.open}>
              {answer.byPlanner ? "Overrule" : "Amend"}
            </button>
            {hasDraft && <span className="text-accent">draft</span>}
            {hasKeys && <BoundKey action="reject" onPress={editor.open} />}
          </span>
        )}
        {question.canAnswer && !isAction && !answer.byRule && (
          <StandingButton
            of="question"
            id={question.id}
            standing={answer.standing}
            hasKey={hasKeys}
          />
        )}
        {children}
        {answer.afterReport && <Badge tone="accent">Newer than the report</Badge>}
      </div>
      {answer.replaces && answer.decision && hasKeys && (
        <Optional>
          <Recall entry={answer.decision.id} canWrite={question.canAnswer} onlyOutdated />
        </Optional>
      )}
      {editor.isOpen && (
        <TextForm
          label="The amended answer"
          draft={draft}
          saved={answer.bareText}
          takesFocus={editor.wasAsked}
          submit="Send the correction"
          onSubmit={(text) =>
            mutate(amendMutation, {
              input: { question: question.id, text, revision: question.revision },
            })
          }
          onClose={editor.close}
        />
      )}
    </div>
  );
}
