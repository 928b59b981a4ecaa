import { useEffect, useState } from "react";
import { TIME_TO_NOTICE_MS, TIME_TO_SEE_MS } from "./use-wording-guard.ts";

export interface ShownWork {
  /** Null if the work has no commit, or could not be loaded. */
  commit: string | null;
  /** Whether it was on the screen, and settled, when this key or click was made. */
  wasSeenBefore: (event: { timeStamp: number }) => boolean;
  isUnseen: boolean;
}

/** What a review has put on the screen. Nothing can be approved before that, or just after. */
export function useShownWork(): [ShownWork, (commit: string | null) => void] {
  const [shown, setShown] = useState<{ commit: string | null; at: number; waitMs: number }>();
  const [show] = useState(() => (commit: string | null) => {
    const at = performance.now();
    // The second half of a double press would otherwise approve, and so land, the next review.
    const atFirst = commit ? TIME_TO_SEE_MS : 0;
    setShown((last) =>
      last?.commit === commit ? last : { commit, at, waitMs: last ? TIME_TO_NOTICE_MS : atFirst },
    );
  });

  useEffect(() => {
    if (!shown?.waitMs) return undefined;
    const timer = setTimeout(() => setShown({ ...shown, waitMs: 0 }), shown.waitMs);
    return () => clearTimeout(timer);
  }, [shown]);

  const work: ShownWork = {
    commit: shown?.commit ?? null,
    isUnseen: shown?.waitMs !== 0,
    wasSeenBefore: ({ timeStamp }) => shown?.waitMs === 0 && timeStamp >= shown.at,
  };
  return [work, show];
}
