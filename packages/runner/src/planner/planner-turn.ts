// The one turn of the planner's agent. It may read and use the planner's tools, and asks nobody.
import type * as acp from "@agentclientprotocol/sdk/unstable";
import type { AgentListener } from "../acp/agent-process.ts";
import type { TurnSigns } from "../acp/failures.ts";
import { onlyReads } from "../acp/permissions.ts";
import { mergeCall } from "../acp/tool-call.ts";
import { cutTo } from "../text.ts";

const longestReply = 100_000;

export class PlannerTurn implements AgentListener, TurnSigns {
  reply = "";
  private readonly calls = new Map<string, acp.ToolCallUpdate>();

  constructor(
    private readonly folder: string,
    /** Called with every sign of life. */
    private readonly onUpdate: () => void,
  ) {}

  get hasCalledTool(): boolean {
    return this.calls.size > 0;
  }

  private note(update: acp.ToolCallUpdate): acp.ToolCallUpdate {
    const call = mergeCall(this.calls.get(update.toolCallId), update);
    this.calls.set(call.toolCallId, call);
    return call;
  }

  update(update: acp.SessionUpdate): void {
    if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text")
      this.reply = cutTo(this.reply + update.content.text, longestReply);
    if (update.sessionUpdate === "tool_call" && this.reply)
      this.reply = cutTo(`${this.reply.trimEnd()}\n\n`, longestReply);
    if (update.sessionUpdate === "tool_call" || update.sessionUpdate === "tool_call_update")
      this.note(update);
    this.onUpdate();
  }

  async permission({
    toolCall,
    options,
  }: acp.RequestPermissionRequest): Promise<acp.RequestPermissionResponse> {
    const wanted = onlyReads(this.note(toolCall), this.folder) ? "allow_once" : "reject_once";
    const optionId = options.find(({ kind }) => kind === wanted)?.optionId;
    return {
      outcome:
        optionId === undefined ? { outcome: "cancelled" } : { outcome: "selected", optionId },
    };
  }

  async elicitation(): Promise<acp.CreateElicitationResponse> {
    return { action: "decline" };
  }
}
