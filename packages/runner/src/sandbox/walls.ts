// What a sandbox may read and write.
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { knownAgents } from "../agents/known-agents.ts";
import type { AgentProfile, AgentState } from "../agents/profile.ts";
import type { Machine } from "../settings.ts";
import { credentialStores, mixedSettings, secretSign } from "./credentials.ts";
import { cacheDirectory, npmSettingsCopy } from "./environment.ts";
import { homeOf, textOf } from "./files.ts";
import type { Walls } from "./host-messages.ts";

interface Occupant {
  settings: Machine;
  agent: AgentProfile;
  workspace: string;
  readOnly?: boolean;
}

// What is written to these is run by an agent, or changes what it asks about.
const settingsFolders = [".claude", ".codex", ".gemini", ".opencode"];
const settingsFiles = [".mcp.json", "opencode.json", "opencode.jsonc"];

const isUnder = (path: string, directory: string): boolean =>
  `${path}/`.startsWith(`${directory}/`);
const stateOf = ({ needs }: AgentProfile, env: NodeJS.ProcessEnv): AgentState[] =>
  needs?.state(env) ?? [];

function secretsOfCheckout({ checkout }: Machine): string[] {
  if (!checkout || !existsSync(checkout.directory)) return [];
  const names = readdirSync(checkout.directory).filter((name) => /^\.env(?:rc$|\.|$)/.test(name));
  return [
    ...[...names, ".npmrc"].map((name) => join(checkout.directory, name)),
    join(checkout.gitDirectory, "config"),
  ];
}

function secretsOf({ settings, agent }: Occupant): string[] {
  const { env } = settings;
  const inHome = (path: string): string => join(homeOf(env), path);
  const others = knownAgents.filter(({ name }) => name !== agent.name);
  return [
    ...settings.sandbox.hidden,
    ...credentialStores.map(inHome),
    ...mixedSettings.map(inHome).filter((path) => secretSign.test(textOf(path))),
    ...others
      .flatMap((other) => stateOf(other, env))
      .flatMap(({ directory, signIn = [] }) => signIn.map((name) => join(directory, name))),
    ...(agent.needs?.usesKeychain ? [] : [inHome("Library/Keychains")]),
    ...secretsOfCheckout(settings),
  ];
}

/** On Linux a hidden folder is an empty one that can be written. So /tmp is the sandbox's own, unless something that it needs is there. */
function privateTemporary({ settings, agent }: Occupant): string[] {
  const { env, bridge } = settings;
  const needed = [homeOf(env), ...agent.command, ...bridge, ...(env.PATH ?? "").split(delimiter)];
  return process.platform === "linux" && !needed.some((path) => isUnder(path, "/tmp"))
    ? ["/tmp"]
    : [];
}

export function wallsAround(inside: Occupant & { scratch: string; temporary: string }): Walls {
  const { settings, workspace, scratch, temporary } = inside;
  const { readable, writable } = settings.sandbox;
  const isOpened = (path: string): boolean =>
    [...readable, ...writable].some((opened) => isUnder(path, opened));
  const hidden = secretsOf(inside).filter((path) => existsSync(path) && !isOpened(path));
  const allowWrite = [workspace, temporary, cacheDirectory(settings), ...writable];
  const mirrors = join(settings.directory, "mirrors");
  return {
    denyRead: [...privateTemporary(inside), ...hidden],
    allowRead: [scratch, mirrors, npmSettingsCopy(settings), ...readable, ...allowWrite],
    allowWrite: allowWrite.filter((path) => !(inside.readOnly && path === workspace)),
    denyWrite: [".git/config", ".git/hooks"].map((name) => join(workspace, name)),
  };
}

/** A path that does not exist cannot be walled off without a placeholder, which would break the user's own sessions. */
function ensure(directory: string, name: string): string {
  const path = join(directory, name).replace(/\/$/, "");
  if (lstatSync(path, { throwIfNoEntry: false })) return path;
  mkdirSync(name.endsWith("/") ? path : dirname(path), { recursive: true });
  if (!name.endsWith("/"))
    writeFileSync(path, name.endsWith(".json") ? "{}\n" : "", { mode: 0o600 });
  return path;
}

/** With whatever else in the directory the settings name, such as the script of a hook. */
function settingsIn({ directory, settings }: AgentState): string[] {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const known = settings.map((name) => ensure(directory, name));
  const text = known.map(textOf).join("\n");
  const named = readdirSync(directory).filter((name) =>
    text.includes(`${basename(directory)}/${name}`),
  );
  return [...known, ...named.map((name) => join(directory, name))];
}

/** `git clean` and `git stash -u` fail on an empty folder that they cannot remove, but pass over one with an ignored file. */
function keepFromCleaning(folder: string): void {
  if (lstatSync(folder).isDirectory() && readdirSync(folder).length === 0)
    writeFileSync(join(folder, ".gitignore"), "/.gitignore\n", { flag: "wx" });
}

export function wallsForAgent(walls: Walls, { settings, agent, workspace }: Occupant): Walls {
  const state = stateOf(agent, settings.env);
  const denyWrite = [
    ...walls.denyWrite,
    ...state.flatMap(settingsIn),
    ...settingsFolders.map((name) => ensure(workspace, `${name}/`)),
    ...settingsFiles.map((name) => join(workspace, name)).filter((path) => existsSync(path)),
  ];
  for (const [path, text] of Object.entries(
    agent.needs?.expects?.(settings.env, workspace) ?? {},
  )) {
    const isPlanted = isUnder(path, workspace) && lstatSync(dirname(path)).isSymbolicLink();
    if (!isPlanted && !lstatSync(path, { throwIfNoEntry: false }))
      writeFileSync(path, text, { flag: "wx" });
  }
  for (const name of settingsFolders) keepFromCleaning(join(workspace, name));
  const shared = state.flatMap(({ directory, perSession = [] }) =>
    perSession.map((name) => ensure(directory, `${name}/`)),
  );
  const directories = state.map(({ directory }) => realpathSync(directory));
  return {
    denyRead: [...walls.denyRead, ...(process.platform === "linux" ? shared : [])],
    allowRead: walls.allowRead,
    allowWrite: [...walls.allowWrite, ...directories],
    denyWrite,
  };
}
