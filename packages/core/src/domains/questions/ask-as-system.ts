import type { AnswerAction, QuestionPurpose } from "@cuebox/db/generated/enums";
import { v7 as newId } from "uuid";
import { addSeconds } from "../../base/clock.ts";
import { theServer, type Write } from "../../base/write.ts";
import type { LockedTicket } from "../tickets/locked-ticket.ts";
import { actions, actionsFor } from "./actions.ts";
import { aboutQuestion } from "./key.ts";
import { omitLongColumns, type QuestionRecord } from "./read-questions.ts";
import { tiers } from "./tier.ts";

export interface SystemQuestion {
  purpose: QuestionPurpose;
  prompt: string;
  context: string | null;
  /** The agent that is owed the answer. */
  agentId: string | undefined;
  /** False for a question that work does not wait for, though it has actions. */
  blocking?: boolean;
  /** What an action does here, where its usual description says too little. */
  descriptions?: Partial<Record<AnswerAction, string>>;
  /** Equal for twins. */
  detailsHash?: string;
  permissionSubject?: string;
  permissionCommands?: string[];
  permissionHost?: string | null;
}

/** It goes straight to a human, and blocks if it has actions.  */
export async function askAsSystem(
  write: Write,
  ticket: LockedTicket,
  { agentId, descriptions, detailsHash = "", ...asked }: SystemQuestion,
): Promise<QuestionRecord> {
  const offered = actionsFor[asked.purpose];
  const blocking = asked.blocking ?? offered.length > 0;
  // The agent of a report that is months old may have expired.
  const isKnown = agentId && (await write.queries.agent.count({ where: { id: agentId } })) > 0;
  const question = await write.queries.question.create({
    data: {
      ...asked,
      id: newId(),
      ticketId: ticket.id,
      projectId: ticket.projectId,
      number: (await write.queries.question.count({ where: { ticketId: ticket.id } })) + 1,
      revision: 1,
      suggestedAnswers: offered.map((action) => ({
        ...actions[action],
        description: descriptions?.[action] ?? actions[action].description,
      })),
      multiSelect: false,
      detailsHash,
      kind: "PRODUCT",
      blocking,
      origin: "SYSTEM",
      route: "HUMAN",
      status: "OPEN",
      windowEndsAt: blocking ? addSeconds(write.now, ticket.answerWindowSeconds) : null,
      inboxTier: tiers.HUMAN.blocking,
      inboxRank: -ticket.waitingBehind,
      createdAt: write.now,
      askers: { create: isKnown ? [{ agentId }] : [] },
    },
    omit: omitLongColumns,
  });
  write.record(ticket, { type: "question.asked", ...aboutQuestion(question) }, theServer);

  return question;
}
