import { Link } from "@tanstack/react-router";
import { Fragment, type ReactElement } from "react";
import { join } from "shlex";
import { type Project, useSession } from "../../api/session.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { Section } from "../../ui/page.tsx";
import { Snippet } from "../../ui/snippet.tsx";
import type { Tonight } from "./tonight.ts";

type Obstacle = Tonight["obstacles"][number];

const mendedInSettings = new Set<Obstacle["kind"]>([
  "NO_SANDBOX",
  "REPOSITORY",
  "SETUP_FAILS",
  "CHECK_FAILS",
  "BUDGET",
]);

function Remedy({ project, obstacle }: { project: Project; obstacle: Obstacle }): ReactElement {
  const { server } = useSession();
  const { kind, remedy } = obstacle;
  const params = { projectKey: project.key };
  if (kind === "NO_RUNNER")
    return (
      <>
        <p>Run this in the repository, and leave it running.</p>
        <Snippet
          label="Runner command"
          text={join([...server.command, "runner", "--agent", "claude", "--project", project.key])}
        />
      </>
    );
  return (
    <p className="whitespace-pre-wrap">
      {stripControlCodes(remedy)
        .split(/(`[^`]+`)/)
        .map((part, index) => (
          // oxlint-disable-next-line react/no-array-index-key -- the parts have no identity
          <Fragment key={index}>{index % 2 ? <code>{part.slice(1, -1)}</code> : part}</Fragment>
        ))}{" "}
      {mendedInSettings.has(kind) && project.canAdminister && (
        <Link to="/projects/$projectKey/settings" params={params} className="link">
          Settings
        </Link>
      )}
      {kind === "PAUSED" && (
        <Link to="/projects/$projectKey" params={params} className="link">
          Overview
        </Link>
      )}
      {kind === "QUESTION" && (
        <Link to="/inbox" search={{ project: project.key }} className="link">
          Inbox
        </Link>
      )}
    </p>
  );
}

export function Obstacles({
  project,
  obstacles,
}: {
  project: Project;
  obstacles: Obstacle[];
}): ReactElement | null {
  if (obstacles.length === 0) return null;
  // Two runners on one machine may have one name and one fault.
  const distinct = [...new Map(obstacles.map((one) => [one.problem, one])).values()];
  return (
    <Section title="What would stop the night">
      <ul className="space-y-2">
        {distinct.map((obstacle) => (
          <li key={obstacle.problem} className="space-y-1 rounded-lg bg-bad-soft px-4 py-2.5">
            <p className="font-medium text-bad">{stripControlCodes(obstacle.problem)}</p>
            <Remedy project={project} obstacle={obstacle} />
            {obstacle.output && (
              <details>
                <summary className="cursor-pointer text-muted">What it said</summary>
                <pre className="mt-1 wrap-anywhere whitespace-pre-wrap">
                  {stripControlCodes(obstacle.output)}
                </pre>
              </details>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
