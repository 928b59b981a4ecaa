// The agents and the humans. Each writes down only what a server acknowledged to it.
import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { connectAgent, overHttp } from "@cuebox/testing/agent";
import { connectApi } from "@cuebox/testing/api";
import { anyOf, persist } from "./persist.ts";

const questionsPerTicket = 10;
export const humans = 10;

export function newLedger() {
  return {
    asked: new Map(),
    answered: new Map(),
    undone: new Set(),
    received: new Map(),
    tickets: new Set(),
    /** The ids of questions that one answer was given for. */
    twins: [],
    /** By question: the messenger, what was sent in it, and the receipts that it showed. */
    chats: new Map(),
    /** The runners' tickets. */
    work: [],
    workSteps: 0,
    /** What was seen to be wrong on the way. */
    faults: [],
  };
}

export async function openAgent({ urls, owner, ledger }, project, name) {
  const { token } = await persist(() =>
    owner().mutate("agentTokenCreate", { project, name }, "{ token }"),
  );
  const links = [];
  for (const url of urls) links.push(await persist(() => connectAgent(overHttp(url, token))));
  /** The MCP client reports a reply that breaks off, but leaves its call waiting. */
  const call = (tool, input) =>
    new Promise((resolve, reject) => {
      const link = anyOf(links);
      // oxlint-disable-next-line unicorn/prefer-add-event-listener -- it is no event target
      link.mcp.onerror = reject;
      link.call(tool, input).then(resolve, reject);
    });
  return {
    async newTicket() {
      const input = { project, title: name, requestId: randomUUID() };
      const { key } = await persist(() => owner().mutate("ticketCreate", input, "{ key }"));
      ledger.tickets.add(key);
      return key;
    },
    async ask(ticket, prompt, fields) {
      const { id, key } = await persist(() =>
        call("raise_question", { ticket, question: prompt, ...fields }),
      );
      ledger.asked.set(id, prompt);
      return { id, key, ticket };
    },
    async awaitAnswer({ id, key, ticket }) {
      const input = { ticket, keys: [key], timeout_seconds: 20 };
      let result;
      do result = await persist(() => call("wait_for_answer", input), 40_000);
      while (result.state !== "answered");
      ledger.received.set(id, result.questions.find((question) => question.id === id).answer);
    },
    close: () => Promise.all(links.map(({ mcp }) => mcp.close())),
  };
}

/** Two questions in ten are twins, of which one is on the ticket before. */
export async function beAgent(scene, name, count) {
  const agent = await openAgent(scene, scene.project, name);
  let tickets = [await agent.newTicket()];
  const twinsAt = Math.floor(Math.random() * (questionsPerTicket - 1));
  for (let number = 0; number < count;) {
    if (number % questionsPerTicket === 0) tickets = [await agent.newTicket(), tickets[0]];
    const areTwins = number % questionsPerTicket === twinsAt && number + 1 < count;
    const prompt = `${areTwins ? "Twin question" : "Question"} ${number} of ${name}?`;
    const asked = [];
    for (const ticket of tickets.slice(0, areTwins ? 2 : 1))
      asked.push(await agent.ask(ticket, prompt));
    for (const question of asked) await agent.awaitAnswer(question);
    number += asked.length;
  }
  await agent.close();
}

async function answerOne(ledger, api, question, text) {
  const { id, revision } = question;
  const twins = question.twins.map((twin) => twin.id);
  // One in twenty is taken back, and no agent may ever see it.
  const regrets = Math.random() < 0.05;
  const undoSeconds = regrets ? 3 : anyOf([0, 0, 1]);
  await persist(() =>
    api().mutate("questionAnswer", { question: id, text, twins, revision, undoSeconds }),
  );
  if (regrets) {
    // A refusal may also follow an undo whose reply was lost, so the question itself decides.
    await persist(() => api().mutate("questionAnswerUndo", { question: id })).catch(() => {});
    const now = await persist(() => api()(`{ question(id: "${id}") { answer { text } } }`));
    if (now.answer?.text !== text) return void ledger.undone.add(text);
  }
  for (const one of [id, ...twins])
    ledger.answered.set(one, [...(ledger.answered.get(one) ?? []), text]);
  if (twins.length > 0) ledger.twins.push([id, ...twins]);
}

/** A chat answers its own. A twin waits for the other, and a recommendation for the work that goes ahead on it. */
function isDue({ prompt, twins, purpose, recommendedAnswer, ticket }) {
  if (prompt.startsWith("Chat")) return false;
  if (prompt.startsWith("Twin")) return twins.length > 0;
  // An approval is refused while the work rests on an open question, so it is only tried now and then.
  if (purpose === "REVIEW") return ticket.openQuestionCount === 1 || Math.random() < 0.1;
  return purpose || !recommendedAnswer;
}

/** One reading serves all the humans. People are served before agents, so ten who polled would take the server's time. */
export function shareInbox(owner) {
  const query = `{ inbox(first: 200) { nodes {
    id revision prompt purpose recommendedAnswer suggestedAnswers { label }
    twins { id } ticket { openQuestionCount }
  } } }`;
  let next;
  async function read() {
    await setTimeout(400);
    const { nodes } = await persist(() => owner()(query));
    next = undefined;
    return nodes.filter(isDue);
  }
  return () => (next ??= read());
}

/** Each has a share of the inbox, and strays into the others' enough to race for one question in five. */
const isFor = (human, { id }) =>
  Number.parseInt(id.slice(-4), 16) % humans === human || Math.random() < 0.2 / humans;

export async function beHuman(scene, human, isOver) {
  const { urls, owner, ledger, readInbox } = scene;
  const name = `human ${human}`;
  const { token } = await persist(() =>
    owner().mutate("personalTokenCreate", { name }, "{ token }"),
  );
  const api = () => connectApi(anyOf(urls), token);
  for (let number = 0; !isOver();) {
    for (const question of (await readInbox()).filter((one) => isFor(human, one))) {
      const words = `Answer ${number++} of ${name}`;
      const text = question.purpose ? `${question.suggestedAnswers[0].label}: ${words}` : words;
      await answerOne(ledger, api, question, text).catch((error) => {
        if (error.code !== "CONFLICT") throw error;
      });
    }
  }
}
