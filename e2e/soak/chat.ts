// A project for each messenger, whose questions are answered only there.
import { setTimeout } from "node:timers/promises";
import { openAgent } from "./crowd.ts";
import { eventually } from "./persist.ts";

export async function openChat(api, service) {
  const { kind } = service;
  const project = kind.split("_")[0];
  await api.mutate("projectCreate", { key: project, name: project });
  const { secret } = await api.mutate("channelCreate", { project, kind, target: "" }, "{ secret }");
  const phone = service.newAccount();
  await eventually(() => service.listeners() > 0);
  phone.say(`/start ${secret}`);
  await eventually(() => phone.messages().length > 0);
  // Slack drops a tap while no server listens, and tells only the person.
  return { project, phone, keepsTaps: kind === "TELEGRAM" };
}

/** Each message is answered once, unless Cuebox says that something did not count. So a lost answer stays lost. */
async function answerCards({ phone, keepsTaps }, questions, isOver) {
  const answered = new Set();
  const countRefusals = () =>
    phone.messages().filter(({ text }) => text.includes("That did not count")).length;
  for (let refusals = countRefusals(); !isOver(); await setTimeout(250)) {
    if (refusals < countRefusals()) answered.clear();
    refusals = countRefusals();
    for (const { ticket, key, chat, taps } of questions) {
      // After a crash it may have come twice, and only the second takes replies.
      const card = phone.messages().findLast(({ text }) => text.includes(`${ticket} ${key} ·`));
      const receipt = card && /You answered.*:\s+(.+)/.exec(card.text)?.[1];
      if (receipt) chat.receipts.add(receipt);
      if (!card?.buttons[chat.label] || answered.has(card.id)) continue;
      answered.add(card.id);
      const text = taps && keepsTaps ? chat.label : `Reply to ${ticket} ${key}`;
      chat.sent.add(text);
      const sendAgain =
        text === chat.label ? phone.tap(card, text) : phone.say(text, { replyTo: card });
      if (Math.random() < 0.3) sendAgain();
    }
  }
}

/** In each round one question gets a tap, and a pair of twins a reply, or the other way round. */
export async function playChat(scene, channel, isEnough) {
  const { project } = channel;
  const agent = await openAgent(scene, project, project);
  for (let round = 0; round === 0 || !isEnough(); round++) {
    const tickets = [await agent.newTicket(), await agent.newTicket()];
    const questions = [];
    for (const [index, shares] of [tickets.slice(1), tickets].entries()) {
      const name = `${round}.${index} in ${project}`;
      const chat = { project, label: `Choice ${name}`, sent: new Set(), receipts: new Set() };
      const fields = { suggested_answers: [chat.label] };
      for (const ticket of shares) {
        const asked = await agent.ask(ticket, `Chat question ${name}?`, fields);
        scene.ledger.chats.set(asked.id, chat);
        questions.push({ ...asked, chat, taps: (round + index) % 2 === 0 });
      }
    }
    let isOver = false;
    const answering = answerCards(channel, questions, () => isOver);
    for (const question of questions) await agent.awaitAnswer(question);
    await eventually(() => questions.every(({ chat }) => chat.receipts.size > 0));
    isOver = true;
    await answering;
  }
  await agent.close();
}
