import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { findProject, type ProjectOptions } from "../find-project.ts";
import { oneLine, print, printJson } from "../terminal.ts";

const statusQuery = graphql(`
  query Status($project: String!) {
    inboxCounts(project: $project) {
      waitingForHuman
      withPlanner
      blocking
    }
    project(key: $project) {
      key
      name
      paused
      ticketCounts {
        state
        count
      }
      runners {
        name
        agent
        slots
        sandboxed
        signedOut
        restsUntil
        runs {
          stage
          state
          startedAt
          tokensUsed
          ticket {
            key
            title
          }
        }
      }
    }
  }
`);

type Runner = NonNullable<ResultOf<typeof statusQuery>["project"]>["runners"][number];

function describeRunner({ name, agent, slots, sandboxed, runs, ...runner }: Runner): string[] {
  const { signedOut, restsUntil } = runner;
  const facts = [
    signedOut ? `${agent} is signed out` : agent,
    slots > 0
      ? `${runs.filter(({ state }) => state !== "HELD").length} of ${slots} in use`
      : "takes no tickets",
    sandboxed ? "in the sandbox" : "no sandbox",
    restsUntil && `at a usage limit until ${new Date(restsUntil).toLocaleString()}`,
  ];
  return [
    oneLine(`Runner ${name}: ${facts.filter(Boolean).join(", ")}`),
    ...runs.map(
      ({ ticket, stage, state }) =>
        `  ${ticket.key}  ${oneLine(ticket.title)} (${state === "HELD" ? "waits for a human" : stage})`,
    ),
  ];
}

export async function status(options: ProjectOptions): Promise<void> {
  const { client, project: key } = await findProject(options);
  const { project, inboxCounts: inbox } = await client.request(statusQuery, { project: key });
  if (!project) throw new Error(`There is no project ${key}.`);
  const { ticketCounts, runners, ...about } = project;
  if (options.json) {
    const tickets = Object.fromEntries(ticketCounts.map(({ state, count }) => [state, count]));
    return printJson({ project: about, inbox, tickets, runners });
  }
  const counts = ticketCounts.map(
    ({ state, count }) => `${count} ${state.toLowerCase().replaceAll("_", " ")}`,
  );
  const lines = [
    `${oneLine(project.name)} (${key})${project.paused ? " is paused." : ""}`,
    `Inbox: ${inbox.waitingForHuman} for you (${inbox.blocking} blocking), ${inbox.withPlanner} with the planner`,
    `Tickets: ${counts.join(", ") || "none"}`,
    ...(runners.length > 0 ? runners.flatMap(describeRunner) : ["No runner is online."]),
  ];
  print(lines.join("\n"));
}
