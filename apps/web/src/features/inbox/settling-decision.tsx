import { Link } from "@tanstack/react-router";
import { type ReactElement, useState } from "react";
import { useAction } from "../../lib/keys/use-action.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { Button } from "../../ui/button.tsx";
import { KeyHint } from "../../ui/keys.tsx";
import type { Aids } from "./use-aids.ts";

export type Settling = NonNullable<Aids["settledBy"]>;

interface SettlingDecisionProps {
  decision: Settling;
  /** Words that were typed must not be dropped, so the decision cannot be sent over them. */
  hasDraft: boolean;
  onSend: (gesture: Pick<Event, "timeStamp">) => void;
}

export function SettlingDecision({
  decision,
  hasDraft,
  onSend,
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
      </div>
      <Button disabled={hasDraft} onClick={send}>
        Send it <KeyHint action="sendDecision" />
      </Button>
    </section>
  );
}
