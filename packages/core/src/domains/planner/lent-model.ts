// A runner's coding agent as the planner's model. The tools still run here, on the server.
import { includes, watch } from "../../base/changes.ts";
import type { Core } from "../../base/core.ts";
import { callRemote, listOpenCalls, replyTo } from "../../base/remote-calls.ts";
import { theServer, transact } from "../../base/write.ts";
import { listTools, runTool } from "./agent-tools.ts";
import { outOfTime, type Subject } from "./attempts.ts";
import {
  closeConsultations,
  type ConsultationRequest,
  openConsultation,
  toolCall,
} from "./consultations.ts";
import type { Conversation, Exchange, Model } from "./model.ts";
import { agentPrompt } from "./prompts.ts";
import { repositoryFile } from "./sources.ts";

// An agent's rounds cannot be seen from here, so its calls are counted.
const mostCalls = 40;

async function requestFor(conversation: Conversation): Promise<ConsultationRequest> {
  const { tools, readsRepository = false, onText } = conversation;
  return {
    prompt: agentPrompt(conversation),
    tools: JSON.stringify(await listTools(tools)),
    readsRepository,
    streams: onText !== undefined,
  };
}

export function lentModel(core: Core, subject: Subject, deadline: Date): Model {
  let runnerId: string | null = null;

  /** Serves the agent's calls, until one of them ends the conversation or the agent stops. */
  async function listen(id: string, conversation: Conversation, exchange: Exchange): Promise<void> {
    const { tools, signal, onText } = conversation;
    let calls = 0;
    for await (const _ of watch(core.changes, ({ topics }) => includes(topics, id), signal)) {
      const row = await core.database.client.consultation.findUnique({
        where: { id },
        omit: { request: true },
      });
      if (!row) break;
      ({ runnerId } = row);
      if (row.text) onText?.(row.text);
      exchange.failure = row.failure;
      if (row.ended || row.closed) return;
      for (const call of await listOpenCalls(core, id)) {
        if (++calls > mostCalls) {
          exchange.failure = `The planner did not finish within ${mostCalls} calls.`;
          return;
        }
        const result = await runTool(tools, toolCall.parse(call.request), exchange, signal);
        await transact(core, theServer, (write) =>
          replyTo(write, { id: call.id, addressee: id }, result),
        );
        if (exchange.calls.length > 0) return;
      }
    }
    exchange.failure = signal.aborted ? String(signal.reason) : outOfTime;
  }

  return {
    // Each of the known agents takes more than this.
    characters: 64_000 * 3,
    async converse(conversation) {
      const request = await requestFor(conversation);
      const place = { ...subject, deadline, priority: conversation.priority ?? 0 };
      const id = await transact(core, theServer, (write) =>
        openConsultation(write, place, request),
      );
      const exchange: Exchange = {
        tokens: 0,
        rounds: 0,
        calls: [],
        malformedCalls: 0,
        failure: null,
      };
      try {
        await listen(id, conversation, exchange);
      } finally {
        await transact(core, theServer, (write) =>
          closeConsultations(write, { id }, exchange.failure),
        );
      }
      return exchange;
    },
    // The runner replies, and never the agent, so a changed checkout proves nothing.
    async readFile(path, signal) {
      if (!runnerId) return null;
      const call = { addressee: runnerId, request: { path }, expiresAt: deadline };
      return repositoryFile.safeParse(await callRemote(core, call, signal)).data ?? null;
    },
  };
}
