import { createStoredRecords } from "../stored-records.ts";
import { type LineComment, placeOf, writtenComments } from "./line-comments.ts";

export interface DraftImage {
  /** The server's if it has a `url`, or else the key of a kept file. */
  id: string;
  name: string;
  url?: string;
}

export interface Draft {
  /** The writer's own words. */
  text: string;
  /** What is ticked: labels of suggestions, or the recommended answer. */
  picks: string[];
  /** The entries that "Always allow" is to add, once they are being edited. */
  allows?: string[];
  /** On a review: what is written on lines of its diff. */
  comments?: LineComment[];
  images?: DraftImage[];
  /** The question's twins, one of which takes the draft over if it is withdrawn. */
  twins?: string[];
  /** The prompt when the draft was begun, to tell its writer if that has changed. */
  prompt: string;
}

export const ALWAYS_ALLOW = "Always allow in this project";

export const drafts = createStoredRecords<Draft>("draft");

export function editDraft(question: { id: string; prompt: string }, change: Partial<Draft>): void {
  const draft = {
    text: "",
    picks: [],
    prompt: question.prompt,
    ...drafts.get(question.id),
    ...change,
  };
  const isEmpty =
    draft.text === "" &&
    draft.picks.length === 0 &&
    !draft.allows &&
    !draft.comments &&
    !draft.images;
  drafts.set(question.id, isEmpty ? undefined : draft);
}

export interface AnswerParts {
  action: string | null;
  picks: string[];
  words: string;
  allows?: string[];
  comments?: LineComment[];
  images?: DraftImage[];
}

interface Choosable {
  multiSelect: boolean;
  purpose: string | null;
  recommendedAnswer: string | null;
  suggestedAnswers: { label: string; needsWords: boolean }[];
}

/** The picks after a tick of `choice`, in the order in which they are offered. */
export function toggled(question: Choosable, picks: string[], choice: string): string[] {
  if (picks.includes(choice)) return picks.filter((pick) => pick !== choice);
  const place = (pick: string): number =>
    question.suggestedAnswers.findIndex(({ label }) => label === pick);
  return question.multiSelect
    ? [...picks, choice].toSorted((a, b) => place(a) - place(b))
    : [choice];
}

/** If all are blank they stay, so that the server says so and the offer is not taken unasked. */
function withoutBlanks(entries: string[] | undefined): string[] | undefined {
  const written = entries?.filter((entry) => entry.trim());
  return written?.length ? written : entries;
}

/** What a draft would send. Null if that is nothing, or an action that lacks its words. */
export function partsOf(
  question: Choosable,
  draft: Pick<Draft, "picks" | "text" | "allows" | "comments" | "images"> | undefined,
): AnswerParts | null {
  const { suggestedAnswers, purpose } = question;
  const words = draft?.text.trim() ?? "";
  const ticked = draft?.picks ?? [];
  const images = draft?.images;
  if (purpose) {
    // Words alone go with the action that needs them, even if they begin with "Approve".
    const chosen = suggestedAnswers.find(({ label, needsWords }) =>
      ticked[0] ? label === ticked[0] : needsWords,
    );
    if (!chosen) return null;
    const comments = chosen.needsWords ? writtenComments(draft?.comments) : [];
    if (comments.length > 0) return { action: chosen.label, picks: [], words, comments, images };
    if (chosen.needsWords && !words && !images) return null;
    const allows = chosen.label === ALWAYS_ALLOW ? withoutBlanks(draft?.allows) : undefined;
    return { action: chosen.label, picks: [], words, allows, images };
  }
  const picks = ticked.filter((pick) => suggestedAnswers.some(({ label }) => label === pick));
  // A recommendation that is no suggestion has no label, so it is sent as words.
  const recommended = ticked.find(
    (pick) => !picks.includes(pick) && pick === question.recommendedAnswer,
  );
  const allWords = [recommended, ticked.includes(words) ? "" : words].filter(Boolean).join("\n");
  return picks.length > 0 || allWords || images
    ? { action: null, picks, words: allWords, images }
    : null;
}

const IMAGE = "[image]";
const imageNote = /^\[Image “.*”: see it with get_image [\da-f-]{36}\]$/gm;

/** An answer's text names each of its images for the agent, in a line that is of no use to a person. */
export const withoutImageNotes = (text: string, standIn = IMAGE): string =>
  text.replaceAll(imageNote, standIn);

/** The text that the agent reads, with any line comments and images in short. */
export function answerText({
  action,
  picks,
  words,
  comments = [],
  images = [],
}: AnswerParts): string {
  const text = [action, ...picks, words].filter(Boolean).join(action ? ": " : "\n");
  const remarks = comments.map((comment) => `${placeOf(comment)}: ${comment.text}`);
  return [withoutImageNotes(text), ...remarks, ...images.map(() => IMAGE)]
    .filter(Boolean)
    .join("\n");
}

/** A stored answer's text as `answerText` gave it. The server words line comments in its own way. */
export function textAsSent(answer: AnswerParts & { bareText: string }): string {
  return answer.comments?.length ? answerText(answer) : withoutImageNotes(answer.bareText);
}

/** The draft that an answer was sent from. */
export function draftFrom({
  action,
  picks,
  words,
  allows,
  comments,
  images,
}: AnswerParts): Omit<Draft, "prompt"> {
  return {
    picks: action ? [action] : picks,
    text: words,
    allows: allows?.length ? allows : undefined,
    comments: comments?.length ? comments : undefined,
    images: images?.length ? images : undefined,
  };
}

/** The recommendation as a pick: the label of the suggestion that says the same, or else its own text. */
export function recommendedChoice({
  suggestedAnswers,
  recommendedAnswer,
}: {
  suggestedAnswers: { label: string }[];
  recommendedAnswer: string | null;
}): string | null {
  const wanted = recommendedAnswer?.trim().toLowerCase();
  return (
    suggestedAnswers.find(({ label }) => label.toLowerCase() === wanted)?.label ?? recommendedAnswer
  );
}
