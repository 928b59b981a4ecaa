import { create } from "zustand";
import { serverNow } from "../clock.ts";
import { createStoredRecords, type Records } from "../stored-records.ts";
import {
  type AnswerParts,
  answerText,
  type Draft,
  draftFrom,
  drafts,
  editDraft,
  textAsSent,
} from "./drafts.ts";
import { type Answerable, labelOf, type Question, wordingOf } from "./question.ts";

export interface UnsentAnswer {
  text: string;
  /** Absent in an entry that an earlier release left, whose text is sent alone. */
  parts?: AnswerParts;
  /** The draft that it came from, which goes once the server has it. */
  draft?: Draft;
  /** It is sent only once the answers to these questions are stored. */
  after?: string[];
  /** The twins that get it too. */
  twins?: string[];
  /** The decision that its own takes the place of. */
  supersedes?: string;
  /** The decision that is sent in place of its text. */
  decision?: { id: string; version: number };
  /** For a verdict: the commit that was on the screen. */
  commit?: string | null;
  /** The revision and wording that were on the screen. */
  revision: number;
  wording: string;
  undoSeconds: number;
  givenAt: number;
}

/**
 * What the server has yet to do for one question: take back an earlier answer, then store a new
 * one. Any run of answers and undos comes down to that, so an undone answer is never sent again.
 */
export interface OutboxEntry {
  label: string;
  prompt: string;
  takeBack: boolean;
  /** The text of the answer to take back. */
  takenText?: string;
  answer: UnsentAnswer | null;
}

export interface Failure {
  label: string;
  step: "answer" | "undo";
  reason: string;
  /** The answer that did not get through. */
  text: string | null;
}

export const outbox = createStoredRecords<OutboxEntry>("outbox");
export const failures = createStoredRecords<Failure>("failure");

/** What one gesture answered last, and so one undo takes back. Absent until something is answered. */
export const useLastAnswered = create<string[] | undefined>(() => undefined);

/** What else an answer is sent with. */
export type Company = Pick<UnsentAnswer, "after" | "twins" | "supersedes" | "decision" | "commit">;

/** Whether an answer to that question is on its way, by itself or with a twin's. */
export function isAnsweredIn(
  entries: Record<string, OutboxEntry | undefined>,
  id: string,
): boolean {
  return (
    Boolean(entries[id]?.answer) ||
    Object.values(entries).some((entry) => entry?.answer?.twins?.includes(id))
  );
}

export function queueAnswer(
  question: Answerable,
  parts: AnswerParts,
  undoSeconds: number,
  company?: Company,
): void {
  failures.set(question.id, undefined);
  outbox.set(question.id, {
    label: labelOf(question),
    prompt: question.prompt,
    takeBack: outbox.get(question.id)?.takeBack ?? false,
    takenText: outbox.get(question.id)?.takenText,
    answer: {
      text: answerText(parts),
      parts,
      ...company,
      draft: drafts.get(question.id),
      undoSeconds,
      revision: question.revision,
      wording: wordingOf(question),
      givenAt: serverNow(),
    },
  });
}

export function queueUndo(
  id: string,
  question: (Answerable & Pick<Question, "answer" | "multiSelect">) | undefined,
  restoresDraft = true,
): void {
  const entry = outbox.get(id);
  const about = entry ?? (question && { label: labelOf(question), prompt: question.prompt });
  if (!about) return;
  const takenText = entry?.takeBack
    ? entry.takenText
    : (entry?.answer?.text ?? (question?.answer ? textAsSent(question.answer) : undefined));
  outbox.set(id, {
    label: about.label,
    prompt: about.prompt,
    takeBack: true,
    takenText,
    answer: null,
  });
  const isOwn = question?.answer?.text === question?.answer?.bareText;
  if (question?.answer && !entry && restoresDraft && isOwn) restoreDraft(question, question.answer);
}

/** The draft went when the server took the answer. What was typed or ticked comes back; one key's answer need not. */
export function restoreDraft(
  question: Answerable & Pick<Question, "multiSelect">,
  answer: AnswerParts,
): void {
  const wasOneKey =
    answerText(answer) === question.recommendedAnswer ||
    (!answer.words &&
      !answer.allows?.length &&
      !answer.comments?.length &&
      !answer.images?.length &&
      !question.multiSelect);
  if (!wasOneKey && !drafts.get(question.id)) editDraft(question, draftFrom(answer));
}

/** Two tabs that answer at the same moment write the same entry, and only the later one is sent. */
export function reportOverwritten(now: Records<OutboxEntry>, before: Records<OutboxEntry>): void {
  for (const [id, { label, answer: lost }] of Object.entries(before)) {
    const kept = now[id]?.takeBack ? null : now[id]?.answer;
    if (!lost || !kept || lost.revision !== kept.revision || lost.text === kept.text) continue;
    const reason = `Two tabs answered at once, and “${kept.text}” is sent instead.`;
    failures.set(id, { label, step: "answer", reason, text: lost.text });
  }
}

/** Ends the attempt, and hands the answer back to its writer with the reason. */
export function giveBack(id: string, step: Failure["step"], reason: string): void {
  const entry = outbox.get(id);
  if (!entry) return;
  const text = entry.answer?.text ?? null;
  failures.set(id, { label: entry.label, step, reason, text });
  const parts = entry.answer?.parts;
  if (text !== null && !drafts.get(id) && !entry.answer?.decision)
    editDraft({ id, prompt: entry.prompt }, parts ? draftFrom(parts) : { text });
  outbox.set(id, undefined);
}
