import { Link } from "@tanstack/react-router";
import { clsx } from "clsx";
import { type ReactElement, useState } from "react";
import { useConnection } from "../../api/socket.ts";
import { useKnownQuestions } from "../../lib/answering/known-questions.ts";
import { failures, outbox, queueUndo, useLastAnswered } from "../../lib/answering/outbox.ts";
import { labelOf } from "../../lib/answering/question.ts";
import { send } from "../../lib/answering/sender.ts";
import { serverNow, useClock } from "../../lib/clock.ts";
import { formatCount } from "../../lib/format.ts";
import { useAction } from "../../lib/keys/use-action.ts";
import { receiptDetail } from "../../ui/answer-card.tsx";
import { KeyHint } from "../../ui/keys.tsx";
import { StandingButton } from "../../ui/standing-button.tsx";
import { type AnsweredQuestion, isUndoable } from "./use-recent-answers.ts";

const REFUSAL_SHOWN_MS = 4000;

interface StatusBarProps {
  recent: AnsweredQuestion[];
  /** False while the page shows an answer of its own, which the key then means. */
  hasRuleKey: boolean;
  onUndone: (id: string) => void;
}

/** On the left, the receipt of the last released answer. On the right, what can still be undone. */
export function StatusBar({ recent, hasRuleKey, onUndone }: StatusBarProps): ReactElement {
  const lastAnswered = useLastAnswered() ?? [];
  const now = Math.max(useClock(), serverNow());
  const isLive = useConnection((state) => state === "live");
  const [refusedAt, setRefusedAt] = useState(0);
  const entries = Object.entries(outbox.use());
  const [unsent, ...olderUnsent] = entries
    .flatMap(([id, { label, answer }]) => (answer ? [{ id, label, givenAt: answer.givenAt }] : []))
    .toSorted((a, b) => b.givenAt - a.givenAt);
  const [held, heldBefore] = recent.filter(({ answer }) => isUndoable(answer, now));
  const released = recent.find(({ answer }) => !isUndoable(answer, now));
  // The server may have stored answers in another order than they were given.
  const undoable = [
    unsent,
    ...olderUnsent,
    ...recent.filter(({ answer }) => isUndoable(answer, now)),
  ];
  const together = undoable.filter((each) => each && lastAnswered.includes(each.id));
  const last = together[0] ?? unsent ?? held;

  function undo(): void {
    if (!last) {
      setRefusedAt(serverNow());
      return;
    }
    // Also those that are released by now, so that the server says which of them stand.
    const ids = together.length > 0 ? lastAnswered.filter((id) => !failures.get(id)) : [last.id];
    const known = useKnownQuestions.getState();
    for (const id of ids) {
      // Words that went to similar questions too were typed once, and come back once.
      const isCopy =
        id !== ids[0] && known.get(id)?.answer?.text === known.get(ids[0] ?? "")?.answer?.text;
      queueUndo(id, known.get(id), !isCopy);
      void send(id);
    }
    useLastAnswered.setState([], true);
    onUndone(ids[0] ?? last.id);
  }
  useAction("undoAnswer", undo);

  function progress(): string | undefined {
    if (unsent) {
      const what =
        olderUnsent.length > 0 ? formatCount(olderUnsent.length + 1, "answer") : unsent.label;
      return isLive ? `Sending ${what}…` : `${what} not sent yet, kept until you are back online`;
    }
    if (entries[0]) return `Taking back ${entries[0][1].label}…`;
    if (held) {
      const count = Math.max(together.length, held.answer.twinCount + 1);
      const what = count > 1 ? `${count} answers send` : `${labelOf(held)} sends`;
      // Naming both shows the slip when a key was pressed twice.
      const before = count === 1 && heldBefore ? `, after ${labelOf(heldBefore)}` : "";
      return `${what} in ${Math.ceil((Date.parse(held.answer.releaseAt) - now) / 1000)} s${before}`;
    }
    return now - refusedAt < REFUSAL_SHOWN_MS ? "Nothing can be undone now" : undefined;
  }
  const underWay = progress();
  const own = recent.find(({ id, purpose }) => id === lastAnswered[0] && !purpose);

  return (
    <section
      aria-label="Receipts"
      className="flex h-9 shrink-0 items-center gap-3 border-t border-line px-4 max-md:h-11 md:px-7"
    >
      <output className={clsx("min-w-0 flex-1 truncate", underWay && "max-sm:sr-only")}>
        {released && <Receipt question={released} />}
      </output>
      {underWay && (
        <span className="ml-auto min-w-0 leading-tight text-muted tabular-nums">{underWay}</span>
      )}
      {own && !unsent && (
        <span className="shrink-0 text-xs max-lg:hidden">
          <StandingButton
            key={own.id}
            of="question"
            id={own.id}
            standing={own.answer.standing}
            hasKey={hasRuleKey}
            label="Make it a rule"
          />
        </span>
      )}
      {last && (
        <button
          type="button"
          className="flex h-full shrink-0 items-center gap-1.5 font-medium"
          onClick={undo}
        >
          Undo <KeyHint action="undoAnswer" />
        </button>
      )}
    </section>
  );
}

const receiptWords = {
  HELD: "held",
  WAITING: "waiting",
  DELIVERED: "delivered",
  NOT_NEEDED: "not needed",
};

function Receipt({ question }: { question: AnsweredQuestion }): ReactElement {
  const { receipt, receiptNote } = question.answer;
  const isDelivered = receipt === "DELIVERED";
  return (
    <Link
      to="/inbox/$questionId"
      params={{ questionId: question.id }}
      search
      title={receiptNote}
      className="hover:underline"
    >
      <span className={clsx("font-medium", isDelivered && "text-good")}>
        {isDelivered && "✓ "}
        {labelOf(question)} {receiptWords[receipt]}
      </span>
      <span className={clsx("text-muted", !isDelivered && "ml-1")}>
        {" "}
        {question.answer.overruled
          ? "It did not count: the ticket had left review."
          : receiptDetail(question.answer)}
      </span>
    </Link>
  );
}
