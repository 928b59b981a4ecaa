import { randomUUID } from "node:crypto";
import { png, upload } from "../support/images.ts";
import { invite } from "../support/invite.ts";

const keys = {
  address: "nobody@example.com",
  project: "NOWHERE",
  ticket: "NOWHERE-1",
  own: "NOWHERE-2",
  paused: "NOWHERE-3",
};

/** What a `$name` would be if there were no such thing. */
export const absent = (name) => (keys[name] ??= randomUUID());

/** How to make each `$name` of the table, for the named caller. Every call gives a fresh one. */
export function thingsIn({ shop, agent, runner, run, newRun, apiOf, viewer }, server) {
  const ask = async () => agent.ask("Keep?", { ticket: await shop.newTicket() });
  const propose = { reason: "More", tickets: [{ title: "More" }] };
  const things = {
    project: async () => shop.key,
    /** A ticket that the caller may work on as an agent. */
    own: async (caller) => (caller === "run" ? run.ticket.key : shop.ticket),
    runner: async () => runner.id,
    ticket: () => shop.newTicket(),
    async paused() {
      const ticket = await shop.newTicket();
      await shop.move("PAUSED", ticket);
      return ticket;
    },
    question: async () => (await ask()).id,
    image: async () => (await upload(agent.api, { "a.png": png() })).images[0].id,
    answered: async () => (await shop.answer(await ask(), "Yes")).id,
    /** Only its author can take an answer back. */
    held: async (caller) =>
      (await shop.answer(await ask(), "Yes", { undoSeconds: 60 }, apiOf(caller))).id,
    async answer() {
      const where = { questionId: await things.answered() };
      return (await server.core.database.client.answer.findUnique({ where })).id;
    },
    async chat() {
      const question = await things.question();
      await shop.api.mutate("subChatSend", { question, text: "Well?" });
      return question;
    },
    assumption: async () =>
      (await agent.call("record_assumption", { assumption: randomUUID() })).id,
    changeset: async () =>
      (await agent.call("propose_work", { ...propose, reason: randomUUID() })).changeset_id,
    async document(caller) {
      const input = { ticket: await things.own(caller), title: randomUUID(), content: "First" };
      await apiOf(caller === "run" ? "run" : "agent").mutate(
        "agentDocumentCreate",
        input,
        "{ __typename }",
      );
      return (await shop.read("{ documents { id } }", input.ticket)).documents[0].id;
    },
    address: async () => `${randomUUID()}@example.com`,
    /** A channel is its maker's alone. */
    async channel(caller) {
      const maker = { viewer, agent: shop.api, run: shop.api }[caller] ?? apiOf(caller);
      const input = { project: shop.key, kind: "EMAIL", target: await things.address() };
      return (await maker.mutate("channelCreate", input, "{ channel { id } }")).channel.id;
    },
    entry: async () => (await shop.note("Invoices are kept")).id,
    token: async () => (await shop.newToken()).id,
    invitation: async () => (await invite(shop)).id,
    person: async () => (await (await shop.newPerson("VIEWER"))("{ viewer { id } }")).id,
    run: async () => (await newRun()).run.id,
    async transcribed() {
      const id = await things.run();
      await fetch(`${server.url}/api/v1/runs/${id}/transcript?session=s`, {
        method: "PUT",
        headers: { authorization: `Bearer ${runner.api.token}` },
        body: "A",
      });
      return id;
    },
  };
  return things;
}
