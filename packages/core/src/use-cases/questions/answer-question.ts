import type { Prisma } from "@cuebox/db/generated/client";
import { v7 as newId } from "uuid";
import { z } from "zod";
import { list } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { Refusal } from "../../base/refusal.ts";
import type { Write } from "../../base/write.ts";
import type { Person } from "../../domains/access/actor.ts";
import { aPerson, transaction } from "../../domains/access/use-case.ts";
import type { AttachedImage } from "../../domains/images/attach-images.ts";
import { whyNotAllowed } from "../../domains/questions/action-rights.ts";
import {
  contentFor,
  contentFromDecision,
  fromDecision,
  readBorrowed,
} from "../../domains/questions/borrowed.ts";
import { questionKey } from "../../domains/questions/key.ts";
import { isTextAlone, readAnswer } from "../../domains/questions/read-answer.ts";
import type { QuestionRecord } from "../../domains/questions/read-questions.ts";
import { openBlockingKeys } from "../../domains/questions/windows.ts";
import type { LockedTicket } from "../../domains/tickets/locked-ticket.ts";
import { thePlanner } from "../../workflow/escalate.ts";
import { storeAnswer } from "../../workflow/store-answer.ts";
import {
  type LockedQuestion,
  readLockedQuestion,
  requireRevision,
} from "../../workflow/with-question.ts";
import { changeTickets, ticketsOf } from "../../workflow/with-ticket.ts";
import {
  answerInput,
  type GivenAnswer,
  readAllows,
  readCommit,
  readDecision,
  readDetails,
  readImages,
  readSuperseded,
  readTwins,
} from "./given-answer.ts";

/** Hosts are stored in lower case. */
const spell = (entries: string[]): string =>
  [...new Set(entries.map((entry) => entry.toLowerCase()))].join("\n");

function isRetry(
  { question, answer }: LockedQuestion,
  person: Person,
  given: GivenAnswer,
  images: AttachedImage[],
): boolean {
  if (answer?.authorId !== person.id) return false;
  if (given.decision) {
    const from = readBorrowed(answer.borrowed);
    return (
      from !== null && "decisionId" in from && from.decisionId === given.decision.id.toLowerCase()
    );
  }
  if (given.allows && spell(given.allows) !== spell(answer.allows)) return false;
  const isAsSent = isTextAlone(given) && given.comments.length + images.length === 0;
  return answer.text === (isAsSent ? given : readAnswer(question, given, images)).text;
}

function requireOpen({ ticket, question, answer }: LockedQuestion): void {
  const name = `${ticket.key} ${questionKey(question)}`;
  if (answer) {
    const author = answer.author?.name ?? thePlanner.name;
    throw new Refusal("CONFLICT", `${author} has already answered ${name}: “${answer.text}”`);
  }
  if (question.status === "WITHDRAWN") {
    throw new Refusal("CONFLICT", `${name} was withdrawn, so it needs no answer.`);
  }
}

async function answerOne(
  write: Write,
  person: Person,
  tickets: LockedTicket[],
  given: GivenAnswer,
): Promise<QuestionRecord> {
  const locked = await readLockedQuestion(write, person, tickets, given.question);
  const { ticket, question } = locked;
  const twins = await readTwins(write, person, tickets, locked, given.twins);
  const images = await readImages(write, question, given.images);
  const earlier = isRetry(locked, person, given, images) ? locked.answer : null;
  if (earlier && twins.length === 0) return question;
  if (!earlier) {
    requireOpen(locked);
    requireRevision(locked, given.revision);
  }
  const entry = given.decision && (await readDecision(write, locked, given.decision));
  const sent = entry && fromDecision(entry);
  const content =
    entry && sent
      ? await contentFromDecision(write.queries, question, entry, sent)
      : readAnswer(question, given, images);
  const forbidden = whyNotAllowed(person, ticket.projectId, content.action);
  if (forbidden) throw new Refusal("FORBIDDEN", forbidden);
  const open = content.action === "APPROVE" ? await openBlockingKeys(write, question) : [];
  if (open.length > 0) {
    throw new Refusal(
      "CONFLICT",
      `${ticket.key} cannot be approved while a blocking question is open. Answer ${open.join(", ")} first.`,
    );
  }
  const answer = {
    content,
    by: person,
    commit: await readCommit(write, locked, given.commit),
    comments: given.comments,
    undoSeconds: given.undoSeconds ?? (person.inBrowser ? person.undoSeconds : 0),
    allows: earlier?.allows ?? (await readAllows(write, locked, content, given.allows)),
    // The decision has the id of the group, so twins that are added to an earlier answer share its decision.
    twinGroup:
      twins.length > 0
        ? (earlier?.twinGroup ?? (sent ? null : earlier?.decisionId) ?? newId())
        : undefined,
  };
  if (!earlier) {
    const supersedesId = await readSuperseded(write, question, given, content);
    await storeAnswer(write, ticket, { ...answer, question, borrowed: sent, supersedesId });
  }
  // An action means the same to each twin.
  const source = `${ticket.key} ${questionKey(question)}`;
  const borrowed = content.action
    ? undefined
    : (sent ?? { twinId: question.id, source, prompt: question.prompt, text: content.text });
  const details =
    borrowed && twins.length > 0 ? await readDetails(write, question, entry, borrowed.text) : "";
  for (const twin of twins) {
    await storeAnswer(write, twin.ticket, {
      ...answer,
      question: twin.question,
      content: borrowed ? contentFor(twin.question, borrowed, details) : content,
      borrowed,
    });
  }
  return { ...question, status: "ANSWERED", inboxTier: null };
}

function ticketsFor(answers: GivenAnswer[]): Prisma.Sql {
  return ticketsOf(
    "Question",
    answers.flatMap(({ question, twins }) => [question, ...twins]),
  );
}

export const answerQuestion = transaction({
  by: aPerson("answer questions"),
  input: answerInput,
  run(write, person, given): Promise<QuestionRecord> {
    return changeTickets(write, ticketsFor([given]), (tickets) =>
      answerOne(write, person, tickets, given),
    );
  },
});

/** All or none, so that a waiting agent wakes to all of them. */
export const answerQuestions = transaction({
  by: aPerson("answer questions"),
  input: z.object({ answers: list(answerInput, limits.pageSize) }),
  run(write, person, { answers }): Promise<QuestionRecord[]> {
    return changeTickets(write, ticketsFor(answers), async (tickets) => {
      const answered: QuestionRecord[] = [];
      for (const given of answers) answered.push(await answerOne(write, person, tickets, given));
      return answered;
    });
  },
});
