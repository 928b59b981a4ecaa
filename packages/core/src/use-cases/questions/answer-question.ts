import type { Prisma } from "@cuebox/db/generated/client";
import { v7 as newId } from "uuid";
import { z } from "zod";
import { anyText, asId, commitId, isId, list, wholeNumber } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { Refusal } from "../../base/refusal.ts";
import type { Write } from "../../base/write.ts";
import type { Person } from "../../domains/access/actor.ts";
import { aPerson, transaction } from "../../domains/access/use-case.ts";
import { gistOf } from "../../domains/knowledge/search-entries.ts";
import { whyNotAllowed } from "../../domains/questions/action-rights.ts";
import { actions } from "../../domains/questions/actions.ts";
import {
  type Borrowed,
  contentFor,
  fromDecision,
  readBorrowed,
} from "../../domains/questions/borrowed.ts";
import { questionKey } from "../../domains/questions/key.ts";
import { lineComments } from "../../domains/questions/line-comments.ts";
import {
  type AnswerContent,
  contentFields,
  isTextAlone,
  readAnswer,
  requireContent,
} from "../../domains/questions/read-answer.ts";
import type { QuestionRecord } from "../../domains/questions/read-questions.ts";
import { findTwinSets } from "../../domains/questions/twins.ts";
import { findHead } from "../../domains/questions/verdicts.ts";
import { openBlockingKeys } from "../../domains/questions/windows.ts";
import { readEntries, requestColumns } from "../../domains/runs/allowing.ts";
import type { LockedTicket } from "../../domains/tickets/locked-ticket.ts";
import { thePlanner } from "../../workflow/escalate.ts";
import { storeAnswer } from "../../workflow/store-answer.ts";
import {
  type LockedQuestion,
  readLockedQuestion,
  requireRevision,
} from "../../workflow/with-question.ts";
import { changeTickets, ticketsOf } from "../../workflow/with-ticket.ts";

export const answerFields = contentFields.extend({
  question: z.string(),
  revision: z.int32("must be a whole number.").optional(),
  undoSeconds: wholeNumber(0, limits.undoSeconds).optional(),
  allows: list(anyText(limits.context).trim(), 1000).optional(),
  twins: list(z.string().toLowerCase(), limits.twins).default([]),
  commit: commitId.optional(),
  comments: lineComments.default([]),
});
const answerInput = answerFields
  .extend({ decision: z.object({ id: z.string(), version: z.int32().optional() }).optional() })
  .superRefine((given, context) => {
    if (!given.decision) requireContent(given, context);
    else if (given.text || !isTextAlone(given) || given.comments.length > 0)
      context.addIssue({
        code: "custom",
        path: ["decision"],
        message: "is the whole answer, so give nothing beside it.",
      });
  });

type GivenAnswer = z.output<typeof answerInput>;

/** Hosts are stored in lower case. */
const spell = (entries: string[]): string =>
  [...new Set(entries.map((entry) => entry.toLowerCase()))].join("\n");

function isRetry(
  { question, answer }: LockedQuestion,
  person: Person,
  given: GivenAnswer,
): boolean {
  if (answer?.authorId !== person.id) return false;
  if (given.decision) {
    const from = readBorrowed(answer.borrowed);
    return (
      from !== null && "decisionId" in from && from.decisionId === given.decision.id.toLowerCase()
    );
  }
  if (given.allows && spell(given.allows) !== spell(answer.allows)) return false;
  const isAsSent = isTextAlone(given) && given.comments.length === 0;
  return answer.text === (isAsSent ? given : readAnswer(question, given)).text;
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

/** What "Always allow" would add. Empty for any other answer. */
async function readAllows(
  { queries }: Write,
  { question }: LockedQuestion,
  { action }: AnswerContent,
  edited: string[] | undefined,
): Promise<string[]> {
  if (action === "ALLOW_ALWAYS") {
    const where = { id: question.id };
    return readEntries(
      await queries.question.findUniqueOrThrow({ where, select: requestColumns }),
      edited,
    );
  }
  if (!edited?.length) return [];
  throw new Refusal("INVALID", `goes only with “${actions.ALLOW_ALWAYS.label}”.`, {
    field: "allows",
  });
}

/** The commit that a verdict is about. Null for any other answer. */
async function readCommit(
  { queries }: Write,
  { ticket, question }: LockedQuestion,
  shown: string | undefined,
): Promise<string | null> {
  if (question.purpose !== "REVIEW") {
    if (shown) throw new Refusal("INVALID", "goes only with a review.", { field: "commit" });
    return null;
  }
  const head = await findHead(queries, ticket.id);
  if (!shown || shown === head) return head;
  throw new Refusal(
    "CONFLICT",
    `The work on ${ticket.key} has changed since it was shown to you. Look at it again.`,
  );
}

async function readDecision(
  { queries }: Write,
  { question }: LockedQuestion,
  { id, version }: NonNullable<GivenAnswer["decision"]>,
): Promise<Borrowed> {
  const field = { field: "decision" };
  const entry = await queries.knowledgeEntry.findFirst({
    where: { id: asId(id), projectId: question.projectId },
  });
  if (!entry) throw new Refusal("NOT_FOUND", "is no entry of this project.", field);
  if (question.purpose)
    throw new Refusal("INVALID", "cannot answer Cuebox's own questions.", field);
  if (entry.supersededAt || (version ?? entry.version) !== entry.version)
    throw new Refusal("CONFLICT", "That decision has changed. Read it again before you send it.");
  if (gistOf(entry).length > limits.answer)
    throw new Refusal("LIMIT", "is longer than an answer may be. Answer in your own words.", field);
  return fromDecision(entry);
}

/** Those of the named twins that are still open. */
async function readTwins(
  write: Write,
  person: Person,
  tickets: LockedTicket[],
  { ticket, question }: LockedQuestion,
  named: string[],
): Promise<LockedQuestion[]> {
  if (named.length === 0) return [];
  const sets = await findTwinSets(write.queries, [question.id, ...named.filter(isId)]);
  const twins = sets.find((set) => set.includes(question.id)) ?? [];
  const stranger = named.findIndex((id) => id === question.id || !twins.includes(id));
  if (stranger !== -1) {
    throw new Refusal("INVALID", `is no twin of ${ticket.key} ${questionKey(question)}.`, {
      field: `twins[${stranger}]`,
    });
  }
  const locked: LockedQuestion[] = [];
  for (const id of new Set(named))
    locked.push(await readLockedQuestion(write, person, tickets, id));
  return locked.filter((twin) => twin.question.status === "OPEN");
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
  const earlier = isRetry(locked, person, given) ? locked.answer : null;
  if (earlier && twins.length === 0) return question;
  if (!earlier) {
    requireOpen(locked);
    requireRevision(locked, given.revision);
  }
  const sent = given.decision && (await readDecision(write, locked, given.decision));
  const content = sent ? contentFor(question, sent) : readAnswer(question, given);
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
  if (!earlier) await storeAnswer(write, ticket, { ...answer, question, borrowed: sent });
  // An action means the same to each twin.
  const source = `${ticket.key} ${questionKey(question)}`;
  const borrowed = content.action
    ? undefined
    : (sent ?? { twinId: question.id, source, prompt: question.prompt, text: content.text });
  for (const twin of twins) {
    await storeAnswer(write, twin.ticket, {
      ...answer,
      question: twin.question,
      content: borrowed ? contentFor(twin.question, borrowed) : content,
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
