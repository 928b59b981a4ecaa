// One message to the agent, and all that the agent asks until it has dealt with it.
import type * as acp from "@agentclientprotocol/sdk/unstable";
import { ApiError } from "@cuebox/client/client";
import type { AgentListener, AgentProcess } from "../acp/agent-process.ts";
import { readForm } from "../acp/ask-tool.ts";
import { AgentError, checkEnding } from "../acp/failures.ts";
import { whatToAsk } from "../acp/permissions.ts";
import type { Step } from "../server/operations.ts";
import { Asker } from "./asker.ts";
import type { Activity } from "./host-gate.ts";
import { type Run, unless } from "./run.ts";
import { TurnWatch } from "./turn-watch.ts";

const cancelGraceMs = 10_000;
const providerTries = 3;
const longestError = 2000;
export const notPermitted = { outcome: { outcome: "cancelled" } } as const;

const notOnAnalysis =
  "This is no answer: this tool is refused on an analysis. Ask with Cuebox's record_open_questions, and finish your report.";
const askedAs = (key: string): string =>
  `This is no answer yet: the question is in the inbox as ${key}. Do not guess. Finish what it does not gate and end your turn, and the answer comes as your next message.`;

export class Turn implements AgentListener, Activity {
  /** The agent has shown that it has the message. */
  arrived = false;
  /** Also of a turn that was stuck, if the agent ended it when told to. */
  tokens = 0;
  readonly asker: Asker;
  reply = "";
  hasCalledTool = false;
  private readonly runningCalls = new Set<string>();
  private readonly cancelling = new AbortController();
  private readonly watch: TurnWatch;

  constructor(
    private readonly run: Run,
    private readonly workspace: string,
    private readonly step: Pick<Step, "message" | "answerIds">,
  ) {
    this.watch = new TurnWatch(run.settings.limits);
    this.asker = new Asker(run, this.watch, this.cancelling);
  }

  /** A host is needed by a tool that is running, or as the provider of a model that has not been heard from. */
  needs(tries: number): boolean {
    return this.runningCalls.size > 0 || (!this.arrived && tries >= providerTries);
  }

  private noteArrival(): void {
    if (!this.arrived) this.asker.acknowledge(this.step.answerIds);
    this.arrived = true;
  }

  update(update: acp.SessionUpdate): void {
    this.watch.heard();
    if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text")
      this.reply = `${this.reply}${update.content.text}`.slice(0, longestError);
    if (update.sessionUpdate === "tool_call" || update.sessionUpdate === "tool_call_update") {
      this.hasCalledTool = true;
      if (update.status === "completed" || update.status === "failed")
        this.runningCalls.delete(update.toolCallId);
      else if (update.status || update.sessionUpdate === "tool_call")
        this.runningCalls.add(update.toolCallId);
    }
    if (this.run.log.record(update)) this.noteArrival();
  }

  async permission(request: acp.RequestPermissionRequest): Promise<acp.RequestPermissionResponse> {
    this.watch.heard();
    this.noteArrival();
    const { log, confinement, handle } = this.run;
    const { askedCommands } = handle.claim.run.ticket.project;
    const rules = { workspace: this.workspace, sandboxed: confinement.sandboxed, askedCommands };
    const asked = whatToAsk(log.noteCall(request.toolCall), rules);
    const verdict = asked ? await this.asker.ask(asked) : "ALLOW";
    await this.asker.acknowledged;
    // Some agents announce a call only by asking about it.
    if (verdict === "ALLOW") this.runningCalls.add(request.toolCall.toolCallId);
    // Never "always" where "once" is offered: the project's allow-list is the only memory.
    const kinds = { ALLOW: ["allow_once", "allow_always"], DENY: ["reject_once"], PARK: [] }[
      verdict
    ];
    const [option] = kinds.flatMap((kind) => request.options.filter((one) => one.kind === kind));
    return option ? { outcome: { outcome: "selected", optionId: option.optionId } } : notPermitted;
  }

  /** It does not wait for the answers. They come as the next message, like any others. */
  async elicitation(request: acp.CreateElicitationRequest): Promise<acp.CreateElicitationResponse> {
    this.watch.heard();
    this.noteArrival();
    if (request.mode !== "form") return { action: "decline" };
    const { claim, link } = this.run.handle;
    const form = readForm(request);
    const isAnalysis = claim.run.ticket.type === "ANALYSIS";
    let replies = form.map(() => notOnAnalysis);
    try {
      if (!isAnalysis) {
        const asked = await link.ask(form.map(({ question }) => question));
        replies = asked.map(({ key, answer }) => answer ?? askedAs(key));
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      replies = form.map(() => `This is no answer: Cuebox refused the question. ${error.message}`);
    }
    const pairs = form.flatMap(({ textField }, index) =>
      textField ? [[textField, replies[index]]] : [],
    );
    if (pairs.length === form.length)
      return { action: "accept", content: Object.fromEntries(pairs) };
    if (isAnalysis) return { action: "decline" };
    // With no field to say it in, only ending the turn keeps the agent from guessing.
    this.cancelling.abort();
    return { action: "cancel" };
  }

  private throwIfStuck(): void {
    const { name, waitsInSilence } = this.run.confinement.agent;
    if (waitsInSilence && this.watch.wasSilent && this.runningCalls.size === 0)
      throw new AgentError(`${name} fell silent, as it does at a rate limit.`, 0);
    this.watch.stuck.throwIfAborted();
  }

  /** `interrupted` asks the agent to end the turn early. */
  async take(agent: AgentProcess, interrupted: AbortSignal): Promise<void> {
    const { cancelling, watch, step } = this;
    const cancelled = AbortSignal.any([interrupted, watch.stuck, cancelling.signal]);
    const deaf = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const cancel = (): void => {
      agent.cancel();
      cancelling.abort();
      const reason = new Error("The agent did not end its turn when it was told to.");
      timer = setTimeout(() => deaf.abort(reason), cancelGraceMs);
    };
    cancelled.addEventListener("abort", cancel);
    try {
      const answered = agent.prompt(step.message ?? "");
      this.run.log.add("PROMPT", step.message ?? "");
      const result = await unless(deaf.signal, answered).catch((error: unknown) => {
        this.throwIfStuck();
        throw error;
      });
      this.tokens = result.tokens;
      this.throwIfStuck();
      checkEnding(this.run.confinement.agent, result, this);
      if (result.stopReason !== "cancelled") this.noteArrival();
    } finally {
      cancelled.removeEventListener("abort", cancel);
      cancelling.abort();
      clearTimeout(timer);
      watch.end();
      await this.asker.acknowledged;
    }
  }
}
