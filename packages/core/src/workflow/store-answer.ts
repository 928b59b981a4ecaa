import type { AnswerSource } from "@cuebox/db/generated/enums";
import { asJson } from "@cuebox/db/sql";
import { v7 as newId } from "uuid";
import { addSeconds } from "../base/clock.ts";
import type { Write } from "../base/write.ts";
import type { Person } from "../domains/access/actor.ts";
import { expiryFrom, holdImages } from "../domains/images/attach-images.ts";
import { imagesNamedIn } from "../domains/images/image-notes.ts";
import type { Borrowed } from "../domains/questions/borrowed.ts";
import { aboutQuestion } from "../domains/questions/key.ts";
import type { LineComment } from "../domains/questions/line-comments.ts";
import type { AnswerContent } from "../domains/questions/read-answer.ts";
import type { LockedTicket } from "../domains/tickets/locked-ticket.ts";
import { type HeldAnswer, releaseAnswer } from "./release-answers.ts";

interface GivenAnswer {
  question: HeldAnswer["question"];
  content: AnswerContent;
  by: Person | "PLANNER" | "RULE";
  borrowed?: Borrowed | undefined;
  undoSeconds?: number;
  /** What "Always allow" adds. */
  allows?: string[];
  twinGroup?: string;
  supersedesId?: string | undefined;
  /** With a review's verdict. */
  commit?: string | null;
  comments?: LineComment[];
  /** The answer that this amends: its text, and the text that the work rests on. */
  amends?: { text: string; builtOn: string | null };
}

function authorOf(
  by: GivenAnswer["by"],
): Pick<HeldAnswer, "givenBy" | "author"> & { source: AnswerSource | null } {
  if (typeof by === "string") return { givenBy: by, author: null, source: null };
  return {
    givenBy: "PERSON",
    author: { id: by.id, name: by.name },
    source: by.inBrowser ? "BROWSER" : "API",
  };
}

/** Closes the question. With no undo time the answer is released too. */
export async function storeAnswer(
  write: Write,
  ticket: LockedTicket,
  given: GivenAnswer,
): Promise<{ id: string; decisionId: string | null }> {
  const { question, content, by, undoSeconds = 0, twinGroup, borrowed, amends } = given;
  const { allows = [], commit = null, comments = [], supersedesId = null } = given;
  const named = imagesNamedIn(borrowed?.text ?? content.text);
  const images = await holdImages(write, ticket.projectId, named, expiryFrom(write.now));
  const answer = {
    images,
    ...content,
    ...authorOf(by),
    id: newId(),
    question,
    builtOn: amends?.builtOn ?? null,
    twinGroup: twinGroup ?? null,
    borrowed: borrowed ?? null,
    makesRule: false,
    commit,
    supersedesId,
  };
  const { id, text, action, picks, words, givenBy, author, source, builtOn } = answer;
  const releaseAt = addSeconds(write.now, undoSeconds);
  await write.queries.$executeRaw`
    WITH closed AS (
      UPDATE "Question" SET status = 'ANSWERED', "inboxTier" = NULL
      WHERE id = ${question.id}::uuid AND status = 'OPEN'
    )
    INSERT INTO "Answer" (id, "questionId", text, action, picks, words, "givenBy", "authorId", source,
                          replaces, "builtOn", allows, "twinGroup", borrowed, commit, comments,
                          "supersedesId", images, "releaseAt", "createdAt")
    VALUES (${id}::uuid, ${question.id}::uuid, ${text}, ${action}::text::"AnswerAction",
            ARRAY(SELECT jsonb_array_elements_text(${asJson(picks)})), ${words}, ${givenBy}::text::"AnswerAuthor",
            ${author?.id ?? null}::uuid, ${source}::text::"AnswerSource", ${amends?.text ?? null}::text,
            ${builtOn}::text, ARRAY(SELECT jsonb_array_elements_text(${asJson(allows)})), ${twinGroup ?? null}::uuid,
            ${borrowed ? JSON.stringify(borrowed) : null}::text::jsonb, ${commit}::text,
            ${comments.length > 0 ? JSON.stringify(comments) : null}::text::jsonb, ${supersedesId}::uuid,
            ${images.length > 0 ? JSON.stringify(images) : null}::text::jsonb, ${releaseAt}::timestamp, ${write.now}::timestamp)`;
  const type = amends ? "answer.amended" : "question.answered";
  write.record(ticket, { type, ...aboutQuestion(question), answerId: id });
  if (undoSeconds === 0) return { id, decisionId: await releaseAnswer(write, ticket, answer) };
  write.wakeAt("release", releaseAt);
  return { id, decisionId: null };
}
