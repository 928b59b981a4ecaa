// The project's set-up and check on the base branch, as a run would meet them.
import { removeDirectory } from "../git/files.ts";
import { fetchLargeFiles } from "../git/lfs.ts";
import { fetchOrigin } from "../git/origin.ts";
import { findSource } from "../git/source.ts";
import { createWorkspace } from "../git/start.ts";
import { fetchSubmodules } from "../git/submodules.ts";
import { workspaceDirectory } from "../git/workspace.ts";
import { runInShell } from "../run/shell-command.ts";
import { TurnWatch } from "../run/turn-watch.ts";
import { confine } from "../sandbox/confinement.ts";
import { isTelemetry } from "../sandbox/hosts.ts";
import type { Project } from "../server/operations.ts";
import type { RunnerSettings } from "../settings.ts";
import { cutTo, messageOf } from "../text.ts";
import type { BaseCheck } from "./operations.ts";

async function runCommands(
  settings: RunnerSettings,
  project: Project,
  workspace: string,
  stop: AbortSignal,
): Promise<BaseCheck> {
  const home = { cwd: settings.directory, env: settings.env };
  const source = await findSource(project, settings.checkout, home);
  const origin = await fetchOrigin(source, "cuebox/base-check", home);
  const commit = origin.base;
  const { setupCommand, checkCommand } = project;
  if (!setupCommand && !checkCommand) return { commit };

  const refusedHosts = new Set<string>();
  const confinement = await confine(settings, project, {
    agent: settings.agent,
    workspace,
    async mayConnect(host) {
      if (!isTelemetry(host)) refusedHosts.add(host);
      return false;
    },
  });
  try {
    const [submodules] = await Promise.all([
      fetchSubmodules(origin, settings.say),
      fetchLargeFiles(origin, []),
      removeDirectory(workspace, home),
    ]);
    await createWorkspace({ place: confinement.forGit(), origin }, submodules);
    for (const [step, command] of [
      ["SETUP", setupCommand],
      ["CHECK", checkCommand],
    ] as const) {
      if (!command) continue;
      const watch = new TurnWatch(settings.limits, { work: "It", worker: "It" });
      const { passed, output } = await runInShell(
        command,
        confinement.forCommands(),
        watch,
        stop,
      ).finally(() => watch.end());
      if (passed) continue;
      const refusal =
        refusedHosts.size > 0 &&
        `The sandbox refused a connection to ${cutTo([...refusedHosts].join(", "), 1000)}. If it is needed, add it to the project's allowed hosts.`;
      const lines = [`$ ${cutTo(command, 1000)}`, output, refusal];
      return { commit, failed: step, output: lines.filter(Boolean).join("\n") };
    }
    return { commit };
  } finally {
    await confinement.close();
    await removeDirectory(workspace, home);
  }
}

export async function checkBase(
  settings: RunnerSettings,
  project: Project,
  stop: AbortSignal,
): Promise<BaseCheck> {
  const workspace = workspaceDirectory(settings, "base-check");
  const result = await runCommands(settings, project, workspace, stop).catch(
    (error: unknown): BaseCheck => ({
      failed: "REPOSITORY",
      output: cutTo(messageOf(error), 12_000),
    }),
  );
  return { ...result, setupCommand: project.setupCommand, checkCommand: project.checkCommand };
}
