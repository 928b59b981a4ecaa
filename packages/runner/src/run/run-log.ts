import { stripVTControlCharacters } from "node:util";
import type { SessionUpdate, ToolCallUpdate } from "@agentclientprotocol/sdk/unstable";
// What the ticket page shows of a run. It is sent in batches, and never holds the agent up.
import { mergeCall } from "../acp/tool-call.ts";
import type { Entry } from "../server/operations.ts";
import { cutTo } from "../text.ts";

const longestEntry = 16_000;
const batchSize = 40;
const batchMs = 200;

export class RunLog {
  private count = 0;
  private growing: Entry | undefined;
  private readonly calls = new Map<string, { number: number; call: ToolCallUpdate }>();
  private readonly unsent = new Map<number, Entry>();
  private timer: NodeJS.Timeout | undefined;
  private sending = Promise.resolve();

  constructor(
    private readonly send: (entries: Entry[]) => Promise<void>,
    private readonly onError: (error: unknown) => void,
  ) {}

  private put(entry: Entry): void {
    this.unsent.set(entry.number, entry);
    this.timer ??= setTimeout(() => void this.flush(), batchMs);
  }

  /** Text of the same kind goes on in the same entry, until that is full. */
  private grow(kind: Entry["kind"], text: string): void {
    for (let rest = text; rest !== "";) {
      if (this.growing?.kind !== kind || this.growing.text.length >= longestEntry)
        this.growing = { number: this.count++, kind, text: "" };
      let room = longestEntry - this.growing.text.length;
      if ((rest.codePointAt(room - 1) ?? 0) > 0xff_ff) room++;
      this.growing.text += rest.slice(0, room);
      rest = rest.slice(room);
      this.put(this.growing);
    }
  }

  add(kind: "PROMPT" | "NOTE", text: string): void {
    this.grow(kind, text);
    this.growing = undefined;
  }

  /** Returns all that is known of the call. */
  noteCall(update: ToolCallUpdate): ToolCallUpdate {
    const known = this.calls.get(update.toolCallId);
    const call = mergeCall(known?.call, update);
    const number = known?.number ?? this.count++;
    const { toolCallId, title, name, status } = call;
    const isOver = status === "completed" || status === "failed";
    this.calls.set(toolCallId, { number, call: isOver ? { toolCallId, title, status } : call });
    if (!known) this.growing = undefined;
    const text = cutTo(title ?? name ?? "A tool", longestEntry);
    this.put({ number, kind: "TOOL", text, status: status ?? "pending" });
    return call;
  }

  /** A command of the project. It is no tool call, since those show that the model is at work. */
  noteCommand({
    toolCallId,
    title,
    status,
  }: {
    toolCallId: string;
    title: string;
    status: string;
  }): void {
    const number = this.calls.get(toolCallId)?.number ?? this.count++;
    this.calls.set(toolCallId, { number, call: { toolCallId, status: "completed" } });
    this.growing = undefined;
    this.put({ number, kind: "NOTE", text: cutTo(title, longestEntry), status });
  }

  /** True if it shows that the model is at work. */
  record(update: SessionUpdate): boolean {
    const { sessionUpdate: kind } = update;
    if (kind === "tool_call" || kind === "tool_call_update") this.noteCall(update);
    else if (kind !== "agent_message_chunk" && kind !== "agent_thought_chunk") return false;
    else if (update.content.type === "text")
      this.grow(kind === "agent_message_chunk" ? "REPLY" : "THOUGHT", update.content.text);
    return true;
  }

  private async sendAll(): Promise<void> {
    while (this.unsent.size > 0) {
      const batch = [...this.unsent.values()].slice(0, batchSize);
      for (const { number } of batch) this.unsent.delete(number);
      const plain = batch.map((entry) => ({
        ...entry,
        text: stripVTControlCharacters(entry.text),
      }));
      await this.send(plain).catch(this.onError);
    }
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.sending = this.sending.then(() => this.sendAll());
    return this.sending;
  }
}
