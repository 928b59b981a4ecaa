import { Link } from "@tanstack/react-router";
import { clsx } from "clsx";
import { memo, type ReactElement } from "react";
import { useClock } from "../../lib/clock.ts";
import { formatAge, formatCount } from "../../lib/format.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { Section } from "../../ui/page.tsx";
import { type LiveRun, useLiveRuns } from "./use-live-runs.ts";

/** Up to this many have room for more of what they are doing. */
const mostRoomy = 12;

const RunCard = memo(function RunCard({
  run,
  isRoomy,
}: {
  run: LiveRun;
  isRoomy: boolean;
}): ReactElement {
  const { ticketKey, ticketTitle, stage, isHeld, activity } = run;
  const age = useClock((now) => formatAge(now - Date.parse(run.startedAt)));
  const facts = `${stage} on ${run.runnerName} · ${age} · ${formatCount(run.tokensUsed, "token")}`;
  return (
    <li className={clsx("contain-strict", isRoomy ? "h-22" : "h-12")}>
      <Link
        to="/tickets/$ticketKey"
        params={{ ticketKey }}
        title={`${ticketTitle}\n${facts}`}
        className={clsx(
          "block h-full rounded-lg border border-line px-2.5 py-1 -outline-offset-2 hover:bg-sunken",
          isHeld && "bg-blocking-soft",
        )}
      >
        <span className="block truncate">
          <span className="font-medium">{ticketKey}</span> {ticketTitle}
        </span>
        {isRoomy && <span className="mb-1 block truncate text-xs text-muted">{facts}</span>}
        <span
          className={clsx(
            "text-xs",
            isRoomy ? "line-clamp-2 wrap-anywhere" : "block truncate",
            isHeld ? "text-blocking" : !isRoomy && "text-muted",
          )}
        >
          {!isRoomy && `${stage}: `}
          {isHeld ? "Waits for a human" : stripControlCodes(activity ?? "Starting…")}
        </span>
      </Link>
    </li>
  );
});

export function LiveRuns({ project }: { project: string }): ReactElement | null {
  const runs = useLiveRuns(project);
  if (runs.length === 0) return null;
  const held = runs.filter(({ isHeld }) => isHeld).length;
  const isRoomy = runs.length <= mostRoomy;
  return (
    <Section title={`${formatCount(runs.length, "live run")}${held > 0 ? `, ${held} held` : ""}`}>
      <ul
        aria-label="Live runs"
        className={clsx(
          "grid gap-1.5",
          isRoomy
            ? "grid-cols-[repeat(auto-fill,minmax(17rem,1fr))]"
            : "grid-cols-[repeat(auto-fill,minmax(13.5rem,1fr))]",
        )}
      >
        {runs.map((run) => (
          <RunCard key={run.id} run={run} isRoomy={isRoomy} />
        ))}
      </ul>
    </Section>
  );
}
