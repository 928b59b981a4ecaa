import { hash } from "node:crypto";
import { newRunner } from "./runner.ts";

export const commitOf = (name) => hash("sha1", name);

const oneStage = JSON.stringify({ default: [{ name: "implement", on: { done: "done" } }] });
const orderFields = `{ run { id ticket { key } } landing { way commit onto approvedBy seen
  description { summaries decisions { title text } assumptions { text isConfirmed } } } }`;

/** A project with landing on, and a runner that speaks the protocol step by step. */
export async function openDock(shop, settings = {}) {
  await shop.configure({ landing: "MERGE", pipelines: oneStage, ...settings });
  const runner = await newRunner(shop, { lands: true });
  const diff = { summary: "1 file changed", patch: "+work", complete: true };

  /** One stage of the next ticket, which pushes the commit of that name. */
  async function work(name, during) {
    const run = await runner.start();
    await during?.(run);
    await run.agent.call("submit_stage_report", { outcome: "done", summary: `Built ${name}` });
    const pushed = { branch: run.branch, head: commitOf(name ?? run.run.ticket.key) };
    await run.end({ finished: (await run.step()).action === "FINISH", pushed, diff });
    return run;
  }

  const report = (input) => runner.api.mutate("landingReport", input, "");

  async function claim(by = runner) {
    const claimed = await by.api.mutate("runClaim", { runner: by.id, toLand: true }, orderFields);
    if (!claimed) return null;
    const { id: run, ticket } = claimed.run;
    const about = { ticket: ticket.key, head: claimed.landing.commit, run };
    return {
      ...claimed.landing,
      key: ticket.key,
      renew: () => by.api.mutate("runRenew", { run }, ""),
      end: (outcome, rest) => report({ ...about, outcome, ...rest }),
    };
  }

  return {
    runner,
    diff,
    work,
    claim,
    /** What a runner reports that has only looked. */
    look: (ticket, outcome, rest) => report({ ticket, head: commitOf(ticket), outcome, ...rest }),
    /** A ticket that is done, and whose commit is named after it. */
    async finished({ blockedBy, during } = {}) {
      const ticket = await shop.newTicket();
      if (blockedBy)
        await shop.api.mutate("ticketLink", { ticket, other: blockedBy, relation: "BLOCKED_BY" });
      await shop.move("READY", ticket);
      await work(ticket, during);
      return ticket;
    },
    land: (tickets, commits) => shop.api.mutate("ticketsLand", { tickets, commits }, "{ key }"),
    landing: async (ticket) =>
      (await shop.read("{ landing { state note url command commit approvedBy } }", ticket)).landing,
    toLand: async () =>
      (await shop.api("{ ticketsToLand { key landing { state } } }")).map(({ key, landing }) => [
        key,
        landing.state,
      ]),
    answer: async (ticket, text, options) =>
      shop.answer(await shop.systemQuestion(ticket), text, options),
    async watched(by = runner) {
      const live = by.api.subscribe(
        `subscription { landingNews(runner: "${by.id}") { key head pullRequest seen } }`,
      );
      return live.until(() => true).finally(live.close);
    },
  };
}
