import { Link } from "@tanstack/react-router";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { useAction } from "../../lib/keys/use-action.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { Button } from "../../ui/button.tsx";
import { KeyHint } from "../../ui/keys.tsx";
import type { Aids } from "./use-aids.ts";

export type Settling = NonNullable<Aids["settledBy"]>;

const TIME_TO_SEE_MS = 400;

interface Replacing {
  isTicked: boolean;
  tick: (isTicked: boolean) => void;
  /** The decision that another answer, given with this key or click, takes the place of. */
  idAt: (gesture: Pick<Event, "timeStamp">) => string | undefined;
}

/** A rule is ended only on purpose, and no decision is by a key that came before it was seen. */
export function useReplacing(decision: Settling | null): Replacing {
  const [choice, tick] = useState<boolean>();
  const seenAt = useRef(Infinity);
  const id = decision?.kind === "DECISION" ? decision.id : undefined;
  useEffect(() => {
    seenAt.current = id ? performance.now() + TIME_TO_SEE_MS : Infinity;
  }, [id]);
  const isTicked = choice ?? !decision?.standing;
  return {
    isTicked,
    tick,
    idAt: ({ timeStamp }) => (isTicked && (choice || timeStamp > seenAt.current) ? id : undefined),
  };
}

interface SettlingDecisionProps {
  decision: Settling;
  /** Words that were typed must not be dropped, so the decision cannot be sent over them. */
  hasDraft: boolean;
  onSend: (gesture: Pick<Event, "timeStamp">) => void;
  replacing: Replacing;
}

export function SettlingDecision({
  decision,
  hasDraft,
  onSend,
  replacing,
}: SettlingDecisionProps): ReactElement {
  const [shownAt] = useState(() => performance.now());
  function send(gesture: Pick<Event, "timeStamp">): void {
    if (gesture.timeStamp > shownAt) onSend(gesture);
  }
  useAction("sendDecision", send, !hasDraft);
  return (
    <section
      aria-label="Decided before"
      className="flex shrink-0 items-start gap-3 rounded-lg bg-accent-soft px-3 py-2"
    >
      <div className="min-w-0 flex-1">
        <p className="line-clamp-2 text-xs text-muted">
          This seems to be decided:{" "}
          <Link to="/knowledge/$entryId" params={{ entryId: decision.id }} className="link">
            {stripControlCodes(decision.title)}
          </Link>
        </p>
        <p className="line-clamp-3 font-medium">{stripControlCodes(decision.gist.slice(0, 600))}</p>
        {decision.askedWith && (
          <p className="line-clamp-2 text-xs wrap-anywhere">
            {stripControlCodes(decision.askedWith)}
          </p>
        )}
        {decision.kind === "DECISION" && (
          <label className="flex min-h-6 w-fit cursor-pointer items-center gap-1.5 text-xs text-muted">
            <input
              type="checkbox"
              checked={replacing.isTicked}
              onChange={({ target }) => replacing.tick(target.checked)}
            />
            Another answer replaces this {decision.standing ? "rule" : "decision"}
          </label>
        )}
      </div>
      <Button disabled={hasDraft} onClick={send}>
        Send it <KeyHint action="sendDecision" />
      </Button>
    </section>
  );
}
