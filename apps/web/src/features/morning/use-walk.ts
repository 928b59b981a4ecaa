import { useRouter } from "@tanstack/react-router";
import { useLayoutEffect, useRef } from "react";
import { holdKeys } from "../../lib/keys/hold.ts";
import { type Step, steps } from "../../lib/morning-steps.ts";
import type { Agenda } from "./use-agenda.ts";

const DOUBLE_PRESS_MS = 300;

/** A step, or the end. */
export type Place = Step | "done";

export interface Walk {
  /** For a step that has nothing left. Back does not return to it. */
  advance: () => void;
  /** Leaves what the step still has. From the end, it goes to whatever has been left or has arrived. */
  skip: () => void;
}

/** The way through the steps. Each move is to the most urgent one that has something new, so late arrivals are met too. */
export function useWalk(
  place: Place | undefined,
  agenda: Agenda | undefined,
  project: string | undefined,
): Walk {
  const router = useRouter();
  const skipped = useRef(new Set<string>());
  const movedAt = useRef(0);

  useLayoutEffect(() => {
    movedAt.current = performance.now();
    if (place) holdKeys();
  }, [place]);

  function due(): Step | undefined {
    return steps.find(
      (step) => step !== place && agenda?.[step].ids.some((id) => !skipped.current.has(id)),
    );
  }

  function go(step: Place, replace: boolean): void {
    // The screen follows the address a moment later, and must take no key in between.
    holdKeys();
    movedAt.current = performance.now();
    void router.navigate({ to: "/morning/$step", params: { step }, search: { project }, replace });
  }

  return {
    advance: () => go(due() ?? "done", true),
    skip() {
      if (!agenda || !place || performance.now() - movedAt.current < DOUBLE_PRESS_MS) return;
      if (place !== "done") for (const id of agenda[place].ids) skipped.current.add(id);
      else if (!due()) skipped.current.clear();
      const next = due() ?? "done";
      if (next !== place) go(next, false);
    },
  };
}
