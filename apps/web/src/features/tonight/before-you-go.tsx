import { graphql } from "@cuebox/client/graphql";
import { Link } from "@tanstack/react-router";
import type { ReactElement } from "react";
import { mutate } from "../../api/client.ts";
import type { Project } from "../../api/session.ts";
import { formatCount } from "../../lib/format.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { useTask } from "../../lib/use-task.ts";
import { Button, buttonClass } from "../../ui/button.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import type { Tonight } from "./tonight.ts";

const prepareMutation = graphql(`
  mutation TonightPrepare($project: String!) {
    tonightPrepare(input: { project: $project })
  }
`);

const stopMutation = graphql(`
  mutation TonightStop($project: String!) {
    tonightStop(input: { project: $project })
  }
`);

function describe({ preparation, obstacles }: Tonight): string {
  const { read, pending, unread, questions, tokensUsed, isInspecting, isInspected } = preparation;
  const total = read + pending + unread;
  const progress =
    read + pending > 0
      ? `${read} of ${formatCount(total, "ticket")} read, with ${formatCount(questions, "question")} and ${formatCount(tokensUsed, "token")}.`
      : `An agent reads ${total > 0 ? formatCount(total, "ready ticket") : "each ready ticket"} with the code, and asks now what it would stop for. It changes nothing.`;
  if (isInspecting) return `${progress} The agent and the base branch are being tried.`;
  if (!isInspected) return `${progress} The base branch has not been tried yet.`;
  return obstacles.length > 0 ? progress : `${progress} The agent and the base branch work.`;
}

export function BeforeYouGo({
  project,
  tonight,
}: {
  project: Project;
  tonight: Tonight;
}): ReactElement {
  const task = useTask();
  const { isRunning, isInspected, read, pending, unread, problem } = tonight.preparation;
  const toAnswer = tonight.tickets.flatMap(({ questions }) => questions).length;
  const isDue = unread > 0 || !isInspected;
  const variables = { project: project.key };
  return (
    <section
      aria-label="Before you go"
      className="space-y-3 rounded-lg border border-line px-4 py-3"
    >
      <div className="flex flex-wrap items-center gap-x-2 gap-y-3">
        <output className="min-w-0 flex-1 basis-80 pr-2">{describe(tonight)}</output>
        {toAnswer > 0 && (
          <Link
            to="/inbox"
            search={variables}
            className={buttonClass(isDue && !isRunning ? "plain" : "primary")}
          >
            Answer {formatCount(toAnswer, "question")}
          </Link>
        )}
        {project.canWrite && isRunning && (
          <Button onClick={() => task.run(() => mutate(stopMutation, variables))}>Stop</Button>
        )}
        {project.canWrite && !isRunning && (
          <Button
            variant={isDue ? "primary" : "plain"}
            disabled={project.runners.length === 0}
            onClick={() => task.run(() => mutate(prepareMutation, variables))}
          >
            {isDue ? "Before you go" : "Check again"}
          </Button>
        )}
      </div>
      {pending > 0 && (
        <progress
          aria-label="Tickets read"
          value={read}
          max={read + pending + unread}
          className="block h-1.5 w-full appearance-none overflow-hidden rounded-full bg-sunken [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-sunken [&::-webkit-progress-value]:bg-accent"
        />
      )}
      <ErrorNotice
        error={
          task.error ?? (problem ? `The reading stopped. ${stripControlCodes(problem)}` : undefined)
        }
      />
    </section>
  );
}
