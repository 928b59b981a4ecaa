import type { TicketState } from "@cuebox/db/generated/enums";
import { type AgentRecord, presenceOf } from "../agents/presence.ts";
import { confirmsRecommendation, type Recommending } from "../questions/answer-rules.ts";
import { questionKey } from "../questions/key.ts";
import { describeState, isResolved } from "../tickets/states.ts";

export const receiptStates = ["HELD", "WAITING", "DELIVERED", "NOT_NEEDED"] as const;

export interface Receipt {
  state: (typeof receiptStates)[number];
  note: string;
  deliveredAt?: Date;
  deliveredTo?: AgentRecord;
}

export interface ReceiptFacts {
  text: string;
  released: boolean;
  correction: boolean;
  approves: boolean;
  /** A changeset proposes the fix that this correction came too late for. */
  followedUp: boolean;
  question: Recommending & { number: number };
  ticket: { key: string; state: TicketState };
  /** Set on a ticket that runners drive: why none has it now, or null if one does. */
  unclaimed?: string | null;
  /** The ticket's blocking questions that are still open. */
  blockingKeys: string[];
  /** The deliveries that the receipt waits for. */
  owed: { deliveredAt: Date | null; agent: AgentRecord }[];
}

const keyList = new Intl.ListFormat("en-GB");

function whatToTell({ ticket, question }: ReceiptFacts): string {
  return `“Read the answer to ${questionKey(question)} on ${ticket.key} with list_open_questions, and go on.”`;
}

function whyWaiting(facts: ReceiptFacts, agent: AgentRecord | undefined): string {
  if (facts.unclaimed) return facts.unclaimed;
  if (facts.unclaimed === null) {
    const open = keyList.format(facts.blockingKeys);
    return open
      ? `The run also waits for an answer to ${open}.`
      : "The run gets it with its next message.";
  }
  if (!agent) return `No agent has read it yet. Tell one: ${whatToTell(facts)}`;
  const branch = agent.branch ? ` on ${agent.branch}` : "";
  const place = agent.directory ? ` in ${agent.directory}${branch}` : "";
  const presence = presenceOf(agent);
  if (presence === "GONE") {
    return `${agent.name} has gone. Start an agent${place} and tell it: ${whatToTell(facts)}`;
  }
  if (presence === "PARKED") {
    return `${agent.name} stopped waiting${place}. Tell it: ${whatToTell(facts)}`;
  }
  const { blockingKeys } = facts;
  if (blockingKeys.length > 0) {
    const verb = blockingKeys.length === 1 ? "is" : "are";
    return `${agent.name} cannot go on while ${keyList.format(blockingKeys)} ${verb} open, and gets this with its next call.`;
  }
  return `${agent.name} gets it with its next call. If it sits idle${place}, tell it: ${whatToTell(facts)}`;
}

export function receiptOf(facts: ReceiptFacts): Receipt {
  const { ticket, owed } = facts;
  if (!facts.released) {
    return { state: "HELD", note: "It can still be taken back. No agent has seen it." };
  }

  const lacking = owed.filter(({ deliveredAt }) => !deliveredAt).map(({ agent }) => agent);
  const [first] = owed.toSorted((a, b) => Number(a.deliveredAt) - Number(b.deliveredAt));
  if (lacking.length === 0 && first?.deliveredAt) {
    return {
      state: "DELIVERED",
      note: `Delivered to ${first.agent.name}.`,
      deliveredAt: first.deliveredAt,
      deliveredTo: first.agent,
    };
  }

  if (facts.approves && ticket.state === "DONE")
    return { state: "NOT_NEEDED", note: `${ticket.key} is approved and done.` };
  if (isResolved(ticket.state)) {
    const next = facts.followedUp
      ? "A changeset proposes a ticket that corrects it."
      : "No agent will act on this unless it is reopened.";
    return {
      state: "NOT_NEEDED",
      note: `${ticket.key} is ${describeState(ticket.state)}. ${next}`,
    };
  }
  const live = lacking.find((agent) => presenceOf(agent) === "LIVE");
  if (!live && !facts.correction && confirmsRecommendation(facts.question, facts.text)) {
    return { state: "NOT_NEEDED", note: "The agent had already gone ahead on this answer." };
  }
  return { state: "WAITING", note: whyWaiting(facts, live ?? lacking[0]) };
}
