// One run's sandbox, as the runner sees it.
import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { AgentProfile } from "../agents/profile.ts";
import type { Place } from "../processes.ts";
import type { Machine } from "../settings.ts";
import { cacheSettings, secretVariables } from "./environment.ts";
import type { FromHost, ToHost, Walls } from "./host-messages.ts";
import { providerHosts, registryHosts } from "./hosts.ts";
import { wallsAround, wallsForAgent } from "./walls.ts";

export interface SandboxOptions {
  settings: Machine;
  agent: AgentProfile;
  workspace: string;
  /** The workspace cannot be written. */
  readOnly?: boolean;
  /** Besides the registries and the agent's provider. */
  hosts: string[];
  /** Decides about any other host. */
  mayConnect: (host: string) => Promise<boolean>;
}

export class Sandbox {
  private readonly host: ChildProcess;
  private readonly scratch: string;
  private readonly temporary: string;
  private readonly hosts: string[];
  private readonly waiting = new Map<string, (reply: FromHost) => void>();
  /** Resolves with the reason when the host process ends. */
  private readonly ended: Promise<string>;

  constructor(private readonly options: SandboxOptions) {
    const { settings, agent } = options;
    // Not in the runner's directory, since the path of a socket must be short.
    this.scratch = realpathSync(mkdtempSync(join(tmpdir(), "cuebox-")));
    this.temporary = join(this.scratch, "tmp");
    // The library puts placeholder files into its working directory, so that is not the workspace.
    const cwd = join(this.scratch, "host");
    for (const directory of [this.temporary, cwd]) mkdirSync(directory);
    const [program = "", ...args] = settings.sandbox.command;
    const env = { ...settings.env, TMPDIR: this.scratch, CLAUDE_CODE_TMPDIR: this.temporary };
    this.host = spawn(program, args, {
      cwd,
      env,
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      detached: true,
    });
    let errorOutput = "";
    this.host.stderr?.on("data", (chunk) => (errorOutput += chunk));
    this.ended = new Promise((resolve) => {
      this.host.once("exit", () => resolve(`Its process ended. ${errorOutput}`.trim()));
      this.host.once("error", (error) => resolve(error.message));
    });
    this.host.on("message", (message: FromHost) => void this.hear(message));
    this.hosts = [
      ...new Set([
        ...options.hosts,
        ...registryHosts(settings.env),
        ...providerHosts(agent, settings.env),
      ]),
    ];
    this.send({
      type: "start",
      hosts: this.hosts,
      allowsSockets: settings.sandbox.allowsSockets,
      temporary: this.temporary,
    });
  }

  private send(message: ToHost): void {
    // If it cannot be sent, the process has ended, and `ended` says why.
    this.host.send(message, () => {});
  }

  private async hear(message: FromHost): Promise<void> {
    const { id } = message;
    if (message.type !== "connect") return this.waiting.get(id)?.(message);
    this.send({ type: "verdict", id, allowed: await this.options.mayConnect(message.host) });
  }

  private async wrap(command: string[], walls: Walls, forwarded: string[]): Promise<string[]> {
    const id = randomUUID();
    const replied = new Promise<FromHost>((resolve) => this.waiting.set(id, resolve));
    const { settings } = this.options;
    const env = {
      ...cacheSettings(settings),
      TMPDIR: this.temporary,
      CLAUDE_CODE_TMPDIR: this.temporary,
    };
    this.send({ type: "wrap", id, command, walls, env, forwarded });
    const reply = await Promise.race([replied, this.ended.then((reason) => ({ reason }))]);
    this.waiting.delete(id);
    // Outermost, since the environment of the sandbox's first process can be read from inside.
    const unset = secretVariables(settings).flatMap((name) => ["-u", name]);
    if ("line" in reply) return ["env", ...unset, "/bin/sh", "-c", reply.line];
    throw new Error(`The sandbox cannot start: ${"reason" in reply ? reply.reason : ""}`);
  }

  private get walls(): Walls {
    return wallsAround({ ...this.options, scratch: this.scratch, temporary: this.temporary });
  }

  private place(walls: () => Walls, forwarded = this.hosts): Place {
    const { settings, workspace } = this.options;
    const env = { ...settings.env, PWD: workspace };
    return { cwd: workspace, env, wrap: (command) => this.wrap(command, walls(), forwarded) };
  }

  /** The runner's own git needs no network, and starts sooner without. */
  forGit(): Place {
    return this.place(() => this.walls, []);
  }

  /** For the project's set-up and check commands. */
  forCommands(): Place {
    return this.place(() => this.walls);
  }

  /** It can also write the agent's state, but not its settings in the workspace. */
  forAgent(): Place {
    return this.place(() => wallsForAgent(this.walls, this.options));
  }

  async close(): Promise<void> {
    if (this.host.connected) this.host.disconnect();
    await this.ended;
  }
}
