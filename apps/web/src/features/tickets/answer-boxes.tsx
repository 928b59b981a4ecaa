import { graphql } from "@cuebox/client/graphql";
import type { ReactElement } from "react";
import { useQuery } from "urql";
import { useSession } from "../../api/session.ts";
import {
  type AnswerParts,
  answerText,
  type Draft,
  drafts,
  editDraft,
  partsOf,
  toggled,
  withoutImageNotes,
} from "../../lib/answering/drafts.ts";
import { writtenComments } from "../../lib/answering/line-comments.ts";
import { outbox, useLastAnswered } from "../../lib/answering/outbox.ts";
import { giveAnswer } from "../../lib/answering/sender.ts";
import { useCarriedDraft } from "../../lib/answering/use-carried-draft.ts";
import { formatCount } from "../../lib/format.ts";
import { useAction } from "../../lib/keys/use-action.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { useIsBusy } from "../../lib/use-is-busy.ts";
import { AllowEditor, withEditedOffer } from "../../ui/allow-editor.tsx";
import { AttachButton, AttachedImages, useAttaching } from "../../ui/attached-images.tsx";
import { Badge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import { CommentList } from "../../ui/diff/comment-list.tsx";
import { confirmDroppedComments } from "../../ui/dropped-comments.ts";
import { illustrationFields, Images } from "../../ui/images.tsx";
import { KeyHint } from "../../ui/keys.tsx";
import { Markdown } from "../../ui/markdown.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Section } from "../../ui/page.tsx";
import { permissionFields, PermissionRequest } from "../../ui/permission-request.tsx";
import { Suggestions } from "../../ui/suggestions.tsx";
import type { Question } from "./ticket-questions.tsx";

const contextQuery = graphql(
  `
    query QuestionContext($id: ID!) {
      question(id: $id) {
        id
        context
        ...IllustrationFields
        permission {
          ...PermissionFields
        }
      }
    }
  `,
  [illustrationFields, permissionFields],
);

function textOf(question: Question, draft: Draft | undefined): string {
  const parts = partsOf(question, draft);
  return parts ? answerText(parts) : "";
}

/** The agent went ahead on the recommendation, and this says something else. */
function corrects({ blocking, recommendedAnswer }: Question, parts: AnswerParts): boolean {
  return (
    !blocking &&
    !parts.action &&
    answerText(parts).toLowerCase() !== recommendedAnswer?.trim().toLowerCase()
  );
}

/** The open questions, and any closed one whose draft would otherwise vanish. */
export function AnswerBoxes({
  questions,
  commit,
}: {
  questions: Question[];
  /** The one on the screen, which a verdict names. */
  commit: string | null;
}): ReactElement | null {
  const all = drafts.use();
  const unsent = outbox.use();
  const { viewer } = useSession();
  // A draft on a withdrawn review moves on only once its writer has left the field.
  const isTyping = useIsBusy(questions.some(({ id, status }) => status !== "OPEN" && id in all));
  useCarriedDraft(isTyping ? undefined : questions);
  const shown = questions
    .filter(({ id }) => !unsent[id]?.answer)
    .filter(
      (question) =>
        question.status === "OPEN" ||
        (all[question.id] &&
          textOf(question, all[question.id]) !==
            (question.answer && withoutImageNotes(question.answer.text))),
    )
    // An approval is refused while another blocking question is open, so it goes last.
    .toSorted(
      (a, b) =>
        Number(a.purpose !== null) - Number(b.purpose !== null) ||
        Number(b.blocking) - Number(a.blocking),
    );
  const drafted = shown.flatMap((question) => {
    const draft = all[question.id];
    const parts =
      question.status === "OPEN" && draft?.prompt === question.prompt && partsOf(question, draft);
    return parts ? [{ question, parts }] : [];
  });
  const correction = drafted.find(({ question, parts }) => corrects(question, parts));
  const voided =
    correction &&
    drafted.find(
      ({ question, parts }) =>
        question.purpose === "REVIEW" && parts.action === question.suggestedAnswers[0]?.label,
    );
  const answers = drafted.filter((each) => each !== voided);

  function send(): void {
    const dropped = answers.flatMap(({ question, parts }) =>
      parts.comments ? [] : writtenComments(all[question.id]?.comments),
    );
    confirmDroppedComments(dropped.length, giveAll);
  }

  function giveAll(): void {
    const given: string[] = [];
    // What frees the agent goes last, so that it wakes to all of them.
    const inOrder = answers.toSorted(
      (a, b) => Number(a.question.blocking) - Number(b.question.blocking),
    );
    for (const { question, parts } of inOrder)
      given.push(
        giveAnswer(question, parts, viewer.undoSeconds, {
          after: [...given],
          commit: question.purpose === "REVIEW" ? commit : undefined,
        }),
      );
    if (given.length > 0) useLastAnswered.setState(given, true);
  }

  useAction("sendAnswer", send);

  if (shown.length === 0) return null;
  const open = shown.filter(({ status }) => status === "OPEN");
  return (
    <Section title={open.length > 0 ? "Open questions" : "Drafts that were not sent"}>
      {shown.map((question) => (
        <AnswerBox key={question.id} question={question} draft={all[question.id]} />
      ))}
      {voided && (
        <Notice>
          Your answer to {correction.question.key} differs from what the work was built on, so the
          ticket goes back for revision. The approval will not be sent.
        </Notice>
      )}
      {open.some(({ canAnswer }) => canAnswer) && (
        <div className="flex items-center gap-3">
          <Button variant="primary" disabled={answers.length === 0} onClick={send}>
            {answers.length === 0
              ? "Send answers"
              : `Send ${formatCount(answers.length, "answer")}`}
          </Button>
          {answers.length > 0 && <KeyHint action="sendAnswer" />}
        </div>
      )}
    </Section>
  );
}

function AnswerBox({
  question,
  draft,
}: {
  question: Question;
  draft: Draft | undefined;
}): ReactElement {
  const { id, key, prompt, status, blocking, alreadyBuiltOn, suggestedAnswers } = question;
  const [{ data }] = useQuery({ query: contextQuery, variables: { id } });
  const permission = data?.question?.permission;
  const picks = draft?.picks ?? [];
  const attaching = useAttaching(question, question.canAnswer);
  const edit = (change: Partial<Draft>): void => editDraft(question, { ...change, prompt });

  function toggle(label: string | null | undefined): void {
    if (!label) return;
    edit({ picks: toggled(question, picks, label) });
  }

  return (
    <fieldset
      aria-label={key}
      data-answers
      {...attaching.dropZone}
      className="min-w-0 space-y-2 rounded-xl border border-line bg-dock p-3 md:p-4"
    >
      <div className="flex items-start gap-2">
        <span className="shrink-0 text-base text-muted">{key}</span>
        <h3 className="mr-auto min-w-0 text-base font-semibold whitespace-pre-wrap">
          {stripControlCodes(permission?.heading ?? prompt)}
        </h3>
        {status === "OPEN" &&
          (alreadyBuiltOn ? (
            <Badge>Already built on</Badge>
          ) : (
            blocking && <Badge tone="blocking">Blocking</Badge>
          ))}
      </div>
      {permission && <PermissionRequest {...permission} />}
      {!permission && data?.question?.context && (
        <div className="[&_.markdown]:text-sm">
          <Markdown text={data.question.context} />
        </div>
      )}
      <Images images={data?.question?.images} />
      {question.takenBackNote && (
        <Notice>Cuebox took an answer back: {question.takenBackNote}.</Notice>
      )}
      {status !== "OPEN" && (
        <Notice>
          This question was {status.toLowerCase()}. Your draft is kept.{" "}
          <button type="button" className="link" onClick={() => drafts.set(id, undefined)}>
            Discard it
          </button>
        </Notice>
      )}
      {/* The diff shows only the comments of an open review. */}
      {status !== "OPEN" && <CommentList comments={writtenComments(draft?.comments)} />}
      {status === "OPEN" && draft && draft.prompt !== prompt && (
        <Notice>
          The agent changed this question, so your draft is held back.{" "}
          <button type="button" className="link" onClick={() => edit({})}>
            It still fits
          </button>
        </Notice>
      )}
      <Suggestions
        question={withEditedOffer(question, draft)}
        illustrations={data?.question}
        picks={
          picks.length === 0 && (draft?.text || draft?.comments || draft?.images)
            ? suggestedAnswers.flatMap(({ label, needsWords }) => (needsWords ? label : []))
            : picks
        }
        onlyTicks
        disabled={!question.canAnswer}
        onPick={(_, index) => toggle(suggestedAnswers[index]?.label)}
        onAccept={() => toggle(question.recommendedAnswer)}
      />
      {permission && status === "OPEN" && (
        <AllowEditor question={question} permission={permission} />
      )}
      <AttachedImages {...attaching} />
      {question.canAnswer && (
        <div className="flex items-end gap-1">
          <textarea
            aria-label={`Your answer to ${key}`}
            placeholder={question.purpose ? "Your comments…" : "Your own words…"}
            rows={1}
            className="field block field-sizing-content max-h-60 w-full resize-none py-1.5"
            value={draft?.text ?? ""}
            onChange={(event) => edit({ text: event.target.value })}
            onPaste={attaching.onPaste}
          />
          <AttachButton add={attaching.add} />
        </div>
      )}
    </fieldset>
  );
}
