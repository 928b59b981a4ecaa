// An event is recorded in the same transaction as what it does, so it takes effect exactly once.
import { addSeconds } from "../../base/clock.ts";
import type { Core } from "../../base/core.ts";
import { Refusal } from "../../base/refusal.ts";
import { abridged } from "../../base/wording.ts";
import { type Author, theServer, transact } from "../../base/write.ts";
import { readPress } from "../../domains/notifications/buttons.ts";
import type {
  Incoming,
  Outcome,
  Written,
} from "../../domains/notifications/messengers/messenger.ts";
import type { MessengerKind } from "../../domains/notifications/messengers/services.ts";
import { findCode, pair, spendCode } from "../../domains/notifications/pairing.ts";
import { printable } from "../../domains/notifications/word-card.ts";
import { type Effect, type OwnCard, readReply, readTap, refuse } from "./answer-by-card.ts";

// A stranger is told this often in ten minutes, so that none can keep the bot busy.
const mostStrangerNotes = 5;

const notPaired =
  "This account is not paired with Cuebox, or was removed from the project. To pair it, send the code from Cuebox's Notifications page.";
const unknownCard =
  "Cuebox no longer follows that message: its channel was removed, you left its project, or its question closed long ago.";
const replyToCard = "To answer, reply to the question's own message. In Slack, that is its thread.";

interface Plan {
  effect: Effect;
  author?: Author;
  /** Its word is also sent as a message. */
  isTold?: boolean;
}

function pairing(kind: MessengerKind, event: Written, code: string): Effect {
  return async (write) => {
    const channel = await spendCode(write, kind, code);
    // Others in the group have seen the code, so it is spent all the same.
    if (!event.isDirect) return "A code works only in a direct message. Get a new one in Cuebox.";
    if (!channel)
      refuse("That code is wrong, used or over 15 minutes old. Get a new one in Cuebox.");
    await pair(write, channel, {
      ...event,
      accountName: abridged(printable(event.accountName), 100),
    });
    const project = await write.queries.project.findUniqueOrThrow({
      where: { id: channel.projectId },
    });
    return `Paired. The questions of ${project.key} will come here.`;
  };
}

async function plan(
  core: Core,
  kind: MessengerKind,
  event: Incoming,
  isPaired: boolean,
): Promise<Plan> {
  const { client } = core.database;
  if (event.type === "message" && (!event.replyTo || !event.isDirect)) {
    const code = findCode(event.text ?? "");
    if (code) return { effect: pairing(kind, event, code), isTold: true };
  }
  if (!event.isDirect) refuse("Cuebox takes answers only in a direct message.");
  if (!isPaired) refuse(notPaired);

  async function onCard(
    where: { id: string } | { ref: string },
    read: (card: OwnCard) => Promise<Effect>,
  ): Promise<Plan> {
    const channel = { kind, target: event.account };
    const card = await client.card.findFirst({
      where: { ...where, channel },
      include: { channel: true },
    });
    if (!card)
      refuse("ref" in where ? `Cuebox follows no question there. ${replyToCard}` : unknownCard);
    const author = await client.user.findUniqueOrThrow({ where: { id: card.channel.personId } });
    return { effect: await read(card), author };
  }
  if (event.type === "tap") {
    const press = readPress(event.data) ?? refuse(unknownCard);
    return onCard({ id: press.cardId }, (card) => readTap(core, card, press));
  }
  if (event.text === null) refuse("Cuebox reads only new text messages: no files, voice or edits.");
  if (!event.replyTo) refuse(replyToCard);
  return onCard({ ref: event.replyTo }, (card) => readReply(core, card, event));
}

/**
 * Resolves once the event is stored, with nothing for a repeat. With `givenUp` it only tells the
 * sender that it failed.
 */
export async function receiveEvent(
  core: Core,
  kind: MessengerKind,
  event: Incoming,
  givenUp = false,
): Promise<Outcome | undefined> {
  const { client } = core.database;
  const now = core.clock.now();
  const paired = await client.channel.findFirst({
    where: { kind, target: event.account, address: { not: null } },
  });
  // Nothing is ever written to a group.
  const address = event.isDirect ? event.address : (paired?.address ?? "");

  function record({ effect, author = theServer, isTold }: Plan): Promise<string | undefined> {
    return transact(core, author, async (write) => {
      const { messengerEvent } = write.queries;
      const row = { kind, id: event.id };
      const { count } = await messengerEvent.createMany({
        data: { ...row, address, createdAt: now },
        skipDuplicates: true,
      });
      if (count === 0) return undefined;
      const word = await effect(write);
      if (isTold && address)
        await messengerEvent.updateMany({ where: row, data: { note: printable(word) } });
      write.wakeAt("messengers", now);
      return word;
    });
  }

  try {
    if (givenUp) refuse("Cuebox failed to store it. Try again, or answer in the browser.");
    const text = await record(await plan(core, kind, event, paired !== null));
    return text === undefined ? undefined : { text, isRefused: false };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const recent = { kind, address, createdAt: { gt: addSeconds(now, -600) } };
    const isTold =
      paired !== null || (await client.messengerEvent.count({ where: recent })) < mostStrangerNotes;
    const text = await record({
      effect: async () => `That did not count. ${error.message}`,
      isTold,
    });
    return text === undefined ? undefined : { text, isRefused: true };
  }
}
