import type { Answer } from "@cuebox/db/generated/client";
import type { AnswerAction } from "@cuebox/db/generated/enums";
import { z } from "zod";
import { anyText, list, name } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { parse } from "../../base/parse.ts";
import { Refusal } from "../../base/refusal.ts";
import { abridged, comparable } from "../../base/wording.ts";
import type { AttachedImage } from "../images/attach-images.ts";
import { withImageNotes } from "../images/image-notes.ts";
import { actions, actionsFor } from "./actions.ts";
import { type LineComment, showLineComment } from "./line-comments.ts";
import type { QuestionRecord } from "./read-questions.ts";
import { readSuggestions } from "./suggestions.ts";

// The one place that reads meaning from an answer's text. It runs once, when the answer arrives.

export type AnswerContent = Pick<Answer, "text" | "action" | "picks" | "words">;

export const contentFields = z.object({
  text: anyText(limits.answer).optional(),
  action: name.optional(),
  picks: list(anyText(limits.answer), limits.suggestions).optional(),
});

/** With an action or picks, `text` is the author's own words. Alone, it is the whole answer. */
type GivenContent = z.output<typeof contentFields> & { comments?: LineComment[] };
type Asked = Pick<QuestionRecord, "purpose" | "suggestedAnswers" | "multiSelect">;

const wholeText = z.object({ text: anyText(limits.answer) });
const eitherList = new Intl.ListFormat("en-GB", { type: "disjunction" });
const either = (labels: string[]): string =>
  eitherList.format(labels.map((label) => `“${abridged(label, 80)}”`));

export function isTextAlone({ action, picks = [] }: GivenContent): boolean {
  return action === undefined && picks.length === 0;
}

export function requireContent(given: GivenContent, context: z.RefinementCtx): void {
  if (!isTextAlone(given) || given.text?.trim()) return;
  const message = given.text === undefined ? "is required." : "must not be empty.";
  context.addIssue({ code: "custom", path: ["text"], message });
}

/** "Approve only if…" is no approval, so a mark or the end must follow the label. */
function parseAction(offered: AnswerAction[], text: string): AnswerContent {
  for (const action of offered) {
    const pattern = String.raw`^\s*${actions[action].label}(?:[ \t]*[\n:,.;!–—-][\s:]*|\s*$)`;
    const opening = new RegExp(pattern, "i").exec(text);
    if (opening) return { text, action, picks: [], words: text.slice(opening[0].length).trim() };
  }
  const labels = either(offered.map((action) => actions[action].label));
  throw new Refusal(
    "INVALID",
    `Answer this question with ${labels}. Your own words may follow, after a colon.`,
  );
}

/** The first lines are picks for as long as each is a suggestion's label. */
function parsePicks(labels: string[], most: number, text: string): AnswerContent {
  const picks: string[] = [];
  let rest = `${text.replaceAll("\r\n", "\n").trim()}\n`;
  const next = (): string | undefined =>
    labels.find((label) => !picks.includes(label) && rest.startsWith(`${label}\n`));
  for (let label = next(); label && picks.length < most; label = next()) {
    picks.push(label);
    rest = rest.slice(label.length + 1);
  }
  return { text, action: null, picks, words: rest.trim() };
}

function findLabel(labels: string[], given: string, field: string): string {
  const found = labels.find((label) => comparable(label) === comparable(given));
  if (found) return found;
  const offered = labels.length > 0 ? `Choose ${either(labels)}.` : "Answer it with text.";
  throw new Refusal(
    "INVALID",
    `this question does not offer “${abridged(given, 80)}”. ${offered}`,
    { field },
  );
}

/** Writes the text that agents read, in the form that it would have had if it had come alone. */
function compose(
  offered: AnswerAction[],
  labels: string[],
  most: number,
  given: GivenContent,
): AnswerContent {
  const chosen = new Set(
    given.picks?.map((pick, index) => findLabel(labels, pick, `picks[${index}]`)),
  );
  if (given.action !== undefined)
    chosen.add(findLabel(offered.length > 0 ? labels : [], given.action, "action"));
  if (chosen.size > most)
    throw new Refusal("INVALID", "this question takes only one.", { field: "picks" });
  const action = offered.find((candidate) => chosen.has(actions[candidate].label)) ?? null;
  const words = given.text?.trim() ?? "";
  const whole = [...chosen, words].filter(Boolean).join(action ? ": " : "\n");
  return { ...parse(wholeText, { text: whole }), action, picks: action ? [] : [...chosen], words };
}

function withComments(content: AnswerContent, comments: LineComment[]): AnswerContent {
  const { label } = actions.REQUEST_CHANGES;
  if (content.action !== "REQUEST_CHANGES")
    throw new Refusal("INVALID", `go only with “${label}”.`, { field: "comments" });
  const parts = [`${label}: ${content.words}`.trim(), ...comments.map(showLineComment)];
  return { ...content, ...parse(wholeText, { text: parts.join("\n\n") }) };
}

/** `images` may stand in the place of words. */
export function readAnswer(
  question: Asked,
  given: GivenContent,
  images: AttachedImage[] = [],
): AnswerContent {
  const content = readWords(question, given, images.length > 0);
  if (images.length === 0) return content;
  return { ...content, ...parse(wholeText, { text: withImageNotes(content.text.trim(), images) }) };
}

function readWords(question: Asked, given: GivenContent, hasImages: boolean): AnswerContent {
  const offered = question.purpose ? actionsFor[question.purpose] : [];
  const labels = readSuggestions(question.suggestedAnswers).map(({ label }) => label);
  const most = question.multiSelect ? labels.length : 1;
  const parseText = (text = ""): AnswerContent =>
    offered.length > 0 ? parseAction(offered, text) : parsePicks(labels, most, text);
  const content = isTextAlone(given)
    ? parseText(given.text)
    : compose(offered, labels, most, given);
  if (given.comments?.length) return withComments(content, given.comments);
  const chosen = content.action && actions[content.action];
  if (!chosen?.needsWords || content.words || hasImages) return content;
  throw new Refusal("INVALID", `Say what should change, as in “${chosen.label}: …”.`);
}
