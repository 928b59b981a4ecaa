import type { Answer } from "@cuebox/db/generated/client";
import type { Core } from "../../base/core.ts";
import type { Actor } from "../access/actor.ts";
import { isUndoable } from "../questions/answer-rules.ts";
import { bareText } from "../questions/borrowed.ts";
import { questionKey } from "../questions/key.ts";
import { blocksTicket } from "../questions/windows.ts";
import { findWait } from "../runs/why-unclaimed.ts";
import { isResolved } from "../tickets/states.ts";
import { type Receipt, receiptOf } from "./receipt.ts";

export interface AnswerRecord extends Omit<Answer, "releasedAt"> {
  author: { id: string; name: string } | null;
  receipt: Receipt;
  canUndo: boolean;
  /** How many twins were given it too. */
  twinCount: number;
  ticketId: string;
}

/** An agent is not shown an answer that is still held. */
export async function loadAnswers(
  { database, clock }: Core,
  actor: Actor,
  questionIds: string[],
): Promise<AnswerRecord[]> {
  const answers = await database.client.answer.findMany({
    where: {
      questionId: { in: questionIds },
      releasedAt: actor.kind !== "person" ? { not: null } : undefined,
    },
    include: {
      author: { select: { id: true, name: true } },
      deliveries: { where: { owed: true }, include: { agent: true } },
      question: {
        select: {
          ticketId: true,
          number: true,
          blocking: true,
          recommendedAnswer: true,
          presumption: true,
          ticket: {
            select: {
              key: true,
              state: true,
              driver: true,
              reading: { select: { id: true } },
              questions: {
                where: blocksTicket,
                select: { number: true },
                orderBy: { number: "asc" },
              },
            },
          },
        },
      },
    },
  });
  const grouped = answers.flatMap(({ twinGroup, createdAt }) =>
    twinGroup ? { twinGroup, createdAt } : [],
  );
  // A group's answers are stored at one time, which has an index.
  const groups =
    grouped.length === 0
      ? []
      : await database.client.answer.groupBy({
          by: "twinGroup",
          where: { OR: grouped },
          _count: true,
        });
  const sizes = new Map(groups.map(({ twinGroup, _count: size }) => [twinGroup, size]));
  const unclaimed = new Map<string, string | null>();
  for (const { question, deliveries } of answers) {
    const { ticketId, ticket } = question;
    const isDelivered = deliveries.length > 0 && deliveries.every(({ deliveredAt }) => deliveredAt);
    const isForRunners = ticket.driver === "RUNNER" || (!ticket.driver && ticket.reading);
    if (!isForRunners || isResolved(ticket.state) || isDelivered || unclaimed.has(ticketId))
      continue;
    unclaimed.set(ticketId, (await findWait(database.client, ticketId, clock.now()))?.why ?? null);
  }
  return answers.map(({ question, deliveries, ...answer }) => ({
    ...answer,
    ticketId: question.ticketId,
    releaseAt: answer.releasedAt ?? answer.releaseAt,
    twinCount: (sizes.get(answer.twinGroup) ?? 1) - 1,
    canUndo: answer.authorId === actor.id && isUndoable(answer, clock.now()),
    receipt: receiptOf({
      text: bareText(answer),
      released: answer.releasedAt !== null,
      correction: answer.correction,
      approves: answer.action === "APPROVE",
      followedUp: answer.changesetId !== null,
      question,
      ticket: question.ticket,
      blockingKeys: question.ticket.questions.map(questionKey),
      owed: deliveries,
      unclaimed: unclaimed.get(question.ticketId),
    }),
  }));
}
