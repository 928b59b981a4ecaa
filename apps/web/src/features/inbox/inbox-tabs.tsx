import { Link } from "@tanstack/react-router";
import type { ReactElement } from "react";
import { useHasPlanner, useSession } from "../../api/session.ts";

const tabs = [
  { to: "/inbox", label: "Open" },
  { to: "/answers/mine", label: "Your answers" },
  { to: "/answers/planner", label: "The planner's" },
] as const;

export function InboxTabs(): ReactElement {
  const hasPlanner = useHasPlanner();
  const hasRules = useSession().projects.some(({ hasStandingRules }) => hasStandingRules);
  return (
    <div className="flex h-12 shrink-0 gap-4 border-b border-line px-4">
      {tabs
        .filter(({ to }) => hasPlanner || hasRules || to !== "/answers/planner")
        .map(({ to, label }) => (
          <Link key={to} to={to} className="tab">
            {label}
          </Link>
        ))}
    </div>
  );
}
