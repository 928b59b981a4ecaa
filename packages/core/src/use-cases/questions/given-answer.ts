import { z } from "zod";
import { anyText, asId, commitId, isId, list, wholeNumber } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { Refusal } from "../../base/refusal.ts";
import { comparable } from "../../base/wording.ts";
import type { Write } from "../../base/write.ts";
import type { Person } from "../../domains/access/actor.ts";
// An answer as a person sends it, and what it names: entries to allow, a commit, a decision, twins.
import {
  type AttachedImage,
  expiryFrom,
  holdImages,
  imageIds,
  requireAll,
} from "../../domains/images/attach-images.ts";
import type { EntryRecord } from "../../domains/knowledge/read-entries.ts";
import { gistOf } from "../../domains/knowledge/search-entries.ts";
import { actions } from "../../domains/questions/actions.ts";
import { describeDecided, describeDecision } from "../../domains/questions/decided.ts";
import { questionKey } from "../../domains/questions/key.ts";
import { lineComments } from "../../domains/questions/line-comments.ts";
import {
  type AnswerContent,
  contentFields,
  isTextAlone,
  requireContent,
} from "../../domains/questions/read-answer.ts";
import type { QuestionRecord } from "../../domains/questions/read-questions.ts";
import { findTwinSets } from "../../domains/questions/twins.ts";
import { findHead } from "../../domains/questions/verdicts.ts";
import { readEntries, requestColumns } from "../../domains/runs/allowing.ts";
import type { LockedTicket } from "../../domains/tickets/locked-ticket.ts";
import { type LockedQuestion, readLockedQuestion } from "../../workflow/with-question.ts";

export const answerFields = contentFields.extend({
  question: z.string(),
  revision: z.int32("must be a whole number.").optional(),
  undoSeconds: wholeNumber(0, limits.undoSeconds).optional(),
  allows: list(anyText(limits.context).trim(), 1000).optional(),
  twins: list(z.string().toLowerCase(), limits.twins).default([]),
  commit: commitId.optional(),
  supersedes: z.string().optional(),
  comments: lineComments.default([]),
  images: imageIds.default([]),
});
export const answerInput = answerFields
  .extend({ decision: z.object({ id: z.string(), version: z.int32().optional() }).optional() })
  .superRefine((given, context) => {
    const hasImages = given.images.length > 0;
    if (!given.decision) {
      if (!hasImages) requireContent(given, context);
    } else if (given.text || !isTextAlone(given) || given.comments.length > 0 || hasImages)
      context.addIssue({
        code: "custom",
        path: ["decision"],
        message: "is the whole answer, so give nothing beside it.",
      });
  });

export type GivenAnswer = z.output<typeof answerInput>;

export async function readImages(
  write: Write,
  { projectId }: QuestionRecord,
  ids: string[],
): Promise<AttachedImage[]> {
  return requireAll(ids, await holdImages(write, projectId, ids, expiryFrom(write.now)));
}

/** What "Always allow" would add. Empty for any other answer. */
export async function readAllows(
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
export async function readCommit(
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

export async function readDecision(
  { queries }: Write,
  { question }: LockedQuestion,
  { id, version }: NonNullable<GivenAnswer["decision"]>,
): Promise<EntryRecord> {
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
  return entry;
}

/** The decision that this answer takes the place of. One that says the same stays. */
export async function readSuperseded(
  { queries }: Write,
  { projectId, purpose }: QuestionRecord,
  { supersedes, decision }: GivenAnswer,
  { text }: AnswerContent,
): Promise<string | undefined> {
  if (!supersedes) return undefined;
  const field = { field: "supersedes" };
  if (decision || purpose) throw new Refusal("INVALID", "goes only with a new decision.", field);
  const where = { id: asId(supersedes), projectId, kind: "DECISION" } as const;
  const entry = await queries.knowledgeEntry.findFirst({ where });
  if (!entry) throw new Refusal("NOT_FOUND", "is no decision of this project.", field);
  return comparable(gistOf(entry)) === comparable(text) ? undefined : entry.id;
}

/** What twins are told of the question that was answered, or of the decision's. */
export async function readDetails(
  { queries }: Write,
  { id }: QuestionRecord,
  entry: EntryRecord | undefined,
  text: string,
): Promise<string> {
  if (entry) return describeDecision(queries, entry, text);
  return describeDecided(await queries.question.findUniqueOrThrow({ where: { id } }), text);
}

/** Those of the named twins that are still open. */
export async function readTwins(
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
    const problem = `is no twin of ${ticket.key} ${questionKey(question)}. It may have been reworded, so nothing was sent.`;
    throw new Refusal("INVALID", problem, { field: `twins[${stranger}]` });
  }
  const locked: LockedQuestion[] = [];
  for (const id of new Set(named))
    locked.push(await readLockedQuestion(write, person, tickets, id));
  return locked.filter((twin) => twin.question.status === "OPEN");
}
