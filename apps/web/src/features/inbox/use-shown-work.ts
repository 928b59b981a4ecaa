import { useEffect, useState } from "react";
import { TIME_TO_NOTICE_MS } from "./use-wording-guard.ts";

export interface ShownWork {
  /** Null if the work has no commit, or could not be loaded. */
  commit: string | null;
  /** Whether it was on the screen, and settled, when this key or click was made. */
  wasSeenBefore: (event: { timeStamp: number }) => boolean;
  isUnseen: boolean;
}

/** What a review has put on the screen. Nothing can be approved before that, or just after it has changed. */
export function useShownWork(): [ShownWork, (commit: string | null) => void] {
  const [shown, setShown] = useState<{ commit: string | null; at: number; isNew: boolean }>();
  const [show] = useState(() => (commit: string | null) => {
    const at = performance.now();
    setShown((last) =>
      last?.commit === commit ? last : { commit, at, isNew: last !== undefined },
    );
  });

  useEffect(() => {
    if (!shown?.isNew) return undefined;
    const timer = setTimeout(() => setShown({ ...shown, isNew: false }), TIME_TO_NOTICE_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  const work: ShownWork = {
    commit: shown?.commit ?? null,
    isUnseen: !shown || shown.isNew,
    wasSeenBefore: ({ timeStamp }) => shown !== undefined && !shown.isNew && timeStamp >= shown.at,
  };
  return [work, show];
}
