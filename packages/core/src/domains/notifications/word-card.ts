// How a question, its receipt and the count of the rest read in a messenger.
import { stripVTControlCharacters } from "node:util";
import type { Card } from "@cuebox/db/generated/client";
import type { AnswerAction } from "@cuebox/db/generated/enums";
import { formatCount, limits } from "../../base/limits.ts";
import { abridged, comparable, onOneLine } from "../../base/wording.ts";
import type { Person } from "../access/actor.ts";
import type { AnswerRecord } from "../deliveries/read-answers.ts";
import { readAttached } from "../images/attach-images.ts";
import { whyNotAllowed } from "../questions/action-rights.ts";
import { actionsFor } from "../questions/actions.ts";
import { bareText } from "../questions/borrowed.ts";
import { readSuggestions } from "../questions/suggestions.ts";
import { describeOffer, offerFor } from "../runs/allowing.ts";
import { showRequest } from "../runs/permission-wording.ts";
import { type Press, writePress } from "./buttons.ts";
import type { Button, Content, Part } from "./messengers/messenger.ts";
import type { Asked } from "./read-cards.ts";

type CardState = Pick<Card, "id" | "twinIds" | "alone" | "picks">;

const longestLabel = 56;
const mostWordings = 5;
const longestRequest = 2200;

const own = (text: string): Part => ({ style: "own", text });
const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A hidden character could make a command read as another. */
export function printable(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replaceAll(/(?![\n\t])[\p{Cc}\p{Bidi_C}]/gu, "\uFFFD")
    .toWellFormed()
    .trim();
}

function cut(text: string, length: number): string {
  const whole = printable(stripVTControlCharacters(text));
  if (whole.length <= length) return whole;
  return `${whole.slice(0, length).toWellFormed()}… [cut: ${formatCount(whole.length - length)} more characters]`;
}

function quote(text: string | null, length: number): Part[] {
  const shown = cut(text ?? "", length);
  return shown ? [{ style: "quoted", text: shown }] : [];
}

const remark = (text: string, length: number): Part => ({
  style: "remark",
  text: cut(onOneLine(text), length),
});

function requestParts(asked: Asked): { parts: Part[]; isWhole: boolean } {
  const { heading, subject, details } = showRequest(asked);
  const request = printable([subject, details].filter(Boolean).join("\n\n"));
  return {
    parts: [remark(heading, 300), ...quote(request, longestRequest)],
    isWhole: request.length <= longestRequest,
  };
}

function wordChoices({ suggestedAnswers }: Asked): string[] {
  const suggestions = readSuggestions(suggestedAnswers);
  const share = Math.floor(900 / suggestions.length) - 36;
  return suggestions.map(({ label, description }) =>
    cut(onOneLine(description ? `${label}: ${description}` : label), share),
  );
}

/** Whether each entry that "Always allow" would add can be read in full. */
function showsOffer(asked: Asked): boolean {
  if (describeOffer(asked) === undefined) return true;
  const shown = wordChoices(asked)[actionsFor.PERMISSION.indexOf("ALLOW_ALWAYS")] ?? "";
  return offerFor(asked).every((entry) => shown.includes(`“${entry}”`));
}

/** Why that action cannot be taken in a chat. Nobody should allow what they cannot read to its end. */
export function whyOnlyInBrowser(
  asked: Asked,
  action: AnswerAction | null | undefined,
): string | undefined {
  if (asked.purpose !== "PERMISSION" || action === "DENY") return undefined;
  if (!requestParts(asked).isWhole)
    return "It is too long to show here, so it can be allowed only in the browser.";
  return action === "ALLOW_ALWAYS" && !showsOffer(asked)
    ? "What it adds is too long to show here, so “Always allow” works only in the browser."
    : undefined;
}

/** The twins that a card has room for. Those of a permission ask the very same, so they are only counted. */
export function listedTwins({ twins, purpose }: Asked): Asked["twins"] {
  return twins.slice(0, purpose ? limits.twins : mostWordings);
}

function twinParts(asked: Asked, { alone }: CardState): Part[] {
  const twins = listedTwins(asked);
  if (twins.length === 0) return [];
  const others = counted(twins.length, "other question");
  if (alone) return [own(`Your answer leaves out ${others} like it.`)];
  const lines = asked.purpose
    ? abridged(twins.map(({ name }) => name).join(", "), 150)
    : twins.map(({ name, prompt }) => `${name}: ${cut(onOneLine(prompt), 100)}`).join("\n");
  return [own(`Your answer also goes to ${others} like it:`), ...quote(lines, Infinity)];
}

function choiceParts(asked: Asked): Part[] {
  const { suggestedAnswers, recommendedAnswer } = asked;
  const suggestions = readSuggestions(suggestedAnswers);
  const lines = wordChoices(asked).map((text, index) => `${index + 1}. ${text}`);
  const saysMore = suggestions.some(
    ({ label, description }) => description ?? label.length > longestLabel,
  );
  return [
    ...quote(saysMore ? lines.join("\n") : null, Infinity),
    ...(recommendedAnswer ? [remark(`Recommended: ${recommendedAnswer}`, 200)] : []),
  ];
}

function costParts(asked: Asked, { alone }: CardState): Part[] {
  const tickets = new Set(
    [asked, ...(alone ? [] : listedTwins(asked))].flatMap(({ reworks }) => reworks),
  );
  if (tickets.size === 0) return [];
  return [
    own(
      `Work went ahead on the recommendation. Another answer reworks ${counted(tickets.size, "ticket")}.`,
    ),
  ];
}

function buttonFor(
  asked: Asked,
  card: CardState,
  label: string,
  verb: Press["verb"],
  index = 0,
): Button {
  const twins = card.alone ? 0 : card.twinIds.length;
  return {
    label,
    data: writePress({ cardId: card.id, revision: asked.revision, twins, verb, index }),
  };
}

function choiceButtons(asked: Asked, card: CardState, person: Person): Button[] {
  const { purpose, multiSelect, recommendedAnswer } = asked;
  const suggestions = readSuggestions(asked.suggestedAnswers);
  const buttons = suggestions.flatMap(({ label, needsWords }, index) => {
    const action = purpose && actionsFor[purpose][index];
    if (needsWords || whyNotAllowed(person, asked.projectId, action)) return [];
    if (whyOnlyInBrowser(asked, action)) return [];
    const shown = abridged(
      printable(label.length > longestLabel ? `${index + 1}. ${label}` : label),
      longestLabel,
    );
    if (!multiSelect) return buttonFor(asked, card, shown, "pick", index);
    const isTicked = card.picks.includes(label);
    return buttonFor(
      asked,
      card,
      `${isTicked ? "☑" : "☐"} ${shown}`,
      isTicked ? "untick" : "tick",
      index,
    );
  });
  if (multiSelect && buttons.length > 0) buttons.push(buttonFor(asked, card, "Send", "send"));
  if (
    recommendedAnswer &&
    !suggestions.some(({ label }) => comparable(label) === comparable(recommendedAnswer))
  )
    buttons.push(buttonFor(asked, card, "Accept the recommendation", "accept"));
  if (asked.twins.length === 0) return buttons;
  const toggle = card.alone
    ? buttonFor(asked, card, "Include the others", "together")
    : buttonFor(asked, card, "Leave out the others", "alone");
  return [...buttons, toggle];
}

function howToAnswer(asked: Asked): string {
  const limit = whyOnlyInBrowser(asked, "ALLOW_ALWAYS");
  if (limit) return limit;
  const labels = readSuggestions(asked.suggestedAnswers);
  const example = asked.purpose && (labels.find(({ needsWords }) => needsWords) ?? labels.at(-1));
  return example
    ? `To add words, reply to this message with “${example.label}: …”.`
    : "To answer in your own words, reply to this message.";
}

function openContent(asked: Asked, card: CardState, person: Person): Content {
  const isReview = asked.purpose === "REVIEW";
  const obstacle = isReview
    ? "Review it in the browser."
    : whyNotAllowed(person, asked.projectId, null);
  const question =
    asked.purpose === "PERMISSION" ? requestParts(asked).parts : quote(asked.prompt, 1200);
  const images = readAttached(asked.images).length;
  const rest = [
    ...(images > 0
      ? [own(`It has ${counted(images, "image")}, which only the browser shows.`)]
      : []),
    ...(isReview ? [] : choiceParts(asked)),
    ...costParts(asked, card),
    ...(obstacle ? [] : twinParts(asked, card)),
    ...(asked.takenBackNote ? [remark(asked.takenBackNote, 150)] : []),
    own(obstacle ?? howToAnswer(asked)),
  ];
  // The context gets the room that is left.
  const room = 3500 - [...question, ...rest].reduce((sum, { text }) => sum + text.length + 1, 0);
  const context =
    asked.purpose === "PERMISSION" ? [] : quote(asked.context, Math.max(0, Math.min(room, 1000)));
  return {
    parts: [...question, ...context, ...rest],
    buttons: obstacle ? [] : choiceButtons(asked, card, person),
  };
}

function answerParts(answer: AnswerRecord, person: Person): Part[] {
  const by = answer.author?.name ?? (answer.givenBy === "RULE" ? "a standing rule" : "the planner");
  const twins = answer.twinCount > 0 ? `, with ${counted(answer.twinCount, "other question")}` : "";
  return [
    answer.authorId === person.id
      ? own(`You answered${twins}:`)
      : remark(`Answered by ${by}${twins}:`, 300),
    ...quote(bareText(answer), 1500),
    remark(answer.receipt.note, 700),
  ];
}

function closedContent(asked: Asked, card: CardState, person: Person): Content {
  const { answer } = asked;
  const outcome = answer
    ? answerParts(answer, person)
    : [own("It was withdrawn, and needs no answer.")];
  return {
    parts: [...quote(asked.prompt, 600), ...outcome],
    buttons: answer?.canUndo ? [buttonFor(asked, card, "Undo", "undo")] : [],
  };
}

export function wordQuestion(
  asked: Asked,
  card: CardState,
  person: Person,
  origin: string,
): Content {
  const isOpen = asked.status === "OPEN";
  const { parts, buttons } = (isOpen ? openContent : closedContent)(asked, card, person);
  const state = isOpen ? (asked.blocking ? " · blocking" : "") : ` · ${asked.status.toLowerCase()}`;
  return {
    parts: [
      { style: "heading", text: `${asked.name}${state}` },
      { style: "remark", text: abridged(printable(asked.ticketTitle), 80) },
      ...parts,
      { style: "link", text: `${origin}/inbox/${asked.id}` },
    ],
    buttons,
  };
}

/** `count` is null once a later card has taken its place. */
export function wordCount(
  cardId: string,
  project: string,
  count: number | null,
  origin: string,
): Content {
  const text =
    count === null
      ? `More questions waited in ${project}.`
      : count === 0
        ? `No more questions wait in ${project}.`
        : `${counted(count, "more question")} in ${project}. Each answer here brings the next.`;
  const data = writePress({ cardId, revision: 0, twins: 0, verb: "more", index: 0 });
  return {
    parts: [own(text), { style: "link", text: `${origin}/inbox` }],
    buttons: count ? [{ label: "Show more", data }] : [],
  };
}

/** A refusal may quote an agent, or another person's answer. */
export function wordNote(note: string): Content {
  return { parts: note.includes("“") ? quote(note, 1000) : [own(cut(note, 1000))], buttons: [] };
}
