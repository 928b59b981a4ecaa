import type { Address } from "@cuebox/client/address";
import type { AgentProfile } from "./agents/profile.ts";
import type { Checkout } from "./git/checkout.ts";
import type { RunFile } from "./run-file.ts";

export interface Limits {
  turnMs: number;
  silenceMs: number;
}

export interface SandboxSettings {
  /** `--sandbox` or `--no-sandbox`. With neither, the project decides. */
  flag: boolean | undefined;
  /** The command that serves a sandbox's host process. */
  command: string[];
  /** Cuebox's own directories. */
  hidden: string[];
  readable: string[];
  writable: string[];
  /** Secrets in the environment that are passed on all the same. */
  variables: string[];
  allowsSockets: boolean;
}

export interface RunnerSettings {
  /** The server, with the runner's token. */
  locate: () => Address;
  /** Where a run's bridge finds the server. */
  server: RunFile["server"];
  /** The command that serves the bridge. */
  bridge: string[];
  project: string;
  identity: string;
  name: string;
  /** Its workspaces are here. No other runner may use it meanwhile. */
  directory: string;
  /** The repository that it was started in, for a project that names none. */
  checkout: Checkout | undefined;
  agent: AgentProfile;
  /** It works while the first one is at a limit. */
  fallback: AgentProfile | undefined;
  sandbox: SandboxSettings;
  env: NodeJS.ProcessEnv;
  /** In place of the one that the repository's address implies. */
  githubApiUrl?: string | undefined;
  slots: number;
  /** The planner may use its agent, in a slot of its own. */
  lendsAgent: boolean;
  allowAll: boolean;
  onlyTicket?: string | undefined;
  limits: Limits;
  say: (line: string) => void;
}

/** What a sandbox is built from. */
export type Machine = Pick<RunnerSettings, "env" | "directory" | "checkout" | "bridge" | "sandbox">;

/** A runner that takes no tickets, or only one, lands none. */
export function lands({ slots, onlyTicket }: RunnerSettings): boolean {
  return slots > 0 && onlyTicket === undefined;
}
