import { clsx } from "clsx";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { useSession } from "../../api/session.ts";
import {
  ALWAYS_ALLOW,
  type AnswerParts,
  answerText,
  drafts,
  editDraft,
  partsOf,
  recommendedChoice,
  toggled,
} from "../../lib/answering/drafts.ts";
import { writtenComments } from "../../lib/answering/line-comments.ts";
import { isAnsweredIn, outbox } from "../../lib/answering/outbox.ts";
import { labelOf, type Question } from "../../lib/answering/question.ts";
import { giveAnswer } from "../../lib/answering/sender.ts";
import { formatCount } from "../../lib/format.ts";
import { actions } from "../../lib/keys/actions.ts";
import { runAction, useAction } from "../../lib/keys/use-action.ts";
import { leavesField } from "../../lib/leaves-field.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { AllowEditor, withEditedOffer } from "../../ui/allow-editor.tsx";
import { AttachButton, AttachedImages, useAttaching } from "../../ui/attached-images.tsx";
import { Button } from "../../ui/button.tsx";
import { confirmDroppedComments } from "../../ui/dropped-comments.ts";
import type { Illustrations } from "../../ui/images.tsx";
import { KeyHint } from "../../ui/keys.tsx";
import type { Permission } from "../../ui/permission-request.tsx";
import { Suggestions } from "../../ui/suggestions.tsx";
import { DockNotice } from "./dock-notice.tsx";
import { putInEditor } from "./put-in-editor.ts";
import { ReworkCost } from "./rework-cost.tsx";
import { type Settling, SettlingDecision, useReplacing } from "./settling-decision.tsx";
import { TwinList } from "./twin-list.tsx";
import type { ShownWork } from "./use-shown-work.ts";
import { useTwins } from "./use-twins.ts";
import { useWordingGuard } from "./use-wording-guard.ts";

type Gesture = Pick<Event, "timeStamp">;

interface AnswerDockProps {
  question: Question;
  permission: Permission | null;
  illustrations: Illustrations | null;
  /** They get the same answer. */
  others: Question[];
  settledBy: Settling | null;
  /** Set on a review. */
  work: ShownWork | null;
  onAnswered: (ids: string[]) => void;
}

function placeholderFor({ purpose, multiSelect }: Question): string {
  if (purpose === "REVIEW") return "Say what should change…";
  if (purpose === "PERMISSION") return "Words that the agent reads only afterwards…";
  if (purpose) return "Add words, then pick an action…";
  return multiSelect ? "Add your own words…" : "Write your own answer…";
}

export function AnswerDock({
  question,
  permission,
  illustrations,
  others,
  settledBy,
  work,
  onAnswered,
}: AnswerDockProps): ReactElement {
  const { viewer } = useSession();
  const editor = useRef<HTMLTextAreaElement>(null);
  const draft = drafts.use((all) => all[question.id]);
  const unsent = outbox.use((all) => all[question.id]);
  const isSent = outbox.use((all) => isAnsweredIn(all, question.id));
  const twins = useTwins(question);
  const replacing = useReplacing(settledBy);
  const guard = useWordingGuard(question);
  const [firstPrompt] = useState(draft?.prompt ?? question.prompt);
  const [hasFocus, setHasFocus] = useState(false);

  const picks = draft?.picks ?? [];
  const labels = question.suggestedAnswers.map(({ label }) => label);
  const drafted = partsOf(question, draft);
  const commentCount = writtenComments(draft?.comments).length;
  const isAnswerable =
    !isSent && (unsent !== undefined || (question.status === "OPEN" && question.canAnswer));
  // Taking the editor from under a typist would turn the rest of their sentence into shortcuts.
  const hasEditor = isAnswerable || hasFocus || (draft !== undefined && !unsent);
  const attaching = useAttaching(question, isAnswerable);

  // A screenshot may be pasted without first going to the editor.
  useEffect(() => {
    function onPaste(event: ClipboardEvent): void {
      const field = document.activeElement?.closest(
        "input:not([type=checkbox]), textarea, [role=dialog]",
      );
      if (!editor.current?.offsetParent || (field && field !== editor.current)) return;
      attaching.onPaste(event);
      if (event.defaultPrevented) editor.current.focus();
    }
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  });

  function answer(gesture: Gesture, parts: AnswerParts | null, sent?: Settling): void {
    if (!parts || !isAnswerable || !guard.wasSeenBefore(gesture)) return;
    // On a narrow screen the queue or the chat may be in the question's place.
    if (!editor.current?.offsetParent) return;
    const isApproval = work !== null && parts.action === labels[0];
    if (isApproval && !work.wasSeenBefore(gesture)) return;
    confirmDroppedComments(isApproval ? commentCount : 0, () => send(gesture, parts, sent));
  }

  function send(gesture: Gesture, parts: AnswerParts, sent?: Settling): void {
    const [first, ...rest] = twins.take(gesture);
    if (!first) return;
    // Another question need not offer the same labels.
    const asWords = {
      action: null,
      picks: [],
      words: answerText({ ...parts, images: [] }),
      images: parts.images,
    };
    const decision = sent && { id: sent.id, version: sent.version };
    const given = others.map((other) =>
      giveAnswer(other, asWords, viewer.undoSeconds, { decision }),
    );
    // The server takes the twins' answers back with the first, so only that is named for the undo.
    const company = {
      twins: rest.map(({ id }) => id),
      supersedes: sent ? undefined : replacing.idAt(gesture),
      decision,
      commit: work?.commit,
    };
    // A twin may offer other entries than those on the screen.
    const offer =
      first !== question && parts.action === ALWAYS_ALLOW ? permission?.offer : undefined;
    const shown = {
      ...(first === question || question.purpose ? parts : asWords),
      allows: parts.allows ?? offer,
    };
    onAnswered([
      giveAnswer({ ...question, ...first }, shown, viewer.undoSeconds, company),
      ...given,
    ]);
  }

  /** Words and images are neither dropped nor sent unasked: the choice is ticked beside them. */
  function choose(gesture: Gesture, choice: string, ticks: boolean): void {
    if (!isAnswerable || !guard.wasSeenBefore(gesture)) return;
    const words = draft?.text.trim() ?? "";
    const hasWords = words !== "" && ![question.recommendedAnswer, ...labels].includes(words);
    if (question.purpose || (!ticks && !hasWords && !draft?.images)) {
      const parts = partsOf(question, { ...draft, picks: [choice], text: hasWords ? words : "" });
      if (parts) return answer(gesture, parts);
      editDraft(question, { picks: [choice] });
    } else {
      editDraft(question, { picks: toggled(question, picks, choice) });
    }
    if (!question.multiSelect) runAction(actions.writeAnswer);
  }

  function pick(gesture: Gesture, index: number): void {
    const picked = question.suggestedAnswers[index];
    if (picked && !picked.whyNotAllowed) choose(gesture, picked.label, question.multiSelect);
  }

  function accept(gesture: Gesture): void {
    const recommended = recommendedChoice(question);
    if (recommended && !(question.multiSelect && picks.includes(recommended)))
      choose(gesture, recommended, question.multiSelect && picks.length > 0);
  }

  useAction("pickSuggestion", pick);
  useAction("acceptRecommendation", accept, isAnswerable && question.recommendedAnswer !== null);
  useAction("sendAnswer", (event) => answer(event, drafted));

  useAction("writeAnswer", () => {
    editor.current?.focus();
    editor.current?.setSelectionRange(editor.current.value.length, editor.current.value.length);
  });
  // Until the diff is there to take this key, what is typed after it needs a field to go to.
  useAction("commentOnLine", () => runAction(actions.writeAnswer), work !== null);
  useAction("editSuggestion", (_event, index) =>
    putInEditor(question, question.suggestedAnswers[index]?.label),
  );

  return (
    <section
      aria-label="Answer"
      aria-busy={guard.isUnseen || work?.isUnseen === true}
      data-answers
      {...attaching.dropZone}
      className="sticky bottom-0 z-2 flex max-h-[62cqh] justify-center border-y border-line bg-dock"
    >
      <div className="flex w-full max-w-4xl flex-col gap-1.5 px-4 py-2.5 md:px-7 md:py-3.5">
        <DockNotice
          question={question}
          unsent={unsent}
          changedFrom={
            guard.hasChanged || firstPrompt !== question.prompt ? firstPrompt : undefined
          }
          hasDraft={draft !== undefined}
        />

        {isAnswerable && (
          <ReworkCost question={question} ticked={twins.all.filter(twins.isTicked)} />
        )}
        {isAnswerable && settledBy && (
          <SettlingDecision
            key={settledBy.id}
            decision={settledBy}
            hasDraft={drafted !== null}
            replacing={replacing}
            onSend={(gesture) =>
              answer(gesture, { action: null, picks: [], words: settledBy.gist }, settledBy)
            }
          />
        )}
        {isAnswerable && (
          <Suggestions
            question={withEditedOffer(question, draft)}
            illustrations={illustrations}
            picks={picks}
            isInRow={work !== null}
            disabled={guard.justChanged}
            onPick={pick}
            onAccept={accept}
          />
        )}
        {isAnswerable && permission && (
          <AllowEditor question={question} permission={permission} hasKey />
        )}
        {isAnswerable && commentCount > 0 && (
          <output className="text-xs font-medium text-accent">
            {formatCount(commentCount, "line comment")} will go with “{labels[1]}”.
          </output>
        )}
        {hasEditor && <AttachedImages {...attaching} />}
        {hasEditor && (
          <div
            className={clsx(
              "flex shrink-0 items-end gap-2.5 rounded-lg border bg-page p-1.5 pl-3",
              hasFocus ? "border-accent" : "border-line",
              draft?.text && "max-sm:flex-wrap max-sm:justify-end",
            )}
          >
            <KeyHint action="writeAnswer" className="mt-1.5 self-start max-sm:hidden" />
            <textarea
              ref={editor}
              rows={1}
              aria-label="Your answer"
              placeholder={placeholderFor(question)}
              className={clsx(
                "field-sizing-content max-h-[22dvh] min-w-0 flex-1 resize-none py-1.5 outline-none placeholder:truncate max-md:py-2.5 max-md:text-[1rem]",
                draft?.text && "max-sm:basis-full",
              )}
              value={draft?.text ?? ""}
              onChange={(event) => editDraft(question, { text: event.target.value })}
              onFocus={() => setHasFocus(true)}
              onBlur={(event) => leavesField(event) && setHasFocus(false)}
            />
            {isAnswerable ? (
              <>
                {(hasFocus || draft) && (
                  <KeyHint action="sendAnswer" className="mb-1.5 max-lg:hidden" />
                )}
                <AttachButton add={attaching.add} />
                <Button
                  variant="primary"
                  aria-label={question.purpose === "REVIEW" ? undefined : "Answer and resume"}
                  disabled={guard.justChanged}
                  onClick={(event) => (drafted ? answer(event, drafted) : editor.current?.focus())}
                >
                  {question.purpose === "REVIEW" ? (
                    picks[0] && picks[0] === labels[0] ? (
                      picks[0]
                    ) : (
                      "Send back"
                    )
                  ) : (
                    <span>
                      Answer<span className="max-sm:hidden"> and resume</span>
                    </span>
                  )}
                </Button>
              </>
            ) : (
              <Button onClick={() => drafts.set(question.id, undefined)}>Discard draft</Button>
            )}
          </div>
        )}
        {isAnswerable && <TwinList twins={twins} isPermission={question.purpose !== null} />}
        {isAnswerable && others.length > 0 && (
          <output className="max-h-28 shrink-0 overflow-y-auto">
            <span className="font-medium text-accent">Your answer also goes to</span>
            {others.map((other) => (
              <span key={other.id} className="line-clamp-2">
                <span className="text-muted">{labelOf(other)}</span>{" "}
                {stripControlCodes(other.prompt.slice(0, 600))}
              </span>
            ))}
          </output>
        )}
      </div>{" "}
    </section>
  );
}
