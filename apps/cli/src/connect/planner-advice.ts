import type { Client } from "@cuebox/client/client";
import { graphql } from "@cuebox/client/graphql";
import { knownAgents } from "@cuebox/runner/agents/known-agents";
import { findProgram } from "@cuebox/runner/agents/profile";
import { commandLine } from "../install.ts";
import type { ClientName } from "./client-names.ts";

const plannerQuery = graphql(`
  query ConnectPlanner($key: String!) {
    project(key: $key) {
      planner {
        name
        state
      }
    }
  }
`);

/** Whether the planner is on, and else the one command that turns it on. */
export async function plannerAdvice(
  client: Client,
  {
    key,
    clientName,
    dataDirectory,
  }: { key: string; clientName: ClientName; dataDirectory: string },
): Promise<string> {
  const planner = (await client.request(plannerQuery, { key })).project?.planner;
  if (planner && planner.state !== "OFFLINE") return `The planner is on, with ${planner.name}.`;
  const place = { cwd: process.cwd(), env: process.env };
  const installed = knownAgents.filter(({ command }) => findProgram(command[0] ?? "", place));
  // An editor has no agent to lend.
  const agent =
    knownAgents.find(({ name }) => name === clientName) ?? installed[0] ?? knownAgents[0];
  const words = ["runner", "--agent", agent?.name ?? "", "--slots", "0", "--project", key];
  return [
    "The planner is off, so every question comes to you. It needs no API key. To turn it on, keep this running here:",
    `  ${commandLine(dataDirectory, ...words)}`,
    ...(agent && !installed.includes(agent)
      ? [`That needs ${agent.command[0]}. ${agent.advice}`]
      : []),
  ].join("\n");
}
