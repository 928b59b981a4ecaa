import { useSearch } from "@tanstack/react-router";
import { lazy, type ReactElement, Suspense } from "react";
import { Inbox } from "../features/inbox/inbox.tsx";
import { Optional } from "../ui/optional.tsx";
import { Pending } from "../ui/page.tsx";

const Welcome = lazy(async () => ({
  default: (await import("../features/projects/welcome.tsx")).Welcome,
}));

const SinceLastVisit = lazy(async () => ({
  default: (await import("../features/digest/since-last-visit.tsx")).SinceLastVisit,
}));

const SuggestedRules = lazy(async () => ({
  default: (await import("../features/knowledge/suggested-rules.tsx")).SuggestedRules,
}));

export function InboxRoute(): ReactElement {
  const filters = useSearch({ from: "/signedIn/inbox" });
  return (
    <Inbox
      filters={filters}
      news={
        <Optional>
          <SinceLastVisit project={filters.project} />
          <SuggestedRules project={filters.project} />
        </Optional>
      }
      welcome={
        <Suspense fallback={<Pending />}>
          <Welcome />
        </Suspense>
      }
    />
  );
}
