import { graphql } from "@cuebox/client/graphql";
import { Link } from "@tanstack/react-router";
import { type ReactElement, useDeferredValue } from "react";
import { useLive } from "../../api/use-live.ts";
import { type Question, ranksAsBlocking, standsFor } from "../../lib/answering/question.ts";
import { formatNumber } from "../../lib/format.ts";
import { PageTurner } from "../../ui/page-turner.tsx";
import { Pending } from "../../ui/page.tsx";
import type { Filters } from "./filters.ts";
import { InboxTabs } from "./inbox-tabs.tsx";
import { QueueFilters } from "./queue-filters.tsx";
import { QueueRow } from "./queue-row.tsx";
import { TicksBar } from "./ticks-bar.tsx";
import type { Queue } from "./use-queue.ts";
import type { Ticks } from "./use-ticks.ts";

const countsSubscription = graphql(`
  subscription QueueCounts($project: String) {
    inboxCounts(project: $project) {
      waitingForHuman
      blocking
      withPlanner
      snoozed
    }
  }
`);

const groups = ["Blocking", "Going ahead on a recommendation", "With the planner"] as const;
type Group = (typeof groups)[number];

function groupOf(question: Question): Group {
  if (question.route === "PLANNER") return "With the planner";
  return ranksAsBlocking(question) ? "Blocking" : "Going ahead on a recommendation";
}

interface QueueListProps {
  queue: Queue;
  filters: Filters;
  ticks: Ticks;
  openId: string | undefined;
  onOpen: () => void;
}

export function QueueList({ filters, ticks, onOpen, ...latest }: QueueListProps): ReactElement {
  // The question is painted first, and the rows move up a frame later.
  const queue = useDeferredValue(latest.queue);
  const openId = useDeferredValue(latest.openId);
  const { project, show, q } = filters;
  const { questions, page, pager, error } = queue;
  const counts = useLive(countsSubscription, { project }).data?.inboxCounts;

  const fitsOnePage = pager.index === 0 && !page?.pageInfo.hasNextPage;
  const totals: Record<Group, number> | undefined =
    counts && !fitsOnePage && !show && !q
      ? {
          Blocking: counts.blocking,
          "Going ahead on a recommendation": counts.waitingForHuman - counts.blocking,
          "With the planner": counts.withPlanner,
        }
      : undefined;

  return (
    <>
      <InboxTabs />
      <QueueFilters filters={filters} />
      <div key={pager.after} className="min-h-0 flex-1 overflow-y-auto">
        {(!page || error) && <Pending error={error} />}
        {page && questions.length === 0 && <p className="p-4 text-muted">No open questions.</p>}
        {groups.map((group) => {
          const members = questions.filter((question) => groupOf(question) === group);
          if (members.length === 0) return null;
          const count = members.reduce((sum, { twins }) => sum + 1 + twins.length, 0);
          return (
            <div key={group} className="pb-1">
              <p className="sticky top-0 z-1 bg-page px-4 pt-3 pb-1.5 text-xs font-semibold text-muted">
                {group} · {formatNumber(totals?.[group] ?? count)}
                {!totals && !fitsOnePage && " on this page"}
              </p>
              <ul aria-label={group}>
                {members.map((question) => (
                  <QueueRow
                    key={question.id}
                    question={question}
                    isTicked={ticks.selected.includes(question)}
                    onTick={ticks.toggle}
                    isOpen={standsFor(question, openId)}
                    onOpen={onOpen}
                  />
                ))}
              </ul>
            </div>
          );
        })}
        {counts && counts.snoozed > 0 && show !== "snoozed" && (
          <Link
            to="/inbox"
            search={{ project, show: "snoozed" }}
            className="block px-4 py-3 text-xs font-semibold text-muted hover:underline"
          >
            Snoozed · {counts.snoozed}
          </Link>
        )}
      </div>
      <TicksBar ticks={ticks} />
      <PageTurner pager={pager} pageInfo={page?.pageInfo} />
    </>
  );
}
