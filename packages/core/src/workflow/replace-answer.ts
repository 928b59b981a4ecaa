import type { Answer } from "@cuebox/db/generated/client";
import type { Write } from "../base/write.ts";
import type { Person } from "../domains/access/actor.ts";
import { bareText, type Borrowed } from "../domains/questions/borrowed.ts";
import type { AnswerContent } from "../domains/questions/read-answer.ts";
import { omitLongColumns, type QuestionRecord } from "../domains/questions/read-questions.ts";
import { storeAnswer } from "./store-answer.ts";
import type { LockedQuestion } from "./with-question.ts";

/** Every agent that was sent the old answer gets the new one. The old decision is the caller's to supersede. */
export async function replaceAnswer(
  write: Write,
  person: Person,
  { ticket, question, answer: old }: Omit<LockedQuestion, "answer"> & { answer: Answer },
  content: AnswerContent,
  borrowed?: Borrowed,
): Promise<{ question: QuestionRecord; decisionId: string | null }> {
  const { queries } = write;
  // Acknowledging takes no lock on the ticket, and must not add a row between the two deletions.
  await queries.$executeRaw`SELECT FROM "Answer" WHERE id = ${old.id}::uuid FOR UPDATE`;
  const readers = await queries.delivery.findMany({
    where: { answerId: old.id, agent: { presentUntil: { not: null } } },
  });
  await queries.delivery.deleteMany({ where: { answerId: old.id } });
  await queries.answer.deleteMany({ where: { id: old.id } });
  // A fix that is only proposed has changed nothing, and must not be approved now.
  const retired = await queries.changeset.updateMany({
    where: { id: { in: old.changesetId ? [old.changesetId] : [] }, status: "PENDING" },
    data: { status: "REJECTED", reviewerName: person.name, reviewedAt: write.now },
  });
  const { id, decisionId } = await storeAnswer(write, ticket, {
    question,
    content,
    borrowed,
    by: person,
    amends: { text: bareText(old), builtOn: retired.count > 0 ? old.builtOn : bareText(old) },
  });
  await queries.delivery.createMany({
    data: readers.map(({ agentId, owed }) => ({ answerId: id, agentId, owed })),
    skipDuplicates: true,
  });
  await queries.assumption.updateMany({
    where: { ticketId: ticket.id, questionId: question.id },
    data: { correction: content.text },
  });
  const revised = await queries.question.update({
    where: { id: question.id },
    data: { revision: { increment: 1 } },
    omit: omitLongColumns,
  });
  return { question: revised, decisionId };
}
