import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { connectApi } from "@cuebox/testing/api";
import { postgresUrl } from "@cuebox/testing/storage";
import { measureAsking } from "./asking.ts";
import { pageTrial } from "./inbox.ts";
import {
  medians,
  megabytesOf,
  percentile,
  report,
  reportRatio,
  serveForBench,
  startBaseline,
  timed,
} from "./measure.ts";
import { addCopies, askMany, newTicket, randomPrompt, seedDirectly } from "./seed.ts";

const scale = Number(process.env.CUEBOX_BENCH_SCALE ?? 1);

const many = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

async function ask(agent, ticket) {
  const input = { ticket, questions: [{ prompt: randomPrompt() }] };
  const selection = "{ relatedDecisions { samePrompt } briefing { questions { id } } }";
  return (await agent.mutate("agentQuestionsRecord", input, selection)).briefing.questions.at(-1)
    .id;
}

async function throughput({ server, project, agent }) {
  const baseline = await startBaseline();
  const floor = await medians({ time: baseline.trial });
  await baseline.stop();
  const tickets = await many(160, () => newTicket(server.api, project));
  const time = await timed(() =>
    many(16, async (client) => {
      for (let pair = 0; pair < 50; pair++) {
        const question = await ask(agent, tickets[client * 10 + (pair % 10)]);
        await server.api.mutate("questionAnswer", { question, text: "Keep" });
      }
    }),
  );
  const what = `Each ask and answer of 16 clients (${(800_000 / time).toFixed(0)} a second)`;
  reportRatio(what, time / 800, floor.time, 2);
}

async function firstPage(server) {
  const small = await serveForBench();
  await askMany(small, 50);
  const times = await medians({ small: pageTrial(small), large: pageTrial(server) });
  await small.stop();
  // A fifth more, or else 2 ms more.
  const limit = Number(Math.max(1.2, 1 + 2 / times.small).toFixed(2));
  reportRatio("First inbox page, against 50 open", times.large, times.small, limit);
}

function cpuSeconds({ child }) {
  const fields = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ");
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

async function crowd({ server, project, agent }) {
  const waits = [];
  for (let count = 0; count < 1000; count++) {
    const ticket = await newTicket(server.api, project);
    await ask(agent, ticket);
    const input = `{ ticket: "${ticket}", timeoutSeconds: 3600 }`;
    waits.push(agent.subscribe(`subscription { agentWait(input: ${input}) { state } }`));
  }
  const tabs = await many(200, () =>
    server.api.subscribe("subscription { inboxCounts { waitingForHuman } }"),
  );
  const [first] = await Promise.all(tabs.map((tab) => tab.until(() => true)));
  const times = [];
  for (let asked = 1; asked <= 40; asked++) {
    const ticket = await newTicket(server.api, project);
    await setTimeout(300);
    const pushed = tabs.map((tab) =>
      tab.until(({ waitingForHuman }) => waitingForHuman === first.waitingForHuman + asked),
    );
    times.push(await timed(() => Promise.all([ask(agent, ticket), ...pushed])));
  }
  report(
    "Asking to 200 pushed counts, 1,000 agents waiting, p95",
    percentile(times, 0.95),
    250,
    " ms",
  );
  for (const live of [...waits, ...tabs]) live.close();
}

export async function load() {
  const young = await serveForBench();
  const { project, token } = await askMany(young, 10_000);
  const copies = { open: scale - 1, answered: 10 * scale };
  const seeded = await seedDirectly(young, (database) => addCopies(database, copies));
  console.log(`With ${10_000 * scale} open questions and ${100_000 * scale} answered:`);
  await seeded.stop();
  let server;
  report("Restart", await timed(async () => (server = await seeded.startAgain())), 2500, " ms");
  await setTimeout(10_000);
  const before = cpuSeconds(server);
  await setTimeout(40_000);
  report("CPU when idle", ((cpuSeconds(server) - before) / 40) * 100, 1, "%");

  await firstPage(server);
  await measureAsking(server, { project, token });
  const bench = { server, project, agent: connectApi(server.url, token) };
  await throughput(bench);
  report("Server memory after that", megabytesOf(server), postgresUrl ? 300 : 750, " MB");
  await crowd(bench);
  await server.stop();
}
