// A person opens the inbox while many agents ask at once, each on a connection of its own.
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { ownerToken } from "../support/command.ts";
import { percentile, report, serveForBench, timed } from "./measure.ts";
import { askMany, newTicket, randomPrompt } from "./seed.ts";

const agents = 200;
const asking = `mutation ($input: AgentQuestionsRecordInput!) {
  agentQuestionsRecord(input: $input) { relatedDecisions { samePrompt } briefing { questions { id } } } }`;

async function post(url, token, query, variables) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const sent = request(`${url}/graphql`, { method: "POST", headers, agent: false });
  const [response] = await once(sent.end(JSON.stringify({ query, variables })), "response");
  const { errors } = JSON.parse(await text(response));
  if (errors) throw new Error(errors[0].message);
}

export async function burst() {
  const server = await serveForBench();
  const { project, token } = await askMany(server, 1000);
  const tickets = [];
  for (let count = 0; count < agents; count++) tickets.push(await newTicket(server.api, project));
  const ask = (ticket) =>
    post(server.url, token, asking, { input: { ticket, questions: [{ prompt: randomPrompt() }] } });
  const open = () =>
    timed(() => post(server.url, ownerToken, "{ inbox { nodes { id prompt ticket { key } } } }"));
  const count = async () =>
    (await server.api("{ inboxCounts { waitingForHuman } }")).waitingForHuman;

  const shares = [];
  for (let round = 0; round < 7; round++) {
    // The person's connection is the last.
    const [whole, wait] = await Promise.all([timed(() => Promise.all(tickets.map(ask))), open()]);
    shares.push(wait / whole);
  }
  report(
    `A person's wait in a burst of ${agents} agents: median of 7`,
    percentile(shares, 0.5) * 100,
    10,
    "%",
  );

  const before = await count();
  const overload = Promise.all(
    tickets.map(async (ticket) => {
      for (let asked = 0; asked < 10; asked++) await ask(ticket);
    }),
  );
  const waits = [];
  for (let left = 40; left > 0; left--) waits.push(await open());
  await overload;
  report("Questions lost under lasting overload", before + agents * 10 - (await count()), 0, "");
  report("A person's wait meanwhile: p95 of 40", percentile(waits, 0.95), 250, " ms");
  await server.stop();
}
