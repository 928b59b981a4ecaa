import { hostname } from "node:os";
import { Unreachable } from "@cuebox/client/client";
import { readCheckout } from "@cuebox/runner/git/checkout";
import { withoutOwnSettings } from "@cuebox/runner/processes";
import type { RunnerSettings } from "@cuebox/runner/settings";
import { addressOf } from "../connections/connection.ts";
import { oneAtATime } from "../connections/one-at-a-time.ts";
import { absoluteCommand, commandLine } from "../install.ts";
import { dataDirectoryOf, urlSetting } from "../settings.ts";
import { print } from "../terminal.ts";
import { findAccess } from "./access.ts";
import { chooseAgent } from "./choose-agent.ts";
import { takeHome } from "./home.ts";
import { type SandboxOptions, sandboxSettings } from "./sandbox-settings.ts";

export interface RunnerOptions extends SandboxOptions {
  agent: string;
  fallback?: string;
  until?: string;
  turnLimit: number;
  silenceLimit: number;
  slots?: number;
  planner?: boolean;
  allowAll?: boolean;
  project?: string;
  name?: string;
}

type OwnSettings = Omit<
  RunnerSettings,
  "locate" | "server" | "project" | "directory" | "identity" | "checkout"
>;

/** What follows from the options alone. */
export function readOptions(options: RunnerOptions): OwnSettings {
  if (process.platform === "win32")
    throw new Error("The runner needs Linux or macOS. On Windows, run it in WSL.");
  const place = { cwd: process.cwd(), env: withoutOwnSettings(process.env) };
  const agent = chooseAgent(options.agent, place);
  const fallback =
    options.fallback === undefined ? undefined : chooseAgent(options.fallback, place);
  if (fallback?.name === agent.name)
    throw new Error(`--fallback must name another agent than ${agent.name}.`);
  return {
    bridge: [...absoluteCommand, "mcp"],
    name: options.name ?? hostname(),
    agent,
    fallback,
    sandbox: sandboxSettings(options),
    env: place.env,
    githubApiUrl: urlSetting("CUEBOX_GITHUB_API_URL"),
    slots: options.slots ?? 1,
    lendsAgent: options.planner ?? (agent.isKnown === true || options.slots === 0),
    allowAll: options.allowAll ?? false,
    limits: { turnMs: options.turnLimit * 1000, silenceMs: options.silenceLimit * 1000 },
    say: print,
  };
}

export async function setUpRunner(
  options: RunnerOptions,
  onlyTicket?: string,
): Promise<RunnerSettings> {
  const own = readOptions(options);
  const dataDirectory = dataDirectoryOf(options);
  const wanted = { dataDirectory, project: options.project, mustExist: onlyTicket !== undefined };
  const { access, home } = await oneAtATime(async () => {
    const found = await findAccess(wanted);
    return { access: found, home: await takeHome(found) };
  }).catch((error: unknown) => {
    if (!(error instanceof Unreachable)) throw error;
    const serve = commandLine(dataDirectory, "serve");
    throw new Error(`${error.message} To start a server, run: ${serve}`, { cause: error });
  });
  // A terminal that has gone must not keep the runs from being parked.
  process.stdout.on("error", () => {});
  const checkout = await readCheckout({ cwd: process.cwd(), env: own.env });
  if (checkout?.unpushed)
    print("Your branch has commits that are not pushed. Runs start without them.");
  return {
    ...own,
    ...home,
    locate: () => addressOf(access),
    server: access.server,
    project: access.project,
    checkout,
    onlyTicket,
  };
}
