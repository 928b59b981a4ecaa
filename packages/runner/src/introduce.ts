import type { RemoteClient } from "@cuebox/client/remote-client";
import type { AgentProfile } from "./agents/profile.ts";
import { withoutCredentials } from "./git/git.ts";
import { findSource } from "./git/source.ts";
// What a runner finds out and says at its start.
import { readFiles } from "./git/tree.ts";
import type { BaseBranch } from "./repository/base-branch.ts";
import { chooseSandbox, type SandboxChoice } from "./sandbox/choose.ts";
import * as operations from "./server/operations.ts";
import { lands, type RunnerSettings } from "./settings.ts";

const longestText = 200_000;

function describeRules(
  { allowAll }: RunnerSettings,
  { name }: AgentProfile,
  { sandboxed, note }: SandboxChoice,
  allowed: string[],
): string {
  const where = sandboxed
    ? `${name} works in the sandbox.`
    : `${name} works with no sandbox. ${note}`;
  if (allowAll) return `${where}\nEvery permission is granted without asking (--allow-all).`;
  if (sandboxed)
    return `${where} Only what acts on the outside world, and a host that is not allowed, goes to the inbox.`;
  return `${where}\nCuebox's tools, edits and commands that only read in the workspace, and the allowed commands (${allowed.join(", ") || "none yet"}) need no asking. The rest goes to the inbox.`;
}

function describePlanner({ agent, lendsAgent }: RunnerSettings, model: string | null): string {
  if (model) return `The planner uses the server's model, ${model}.`;
  return lendsAgent
    ? `The planner uses ${agent.name} too, in a slot of its own, and only reads. --no-planner turns that off.`
    : `The planner does not use ${agent.name}. --planner lends it.`;
}

/** Refuses a repository that no run could use, and says how the runner will work. */
export async function introduce(
  client: RemoteClient,
  settings: RunnerSettings,
): Promise<{ project: operations.Project; sandbox: SandboxChoice }> {
  const { project: key, checkout, directory, env, agent, fallback, slots, say } = settings;
  const { project, server } = await client.request(operations.projectQuery, { key });
  if (!project) throw new Error(`There is no project ${key} that this token can work on.`);
  const { url, base } = await findSource(project, checkout, { cwd: directory, env });
  const sandbox = await chooseSandbox(settings, agent, project.sandbox);
  const pace = slots > 0 ? `${slots} at a time` : "with no tickets";
  say(`Running ${agent.name} for ${key}, ${pace}, on ${withoutCredentials(url)} from ${base}.`);
  say(describePlanner(settings, server.plannerModel));
  if (slots === 0) return { project, sandbox };
  say(describeRules(settings, agent, sandbox, project.allowedCommands));
  if (project.landing !== "OFF" && lands(settings))
    say(
      `Work that a human approves ${project.landing === "MERGE" ? "is merged into" : "gets a pull request to"} ${base}.`,
    );
  if (!agent.transcripts)
    say("Its conversations cannot be saved, so a parked ticket starts afresh.");
  if (fallback) {
    say(`While it is at a usage limit, ${fallback.name} goes on.`);
    const own = await chooseSandbox(settings, fallback, project.sandbox);
    if (own.sandboxed !== sandbox.sandboxed)
      say(describeRules(settings, fallback, own, project.allowedCommands));
  }
  return { project, sandbox };
}

/** It only suggests, since a command that an agent could have written must not run unread. */
export async function offerCommands(
  client: RemoteClient,
  settings: RunnerSettings,
  runner: string,
  project: operations.Project,
  base: BaseBranch,
): Promise<void> {
  if (settings.slots === 0 || (project.setupCommand && project.checkCommand)) return;
  const { git, files } = await base.known();
  const { suggestCommands, tellingFiles } = await import("./suggest-commands.ts");
  const telling = await readFiles(
    git,
    files.filter(({ path }) => tellingFiles.includes(path)),
  );
  const { setup = "", check = "" } = suggestCommands(
    new Map(telling.map(({ path, bytes }) => [path, bytes.toString("utf8", 0, longestText)])),
  );
  const input = { runner, suggestedSetupCommand: setup, suggestedCheckCommand: check };
  await client.request(operations.describeMutation, { input });
  if (check && !project.checkCommand)
    settings.say(
      `No check command is set, so “done” is the agent's word. The project's settings suggest: ${check}`,
    );
}
