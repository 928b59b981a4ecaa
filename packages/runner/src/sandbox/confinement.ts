// Where the programs of a run, or the planner's agent, start: in the sandbox, or as they are.
import type { AgentProfile } from "../agents/profile.ts";
import { workspaceEnv } from "../github/token.ts";
import type { Place } from "../processes.ts";
import type { RunFile } from "../run-file.ts";
import type { SandboxMode } from "../server/operations.ts";
import type { RunnerSettings } from "../settings.ts";
import { chooseSandbox } from "./choose.ts";
import type { SandboxOptions } from "./sandbox.ts";

export interface Confinement {
  sandboxed: boolean;
  /** Why not, with the remedy. */
  sandboxNote: string;
  /** As it is started here. */
  agent: AgentProfile;
  /** Where the bridge finds the server. */
  server: RunFile["server"];
  forGit: () => Place;
  forCommands: () => Place;
  forAgent: () => Place;
  close: () => Promise<void>;
}

export async function confine(
  given: RunnerSettings,
  project: { sandbox: SandboxMode; allowedHosts: string[]; landing: string },
  occupant: Omit<SandboxOptions, "settings" | "hosts">,
): Promise<Confinement> {
  const settings = { ...given, env: workspaceEnv(given.env, project) };
  const { workspace, readOnly } = occupant;
  const { sandboxed, note: sandboxNote } = await chooseSandbox(
    settings,
    occupant.agent,
    project.sandbox,
  );
  const agent = { ...occupant.agent, ...(readOnly && occupant.agent.readOnly) };
  const withEnv = (place: Place, env: NodeJS.ProcessEnv): Place => ({
    ...place,
    env: { ...env, ...place.env },
  });
  if (!sandboxed) {
    const place = { cwd: workspace, env: { ...settings.env, PWD: workspace } };
    return {
      sandboxed,
      agent,
      sandboxNote,
      server: settings.server,
      forGit: () => place,
      forCommands: () => place,
      forAgent: () => withEnv(place, agent.env ?? {}),
      close: () => Promise.resolve(),
    };
  }

  const [{ openRelay }, { Sandbox }] = await Promise.all([
    import("./relay.ts"),
    import("./sandbox.ts"),
  ]);
  const relay = await openRelay(settings.locate);
  const hosts = [relay.host, ...project.allowedHosts];
  const sandbox = new Sandbox({ ...occupant, settings, hosts });
  return {
    sandboxed,
    sandboxNote,
    agent: { ...agent, mode: agent.needs?.mode ?? agent.mode },
    server: { url: `http://${relay.host}` },
    forGit: () => sandbox.forGit(),
    forCommands: () => sandbox.forCommands(),
    forAgent: () => withEnv(sandbox.forAgent(), { ...agent.env, ...agent.needs?.env }),
    close() {
      relay.close();
      return sandbox.close();
    },
  };
}
