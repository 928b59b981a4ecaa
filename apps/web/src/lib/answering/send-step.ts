import { graphql } from "@cuebox/client/graphql";
import { mutate, query } from "../../api/client.ts";
import { ApiError } from "../../api/errors.ts";
import { drafts, textAsSent } from "./drafts.ts";
import { dropUnusedFiles } from "./kept-files.ts";
import { learnQuestions, useKnownQuestions } from "./known-questions.ts";
import { outbox, type UnsentAnswer } from "./outbox.ts";
import { type Question, questionFields, wordingOf } from "./question.ts";
import { uploadImages } from "./upload-images.ts";

const answerMutation = graphql(
  `
    mutation QuestionAnswer($input: QuestionAnswerInput!) {
      questionAnswer(input: $input) {
        ...QuestionFields
      }
    }
  `,
  [questionFields],
);

const undoMutation = graphql(
  `
    mutation QuestionAnswerUndo($id: ID!) {
      questionAnswerUndo(input: { question: $id }) {
        ...QuestionFields
      }
    }
  `,
  [questionFields],
);

const questionQuery = graphql(
  `
    query QuestionNow($id: ID!) {
      question(id: $id) {
        ...QuestionFields
      }
    }
  `,
  [questionFields],
);

/** The reply names only one question, and its twins must not come back until the next push. */
function asAnswered(ids: string[] = []): Question[] {
  return ids.flatMap((id) => {
    const twin = useKnownQuestions.getState().get(id);
    return twin?.status === "OPEN" ? { ...twin, status: "ANSWERED" as const } : [];
  });
}

export function tidyFiles(): void {
  void dropUnusedFiles(() => [drafts.use.getState(), outbox.use.getState()]);
}

export async function sendAnswer(
  id: string,
  { text, parts, draft, revision, undoSeconds, twins, supersedes, decision, commit }: UnsentAnswer,
): Promise<void> {
  const images = parts?.images?.length ? await uploadImages(id, parts.images) : undefined;
  // An upload takes long enough for its writer to think again.
  if (images && outbox.get(id)?.takeBack) return;
  try {
    const content = parts
      ? {
          action: parts.action,
          picks: parts.picks,
          text: parts.words,
          allows: parts.allows,
          comments: parts.comments,
          images,
        }
      : { text };
    const input = {
      ...(decision ? { decision } : content),
      question: id,
      revision,
      undoSeconds,
      twins,
      commit,
      supersedes,
    };
    const { questionAnswer } = await mutate(answerMutation, { input });
    learnQuestions([questionAnswer, ...asAnswered(twins)]);
  } catch (error) {
    // The page was behind. The answer comes back beside the question as it is now.
    if (isConflict(error)) await readAgain(id);
    throw error;
  }
  // Undone or replaced while it was on its way: the entry now holds what to do next.
  const entry = outbox.get(id);
  if (entry?.takeBack || entry?.answer?.text !== text) return;
  outbox.set(id, undefined);
  if (JSON.stringify(drafts.get(id)) === JSON.stringify(draft)) drafts.set(id, undefined);
  if (images) tidyFiles();
}

export async function sendUndo(id: string): Promise<void> {
  const question = await takeBack(id);
  learnQuestions([question]);
  const entry = outbox.get(id);
  if (!entry?.answer) {
    outbox.set(id, undefined);
    return;
  }
  // The undo raised the revision. The next answer may name the new one only if it says the same.
  const revision =
    wordingOf(question) === entry.answer.wording ? question.revision : entry.answer.revision;
  outbox.set(id, { ...entry, takeBack: false, answer: { ...entry.answer, revision } });
}

async function takeBack(id: string): Promise<Question> {
  try {
    return (await mutate(undoMutation, { id })).questionAnswerUndo;
  } catch (error) {
    if (!isConflict(error) && !(error instanceof ApiError && error.code === "FORBIDDEN"))
      throw error;
    // It is not too late if the answer never arrived, or if only the reply to an earlier undo was lost.
    const question = await readAgain(id);
    const { takenText } = outbox.get(id) ?? {};
    const stands =
      question?.answer &&
      !question.answer.byPlanner &&
      (takenText === undefined || takenText === textAsSent(question.answer));
    if (!question || stands) throw error;
    return question;
  }
}

function isConflict(error: unknown): boolean {
  return error instanceof ApiError && error.code === "CONFLICT";
}

export async function readAgain(id: string): Promise<Question | null> {
  const { question } = await query(questionQuery, { id });
  if (question) learnQuestions([question]);
  return question;
}
