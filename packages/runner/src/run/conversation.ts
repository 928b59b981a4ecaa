// A run's conversation with its agent: restored or new, turn by turn, and saved at the end.
import { AgentProcess } from "../acp/agent-process.ts";
import { failureOf, spoilsConversation } from "../acp/failures.ts";
import { pack, unpack } from "../agents/pack-transcript.ts";
import { Countdown } from "../countdown.ts";
import type { Workspace } from "../git/workspace.ts";
import type { Place } from "../processes.ts";
import type { Conversation as Kind, Failure, Step } from "../server/operations.ts";
import { messageOf } from "../text.ts";
import { type Run, unless } from "./run.ts";
import { notPermitted, Turn } from "./turn.ts";
import { verify } from "./verify.ts";

const startMs = 180_000;

export class Conversation {
  private agent: AgentProcess | undefined;
  private turn: Turn | undefined;
  private hasGrown = false;
  private readonly place: Place;
  private readonly over: AbortSignal;

  constructor(
    private readonly run: Run,
    private readonly workspace: Workspace,
  ) {
    const { handle, confinement } = run;
    this.place = confinement.forAgent();
    this.over = AbortSignal.any([handle.stopping, handle.link.lost]);
  }

  private async startAgent(earlier?: string): Promise<AgentProcess> {
    const { bridge } = this.run.settings;
    const { agent: profile } = this.run.confinement;
    await this.agent?.end();
    // Outside a turn nothing is logged or granted. Loading a conversation replays it.
    this.agent = await AgentProcess.start(profile, this.place, {
      update: (update) => this.turn?.update(update),
      permission: async (request) => this.turn?.permission(request) ?? notPermitted,
      elicitation: async (request) => this.turn?.elicitation(request) ?? { action: "cancel" },
    });
    const late = new AbortController();
    const reason = new Error(`${profile.name} did not start a session over ACP within 3 min.`);
    const timer = new Countdown(startMs, () => late.abort(reason));
    const opened = this.agent.open([...bridge, "--directory", this.place.cwd], earlier);
    await unless(AbortSignal.any([this.over, late.signal]), opened).finally(() => timer.stop());
    return this.agent;
  }

  private async restore(): Promise<AgentProcess | undefined> {
    const { confinement, handle, note } = this.run;
    const { sessionId } = handle.claim;
    const store = confinement.agent.transcripts;
    if (!sessionId || !store) return undefined;
    try {
      if (!/^\w[\w-]*$/.test(sessionId)) throw new Error("its id is malformed");
      const transcript = await unpack(await handle.link.transcript(sessionId));
      await store.restore(sessionId, this.place, transcript);
      const agent = await this.startAgent(sessionId);
      note("It resumes the earlier conversation.");
      return agent;
    } catch (error) {
      // Being signed out is no reason to give up the conversation.
      if (this.over.aborted || !["INFRASTRUCTURE", "AGENT_ERROR"].includes(failureOf(error).cause))
        throw error;
      note(`The transcript could not be restored, so it starts afresh: ${messageOf(error)}`);
      return undefined;
    }
  }

  /** Takes turns until the server says that the run ends. The notes go with the first message. */
  async takeTurns(notes: string[]): Promise<Step["action"]> {
    const { handle, settings, gate } = this.run;
    const restored = await this.restore();
    const agent = restored ?? (await this.startAgent());
    const totals = { turns: 0, tokens: 0 };
    const ended = AbortSignal.any([this.over, agent.died]);
    for (let kind: Kind = restored ? "RESTORED" : "NEW"; ;) {
      handle.interruption = new AbortController();
      const { signal: interrupted } = handle.interruption;
      const step = await handle.link.step(kind, ended);
      if (step.check && !(await verify(this.run, this.workspace, step.check))) continue;
      if (step.action !== "PROMPT") return step.action;
      ended.throwIfAborted();
      if (interrupted.aborted) continue;
      const message = [step.message, ...(kind === "LIVE" ? [] : notes)].join("\n\n");
      const turn = (this.turn = new Turn(this.run, this.place.cwd, { ...step, message }));
      gate.activity = turn;
      try {
        await turn.take(agent, AbortSignal.any([this.over, interrupted]));
      } catch (error) {
        const spent = { ...totals, tokens: totals.tokens + turn.tokens };
        if (turn.tokens > 0) await unless(this.over, handle.link.meter(spent)).catch(() => {});
        throw error;
      } finally {
        this.turn = undefined;
        gate.activity = undefined;
        this.hasGrown ||= turn.arrived;
      }
      if (turn.arrived) kind = "LIVE";
      totals.turns++;
      totals.tokens += turn.tokens;
      settings.say(`${handle.claim.run.ticket.key}: turn ${totals.turns} has ended.`);
      await unless(this.over, handle.link.meter(totals));
    }
  }

  async end(): Promise<void> {
    await this.agent?.end();
  }

  /** Call it after `end`. It never fails: at worst the next run starts afresh. */
  async save(failure: Failure | undefined): Promise<void> {
    const { confinement, handle, note } = this.run;
    const store = confinement.agent.transcripts;
    const isSpoilt = failure !== undefined && spoilsConversation(failure);
    if (!store || !this.agent?.sessionId || !(this.hasGrown || isSpoilt)) return;
    const { sessionId } = this.agent;
    try {
      if (isSpoilt) throw new Error("the model's provider turns it down");
      await handle.link.transcript(sessionId, await pack(await store.save(sessionId, this.place)));
    } catch (error) {
      note(`The transcript is not saved, so the next run starts afresh: ${messageOf(error)}`);
      // An older one would not know of the work that is on the branch now.
      await handle.link.transcript(sessionId, Buffer.alloc(0)).catch(() => {});
    }
  }
}
