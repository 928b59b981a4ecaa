import type { ReactElement } from "react";
import { useAction } from "../../lib/keys/use-action.ts";
import { Button } from "../../ui/button.tsx";
import { KeyHint } from "../../ui/keys.tsx";
import type { Agenda } from "./use-agenda.ts";
import { describe } from "./wording.ts";

interface WaitingProps {
  /** Undefined while it loads. */
  agenda: Agenda | undefined;
  error?: string;
  action: string;
  onWalk: () => void;
}

/** What needs this person, and the way into it. It keeps its height, so nothing below it moves. */
export function Waiting({ agenda, error, action, onWalk }: WaitingProps): ReactElement {
  const what = agenda && describe(agenda);
  useAction("walk", onWalk, what !== "");
  return (
    <section
      aria-label="What needs you"
      className="flex min-h-23 items-center gap-4 rounded-xl border border-line bg-dock px-4 py-3 max-sm:min-h-40 max-sm:flex-col max-sm:items-stretch max-sm:justify-center max-sm:gap-2"
    >
      <output className="min-w-0 sm:flex-1">
        <span className="block text-base font-semibold">
          {what === "" ? "Nothing needs you" : "Waiting for you"}
        </span>
        <span className="text-muted">
          {what === "" ? "Whatever arrives is shown here." : (what ?? error ?? "Counting…")}
        </span>
      </output>
      {what !== "" && (
        <Button variant="primary" onClick={onWalk}>
          {action} <KeyHint action="walk" />
        </Button>
      )}
    </section>
  );
}
