// One agent's process, with one conversation in it.
import { Readable, Writable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import * as acp from "@agentclientprotocol/sdk/unstable";
import { z } from "zod";
import type { AgentProfile } from "../agents/profile.ts";
import { takeTurnToStart } from "../agents/start-alone.ts";
import { type Guarded, type Place, spawnGuarded } from "../processes.ts";
import { messageOf } from "../text.ts";
import { AgentError } from "./failures.ts";

export interface AgentListener {
  update: (update: acp.SessionUpdate) => void;
  permission: (request: acp.RequestPermissionRequest) => Promise<acp.RequestPermissionResponse>;
  elicitation: (request: acp.CreateElicitationRequest) => Promise<acp.CreateElicitationResponse>;
}

const keptErrorOutput = 2000;
const graceMs = 2000;
const quietMs = 300;

const geminiUsage = z.object({
  quota: z.object({
    token_count: z.object({ input_tokens: z.number(), output_tokens: z.number() }),
  }),
});

const claudeLimit = z.object({
  "_claude/rateLimit": z.object({ status: z.string(), resetsAt: z.number().optional() }),
});

function webStreamOf(stream: Readable): ReadableStream<Uint8Array> {
  // It is one class, declared by both Node and the DOM.
  return Readable.toWeb(stream) as ReadableStream<Uint8Array>;
}

function tokensOf({ usage, _meta: meta }: acp.PromptResponse): number {
  if (usage) return Math.max(0, usage.totalTokens - (usage.cachedReadTokens ?? 0));
  const count = geminiUsage.safeParse(meta).data?.quota.token_count;
  return count ? count.input_tokens + count.output_tokens : 0;
}

export class AgentProcess {
  sessionId = "";
  private errorOutput = "";
  private updates = 0;
  private resetsAt: Date | undefined;
  private readonly connection: acp.ClientConnection;
  private readonly dying = new AbortController();
  /** Aborts, with the reason, when the process ends. */
  readonly died = this.dying.signal;

  private constructor(
    private readonly process: Guarded,
    private readonly profile: AgentProfile,
    private readonly cwd: string,
    listener: AgentListener,
    private readonly endTurnToStart: () => void,
  ) {
    const { stdin, stdout, stderr } = process.child;
    stderr.on("data", (chunk) => {
      const output = stripVTControlCharacters(`${this.errorOutput}${chunk}`);
      this.errorOutput = output.slice(-keptErrorOutput);
    });
    this.connection = acp
      .client({ name: "cuebox" })
      .onNotification("session/update", ({ params }) => {
        this.updates += 1;
        this.noteLimit(params.update);
        listener.update(params.update);
      })
      .onRequest("session/request_permission", ({ params }) => listener.permission(params))
      .onRequest("elicitation/create", ({ params }) => listener.elicitation(params))
      .connect(acp.ndJsonStream(Writable.toWeb(stdin), webStreamOf(stdout)));
    void process.exited.then((end) => {
      const death = new Error(`The agent ended with ${end}.\n${this.errorOutput}`.trim());
      this.dying.abort(death);
      return this.connection.close(death);
    });
  }

  static async start(
    profile: AgentProfile,
    place: Place,
    listener: AgentListener,
  ): Promise<AgentProcess> {
    const endTurn = profile.startsAlone ? await takeTurnToStart() : (): void => {};
    const spawning = spawnGuarded(profile.command, place);
    void spawning.then(({ exited }) => exited).then(endTurn, endTurn);
    return new AgentProcess(await spawning, profile, place.cwd, listener, endTurn);
  }

  private noteLimit({ _meta: meta }: acp.SessionUpdate): void {
    const limit = meta && claudeLimit.safeParse(meta).data?.["_claude/rateLimit"];
    if (limit)
      this.resetsAt =
        limit.status === "rejected" && limit.resetsAt ? new Date(limit.resetsAt * 1000) : undefined;
  }

  private endsSoon(): Promise<unknown> {
    return Promise.race([this.process.exited, setTimeout(graceMs, undefined, { ref: false })]);
  }

  private readonly explain = async (error: unknown): Promise<never> => {
    if (error instanceof acp.RequestError) {
      const details = error.data === undefined ? "" : ` ${JSON.stringify(error.data)}`;
      throw new AgentError(
        `${this.profile.name}: ${error.message}${details}`,
        error.code,
        this.resetsAt,
      );
    }
    await this.endsSoon();
    this.died.throwIfAborted();
    throw new Error(`The agent does not speak ACP: ${messageOf(error)}\n${this.errorOutput}`);
  };

  /** Gemini CLI goes on replaying after it has replied, which would pass for the start of a turn. */
  private async endOfReplay(): Promise<void> {
    for (let seen = -1; seen < this.updates; await setTimeout(quietMs)) seen = this.updates;
  }

  private async openSession(bridge: string[], earlier: string | undefined): Promise<void> {
    const { agent } = this.connection;
    const { agentCapabilities } = await agent.request("initialize", {
      protocolVersion: acp.PROTOCOL_VERSION,
      clientCapabilities: { elicitation: { form: {} } },
    });
    const [command = "", ...args] = bridge;
    const session: acp.NewSessionRequest = {
      cwd: this.cwd,
      _meta: this.profile.sessionOptions,
      mcpServers: [{ name: "cuebox", command, args, env: [] }],
    };
    if (earlier === undefined) {
      this.sessionId = (await agent.request("session/new", session)).sessionId;
    } else {
      const resumed = { ...session, sessionId: earlier };
      if (agentCapabilities?.sessionCapabilities?.resume)
        await agent.request("session/resume", resumed);
      else await agent.request("session/load", resumed).then(() => this.endOfReplay());
      this.sessionId = earlier;
    }
    const { mode: modeId } = this.profile;
    if (modeId) await agent.request("session/set_mode", { sessionId: this.sessionId, modeId });
  }

  open(bridge: string[], earlier: string | undefined): Promise<void> {
    return this.openSession(bridge, earlier).finally(this.endTurnToStart).catch(this.explain);
  }

  /** Resolves at the end of the turn, with its tokens apart from cache reads. */
  prompt(text: string): Promise<{ tokens: number; stopReason: acp.StopReason }> {
    return this.connection.agent
      .request("session/prompt", { sessionId: this.sessionId, prompt: [{ type: "text", text }] })
      .then(
        (response) => ({
          tokens: tokensOf(response),
          stopReason: response.stopReason,
        }),
        this.explain,
      );
  }

  cancel(): void {
    // If it cannot be told, it has died, and the turn ends with that.
    this.connection.agent.notify("session/cancel", { sessionId: this.sessionId }).catch(() => {});
  }

  /** It gets a moment to write its transcript out. */
  async end(): Promise<void> {
    const { child, kill } = this.process;
    child.stdin.end();
    await this.endsSoon();
    child.kill("SIGTERM");
    await this.endsSoon();
    await kill();
  }
}
