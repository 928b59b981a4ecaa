import { Outlet, useMatches } from "@tanstack/react-router";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { useSession } from "../api/session.ts";
import { FailedReviews } from "../features/assumptions/reviews.tsx";
import { AnswersUnderWay } from "../features/inbox/answers-under-way.tsx";
import { FailedAnswers } from "../features/inbox/failed-answers.tsx";
import { SessionGate } from "../features/shell/session-gate.tsx";
import { Shell } from "../features/shell/shell.tsx";
import { startSending } from "../lib/answering/sender.ts";

export function SignedInRoute(): ReactElement {
  return (
    <SessionGate>
      <Pages />
    </SessionGate>
  );
}

/** Answers go on being sent, and their failures shown, on every page. */
function Pages(): ReactElement {
  const { viewer } = useSession();
  const hasStatusBar = useMatches({
    select: (matches) =>
      matches.some(
        ({ routeId }) => routeId === "/signedIn/inbox" || routeId === "/signedIn/morning",
      ),
  });
  // Forms read their drafts as they open, so no page is shown until those are loaded.
  const [loadedFor, setLoadedFor] = useState<string>();
  useLayoutEffect(() => {
    const stop = startSending(viewer.id);
    // oxlint-disable-next-line react/set-state-in-effect -- before the first paint
    setLoadedFor(viewer.id);
    return stop;
  }, [viewer.id]);
  return (
    <Shell>
      <div className="flex min-h-0 flex-1 flex-col">{loadedFor === viewer.id && <Outlet />}</div>
      {/* Below the page, so that nothing on it moves when one of these appears. */}
      <FailedAnswers />
      <FailedReviews />
      {!hasStatusBar && <AnswersUnderWay />}
    </Shell>
  );
}
