import { Link } from "@tanstack/react-router";
import { type ReactElement, useEffect } from "react";
import { useSession } from "../../api/session.ts";
import { textAsSent } from "../../lib/answering/drafts.ts";
import { useKnownQuestions } from "../../lib/answering/known-questions.ts";
import { failures, restoreDraft } from "../../lib/answering/outbox.ts";
import { labelOf } from "../../lib/answering/question.ts";
import { Button } from "../../ui/button.tsx";

/** Answers and undos that did not get through. They stay until they are put right or dismissed. */
export function FailedAnswers(): ReactElement | null {
  const failed = failures.use();
  const known = useKnownQuestions();

  // A request can take effect although its reply is lost.
  useEffect(() => {
    for (const [id, { step, text }] of Object.entries(failed)) {
      const stored = known.get(id)?.answer;
      if (
        step === "answer" &&
        stored &&
        [stored.text, textAsSent(stored)].some((sent) => sent === text)
      )
        failures.set(id, undefined);
    }
  }, [failed, known]);

  // An approval that the server takes back must not just vanish from the receipts.
  const { viewer } = useSession();
  useEffect(
    () =>
      useKnownQuestions.subscribe((now, before) => {
        for (const question of now.values()) {
          const held = before.get(question.id)?.answer;
          if (!question.takenBackNote || held?.author?.id !== viewer.id) continue;
          failures.set(question.id, {
            label: labelOf(question),
            step: "answer",
            reason: `${question.takenBackNote}.`,
            text: null,
          });
          restoreDraft(question, held);
        }
      }),
    [viewer.id],
  );

  if (Object.keys(failed).length === 0) return null;
  return (
    <div
      role="alert"
      className="max-h-[25dvh] shrink-0 overflow-y-auto border-t border-line bg-bad-soft"
    >
      {Object.entries(failed).map(([id, { label, step, reason, text }]) => (
        <div key={id} className="flex items-center gap-3 py-1 pr-2 pl-4">
          <p className="min-w-0 flex-1 py-1">
            <Link
              to="/inbox/$questionId"
              params={{ questionId: id }}
              className="font-semibold text-bad underline underline-offset-2"
            >
              Your answer to {label} was not {step === "answer" ? "sent" : "undone"}.
            </Link>{" "}
            {reason}
            {text && <span className="block truncate text-muted">Not sent: {text}</span>}
          </p>
          <Button variant="quiet" onClick={() => failures.set(id, undefined)}>
            Dismiss
          </Button>
        </div>
      ))}
    </div>
  );
}
