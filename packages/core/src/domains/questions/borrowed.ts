// An answer that was given for another question: to a twin, or as a decision.
import type { Queries } from "@cuebox/db/database";
import { z } from "zod";
import { abridged, comparable } from "../../base/wording.ts";
import type { EntryRecord } from "../knowledge/read-entries.ts";
import { gistOf } from "../knowledge/search-entries.ts";
import { describeDecision } from "./decided.ts";
import { type AnswerContent, readAnswer } from "./read-answer.ts";
import type { QuestionRecord } from "./read-questions.ts";

const given = { prompt: z.string(), text: z.string() };
const borrowed = z.union([
  /** The question that the human had open. `source` is like `WEB-12 Q1`. */
  z.object({ ...given, twinId: z.string(), source: z.string() }),
  z.object({ ...given, decisionId: z.string(), version: z.number() }),
]);

export type Borrowed = z.output<typeof borrowed>;

export const readBorrowed = (column: unknown): Borrowed | null => borrowed.nullable().parse(column);

/** What the human said, without the question that is quoted before it. */
export function bareText(answer: { text: string; borrowed: unknown }): string {
  return readBorrowed(answer.borrowed)?.text ?? answer.text;
}

export function fromDecision(entry: EntryRecord, text = gistOf(entry)): Borrowed {
  const { id: decisionId, version, questionText, title } = entry;
  return { decisionId, version, prompt: questionText ?? title, text };
}

const longestQuoted = 1000;

/**
 * "Yes" may mean something else under other words, so the agent is told what was answered.
 * `details` are the rest of that question, as `describeDecided` has them.
 */
export function contentFor(question: QuestionRecord, from: Borrowed, details = ""): AnswerContent {
  const isTwin = "twinId" in from;
  if (!isTwin && !details && comparable(from.prompt) === comparable(question.prompt))
    return readAnswer(question, { text: from.text });
  const opening = isTwin
    ? `A human answered this question of ${from.source}, which asks the same as yours`
    : "A human says that this earlier decision settles your question";
  const quoted = [`${opening}: “${abridged(from.prompt, longestQuoted)}”`, details];
  const text = `${quoted.filter(Boolean).join("\n")}\n\n${from.text}`;
  return { text, action: null, picks: [], words: text };
}

/** A question with the decision's own context and suggestions need not be told them. */
export async function contentFromDecision(
  queries: Queries,
  question: QuestionRecord,
  entry: EntryRecord,
  from: Borrowed,
): Promise<AnswerContent> {
  const where = { id: question.id, detailsHash: entry.detailsHash ?? undefined };
  const isSame = (await queries.question.count({ where })) > 0;
  return contentFor(
    question,
    from,
    isSame ? "" : await describeDecision(queries, entry, from.text),
  );
}
