// What a tap on a card, or a reply to it, does. It has the rights of the channel's person.
import type { Card, Channel } from "@cuebox/db/generated/client";
import { addSeconds } from "../../base/clock.ts";
import type { Core } from "../../base/core.ts";
import { Refusal } from "../../base/refusal.ts";
import type { Write } from "../../base/write.ts";
import type { Person } from "../../domains/access/actor.ts";
import { reloadPerson } from "../../domains/access/authenticate.ts";
import type { Press } from "../../domains/notifications/buttons.ts";
import type { Written } from "../../domains/notifications/messengers/messenger.ts";
import { quietUntil } from "../../domains/notifications/quiet-hours.ts";
import { type Asked, loadAsked } from "../../domains/notifications/read-cards.ts";
import { listedTwins, whyOnlyInBrowser } from "../../domains/notifications/word-card.ts";
import { whyNotAllowed } from "../../domains/questions/action-rights.ts";
import { readAnswer } from "../../domains/questions/read-answer.ts";
import { readSuggestions } from "../../domains/questions/suggestions.ts";
import { answerQuestion } from "../questions/answer-question.ts";
import { undoAnswer } from "../questions/undo-answer.ts";

/** Runs in the transaction that records the event, and resolves with a word on what it did. */
export type Effect = (write: Write) => Promise<string>;

export type OwnCard = Card & { channel: Channel };

interface Opened {
  card: OwnCard;
  person: Person;
  asked: Asked;
}

// A reply that is sent this soon after a rewording was begun under the wording before.
const typingSeconds = 15;

export function refuse(why: string): never {
  throw new Refusal("INVALID", why);
}

const changed = ({ name }: Asked): string =>
  `${name} has changed. Read its message again before you answer.`;

async function openCard(core: Core, card: OwnCard): Promise<Opened> {
  const person = await reloadPerson(core, card.channel.personId);
  const forbidden = whyNotAllowed(person, card.channel.projectId, null);
  if (forbidden) refuse(forbidden);
  const [asked] = await loadAsked(core, person, card.questionId ? [card.questionId] : []);
  if (!asked) refuse("Reply to the message of one question.");
  if (asked.purpose === "REVIEW") refuse(`${asked.name} is a review. Give it in the browser.`);
  return { card, person, asked };
}

function answering(
  { card, person, asked }: Opened,
  content: { text?: string; picks?: string[] },
  twinsShown: number,
): Effect {
  const limit = asked.purpose && whyOnlyInBrowser(asked, readAnswer(asked, content).action);
  if (limit) refuse(limit);
  const shown = card.alone ? [] : card.twinIds.slice(0, twinsShown);
  const twins = listedTwins(asked).flatMap(({ id }) => (shown.includes(id) ? id : []));
  return async (write) => {
    const { id: question, revision } = asked;
    await answerQuestion.within(write, person, {
      ...content,
      question,
      revision,
      twins,
      undoSeconds: person.undoSeconds,
    });
    await write.queries.card.updateMany({
      where: { id: card.id },
      data: { picks: [], countsUntil: null },
    });
    return `Your answer to ${asked.name} is stored.`;
  };
}

function noting(
  { card, asked }: Opened,
  data: Partial<Pick<Card, "picks" | "alone">>,
  word: string,
): Effect {
  if (asked.status !== "OPEN") refuse(`${asked.name} is no longer open.`);
  return async ({ queries }) => {
    await queries.card.updateMany({ where: { id: card.id }, data });
    return word;
  };
}

const labelsOf = (asked: Asked): string[] =>
  readSuggestions(asked.suggestedAnswers).map(({ label }) => label);
const ticked = ({ asked, card }: Opened): string[] =>
  asked.multiSelect ? labelsOf(asked).filter((label) => card.picks.includes(label)) : [];

function showMore({ channel }: OwnCard): Effect {
  return async ({ queries, now }) => {
    if (quietUntil(channel, now)) refuse("Your quiet hours hold new messages back.");
    await queries.card.updateMany({
      where: { channelId: channel.id },
      data: { countsUntil: null },
    });
    return "More are on their way.";
  };
}

export async function readTap(
  core: Core,
  card: OwnCard,
  { verb, index, revision, twins }: Press,
): Promise<Effect> {
  if (verb === "more") return showMore(card);
  const opened = await openCard(core, card);
  const { asked, person } = opened;
  const picks = ticked(opened);
  // The second of a double tap. A refusal would read as if the first had failed.
  if (verb === "undo" && asked.status === "OPEN") return async () => `${asked.name} is open again.`;
  if (verb === "send" && picks.length === 0 && asked.answer?.authorId === person.id)
    return async () => `You have answered ${asked.name} already.`;
  if (revision !== asked.revision) refuse(changed(asked));
  const label = (): string => labelsOf(asked)[index] ?? refuse(changed(asked));
  const effects: Record<typeof verb, () => Effect> = {
    pick: () => answering(opened, { picks: [label()] }, twins),
    accept: () => answering(opened, { text: asked.recommendedAnswer ?? "" }, twins),
    send: () =>
      picks.length > 0
        ? answering(opened, { picks }, twins)
        : refuse(
            asked.status === "OPEN"
              ? "Tick at least one first."
              : `${asked.name} is no longer open.`,
          ),
    tick: () =>
      noting(opened, { picks: [...picks, label()] }, "Ticked. Tap Send when you are done."),
    untick: () => noting(opened, { picks: picks.filter((pick) => pick !== label()) }, "Unticked."),
    alone: () => noting(opened, { alone: true }, "The others are left out."),
    together: () => noting(opened, { alone: false }, "The others are included."),
    undo: () => async (write) => {
      await undoAnswer.within(write, person, { question: asked.id });
      return `Your answer to ${asked.name} is taken back.`;
    },
  };
  return effects[verb]();
}

export async function readReply(
  core: Core,
  card: OwnCard,
  { text, sentAt }: Written,
): Promise<Effect> {
  const opened = await openCard(core, card);
  const { asked } = opened;
  const wasBegunBefore =
    card.rewordedAt !== null && sentAt < addSeconds(card.rewordedAt, typingSeconds);
  if (card.wording !== asked.wording || wasBegunBefore) refuse(changed(asked));
  return answering(opened, { text: text ?? "", picks: ticked(opened) }, card.twinsShown);
}
