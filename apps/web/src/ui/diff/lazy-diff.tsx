import { CatchBoundary } from "@tanstack/react-router";
import { lazy, type ReactElement, Suspense } from "react";
import { Pending } from "../page.tsx";
import type { TicketDiffProps } from "./ticket-diff.tsx";

const TicketDiff = lazy(async () => ({ default: (await import("./ticket-diff.tsx")).TicketDiff }));

function NotLoaded(): ReactElement {
  return <Pending error="The diff did not load. Reload the page once the server can be reached." />;
}

/** For a page on which the diff is opened by a key or a click. Its code is loaded only then. */
export function LazyDiff(props: TicketDiffProps): ReactElement {
  return (
    <CatchBoundary getResetKey={() => "diff"} errorComponent={NotLoaded}>
      <Suspense fallback={<Pending />}>
        <TicketDiff {...props} />
      </Suspense>
    </CatchBoundary>
  );
}
