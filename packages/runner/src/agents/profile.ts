import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import type { Place } from "../processes.ts";

export interface Transcript {
  /** The name of its file, which some agents need back. */
  name: string;
  content: Buffer;
}

/** ACP cannot export a conversation, so each agent has its own way. */
export interface TranscriptStore {
  save: (session: string, place: Place) => Promise<Transcript>;
  restore: (session: string, place: Place, transcript: Transcript) => Promise<void>;
}

/** A directory that the agent writes. */
export interface AgentState {
  directory: string;
  /** What the agent runs or obeys, also in the user's own sessions. A folder ends in a slash. */
  settings: string[];
  /** Folders with scripts of the sessions that are running. */
  perSession?: string[];
  /** Its credentials, which other agents may not read. */
  signIn?: string[];
}

/** What an agent needs in the sandbox. */
export interface SandboxNeeds {
  state: (env: NodeJS.ProcessEnv) => AgentState[];
  /** Its provider's. */
  hosts: string[];
  /** The variables and files that may name another address for its provider. */
  gateway?: { variables: RegExp; files: (env: NodeJS.ProcessEnv) => string[] };
  usesKeychain?: boolean;
  /** Files that it would make at its start, in folders that it cannot write, with their texts. */
  expects?: (env: NodeJS.ProcessEnv, workspace: string) => Record<string, string>;
  /** In place of the profile's own. */
  mode?: string;
  env?: Record<string, string>;
}

export interface AgentProfile {
  /** Runners with the same name can resume each other's conversations. */
  name: string;
  command: string[];
  /** What to do if the command is missing. */
  advice?: string;
  /** The mode in which it asks before it acts. */
  mode?: string;
  env?: Record<string, string>;
  /** Its own options for a session, which ACP passes on. */
  sessionOptions?: Record<string, unknown>;
  /** In place of those three, where it works for the planner. The user's own rules may allow much more. */
  readOnly?: Pick<AgentProfile, "mode" | "env" | "sessionOptions">;
  /** Without one, it resumes afresh. */
  transcripts?: TranscriptStore;
  /** It shows most errors of its provider as a reply, which then has cost no tokens. */
  repliesWithErrors?: boolean;
  /** It waits for its provider's `Retry-After` without a word, for hours too. */
  waitsInSilence?: boolean;
  /** Two that start at the same moment may fail. */
  startsAlone?: boolean;
  needs?: SandboxNeeds;
  /** It is known to work in the sandbox and for the planner, so both are on by default. */
  isKnown?: boolean;
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findProgram(program: string, { cwd, env }: Place): string | undefined {
  const directories = program.includes("/") ? [""] : (env.PATH ?? "").split(delimiter);
  return directories.map((directory) => resolve(cwd, directory, program)).find(isProgram);
}

/** With the program's whole path, since it starts in another directory. */
export function requireInstalled(agent: AgentProfile, place: Place): AgentProfile {
  const [program = "", ...args] = agent.command;
  const path = findProgram(program, place);
  if (path) return { ...agent, command: [path, ...args] };
  const advice =
    agent.advice ?? "Name claude, codex, opencode, gemini or a command that speaks ACP.";
  throw new Error(`The agent's program ${program} is not installed, or not on the PATH. ${advice}`);
}
