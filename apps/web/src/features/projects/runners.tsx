import { graphql } from "@cuebox/client/graphql";
import type { ReactElement } from "react";
import { join } from "shlex";
import { type Project, useSession } from "../../api/session.ts";
import { useLive } from "../../api/use-live.ts";
import { formatCount, formatTime } from "../../lib/format.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { useTask } from "../../lib/use-task.ts";
import { Badge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { Section } from "../../ui/page.tsx";
import { Snippet } from "../../ui/snippet.tsx";
import { TicketLink } from "../../ui/ticket-link.tsx";
import { saveProject } from "./save-project.ts";

const runnersSubscription = graphql(`
  subscription Runners($key: String!) {
    project(key: $key) {
      id
      runners {
        id
        name
        agent
        slots
        allowAll
        lendsAgent
        sandboxed
        sandboxNote
        fallbackAgent
        restsUntil
        signedOut
        runs {
          id
          stage
          state
          ticket {
            id
            key
            title
          }
        }
      }
    }
  }
`);

export function Runners({ project }: { project: Project }): ReactElement {
  const { server } = useSession();
  const { data, error } = useLive(runnersSubscription, { key: project.key });
  const runners = data?.project?.runners;
  const pausing = useTask();
  return (
    <Section
      title="Runners"
      hint={
        runners?.length === 0 &&
        "None is online. Start one in the project's repository, and it works on the tickets that are ready."
      }
    >
      <ErrorNotice error={pausing.error ?? error} />
      {project.paused && (
        <Notice>
          The project is paused. Runners take no ticket, and park their runs as each turn ends.
        </Notice>
      )}
      {runners?.length === 0 && !server.demo && (
        <Snippet
          label="Runner command"
          text={join([...server.command, "runner", "--agent", "claude", "--project", project.key])}
        />
      )}
      {runners?.map(({ id, name, agent, slots, runs, ...runner }) => (
        <div key={id} className="space-y-1.5 rounded-lg border border-line px-3 py-2.5">
          <p>
            <span className="font-medium">{name}</span>{" "}
            <span className="text-muted">
              · {agent}
              {runner.fallbackAgent && `, with ${runner.fallbackAgent} as its fallback`} ·{" "}
              {slots > 0
                ? `${runs.filter(({ state }) => state !== "HELD").length} of ${formatCount(slots, "slot")} in use`
                : "takes no tickets"}
            </span>
          </p>
          <p className="flex flex-wrap gap-1.5">
            {runner.sandboxed ? (
              <Badge tone="good">In the sandbox</Badge>
            ) : (
              <Badge>No sandbox</Badge>
            )}
            {runner.lendsAgent && !server.plannerModel && (
              <Badge>Lends its agent to the planner</Badge>
            )}
            {runner.signedOut && <Badge tone="bad">Its agent is signed out</Badge>}
            {runner.allowAll && <Badge tone="blocking">Allows every command</Badge>}
            {runner.restsUntil && (
              <Badge tone="accent">At a usage limit until {formatTime(runner.restsUntil)}</Badge>
            )}
          </p>
          {runner.sandboxNote && (
            <p className="whitespace-pre-wrap text-muted">
              {stripControlCodes(runner.sandboxNote)}
            </p>
          )}
          {runs.map((run) => (
            <p key={run.id} className="flex items-center gap-2">
              <Badge tone={run.state === "HELD" ? "blocking" : "accent"}>
                {run.state === "HELD" ? "Held" : run.stage}
              </Badge>
              <span className="truncate">
                <TicketLink ticket={run.ticket} />
              </span>
            </p>
          ))}
        </div>
      ))}
      {project.canAdminister && (
        <Button
          onClick={() =>
            pausing.run(() => saveProject({ project: project.key, paused: !project.paused }))
          }
        >
          {project.paused ? "Unpause the project" : "Pause the project"}
        </Button>
      )}
    </Section>
  );
}
