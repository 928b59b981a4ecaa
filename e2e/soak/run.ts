// Many agents and humans at once, while whatever can fail does. All of it stays on loopback.
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { connectApi } from "@cuebox/testing/api";
import { startSlack } from "@cuebox/testing/messengers/slack";
import { startTelegram } from "@cuebox/testing/messengers/telegram";
import { startPostgres } from "@cuebox/testing/postgres";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { embeddedStorage, postgresStorage } from "@cuebox/testing/storage";
import { startLine } from "../runner/line.ts";
import { openWorkshop } from "../runner/workshop.ts";
import { ownerToken, serve } from "../support/command.ts";
import { audit } from "./audit.ts";
import { openChat, playChat } from "./chat.ts";
import { beAgent, beHuman, humans, newLedger, shareInbox } from "./crowd.ts";
import { doHarm, faultsOf, keepRunner } from "./faults.ts";
import { anyOf } from "./persist.ts";
import { playWork, workSettings } from "./work.ts";

const { values } = parseArgs({
  options: {
    answers: { type: "string", default: "10000" },
    agents: { type: "string", default: "200" },
    "fault-seconds": { type: "string", default: "15" },
    only: { type: "string" },
  },
});
const [answers, agents, faultSeconds] = [
  values.answers,
  values.agents,
  values["fault-seconds"],
].map(Number);
const minutesAllowed = 6 + answers / 200;

async function startServers(postgres, env) {
  if (!postgres) return [await serve({ storage: await embeddedStorage(), env })];
  const { databaseUrl } = await postgresStorage(postgres.url);
  return Promise.all(
    [0, 1].map(() => serve({ storage: { databaseUrl, dataDirectory: scratchDirectory() }, env })),
  );
}

/** What must each have happened for the run to count. */
function countKinds({ twins, chats, received, work }) {
  const inChat = (name) =>
    [...chats].filter(([id, { project }]) => project === name && received.has(id)).length;
  const landed = work.filter(({ hasLanded }) => hasLanded);
  return {
    "twins answered together": twins.flat().length,
    "answers in Telegram": inChat("TELEGRAM"),
    "answers in Slack": inChat("SLACK"),
    "work ahead accepted": landed.filter(({ outcome }) => outcome === "accepted").length,
    "work ahead overruled": landed.filter(({ outcome }) => outcome === "overruled").length,
    landings: landed.length,
  };
}

const listed = (counts) =>
  Object.entries(counts)
    .map((pair) => pair.join(" "))
    .join(", ");

const times = (length, act) => Array.from({ length }, (_, index) => act(index));

async function soak(name, postgres) {
  const startedAt = Date.now();
  const services = [await startTelegram(), await startSlack()];
  const servers = await startServers(
    postgres,
    Object.assign({}, ...services.map(({ env }) => env)),
  );
  const { api } = servers[0];
  const lines = await Promise.all(
    servers.map(async ({ port }) => ({
      forRunners: await startLine(port),
      forCrowd: await startLine(port),
    })),
  );
  const urls = lines.map(({ forCrowd }) => forCrowd.url);
  const shop = await openWorkshop(api, workSettings);
  // Not the runners' project, or each answer would have them read their news again.
  const project = "CROWD";
  await api.mutate("projectCreate", { key: project, name: project });
  await api.mutate("projectUpdate", { project, answerWindowSeconds: 2 });
  const ledger = newLedger();
  const runners = times(2, (index) =>
    keepRunner(shop, lines[index % lines.length].forRunners.url, ledger),
  );
  const channels = await Promise.all(services.map((service) => openChat(api, service)));
  await Promise.all(runners.map((runner) => runner.isOnline()));

  const owner = () => connectApi(anyOf(urls), ownerToken);
  const readInbox = shareInbox(owner);
  const scene = { urls, api, owner, shop, project, ledger, readInbox };
  async function play() {
    let [agentsAreDone, isOver] = [false, false];
    const answering = times(humans, (index) => beHuman(scene, index, () => isOver));
    const asking = times(agents, (index) =>
      beAgent(scene, `agent ${index}`, Math.ceil(answers / agents)),
    );
    const isEnough = () => agentsAreDone;
    const hasSeenAll = () => Object.values(countKinds(ledger)).every(Boolean);
    const faults = faultsOf({ servers, lines, runners, postgres });
    const [made] = await Promise.all([
      doHarm(faults, {
        everySeconds: faultSeconds,
        progress: () => ledger.received.size / Math.min(agents, 100) + ledger.workSteps,
        isOver: () => agentsAreDone && hasSeenAll(),
      }),
      Promise.all(asking).then(() => (agentsAreDone = true)),
      playWork(scene, isEnough),
      ...channels.map((channel) => playChat(scene, channel, isEnough)),
    ]);
    isOver = true;
    await Promise.all(answering);
    return made;
  }
  const progress = setInterval(() => console.error(`${name}: ${ledger.received.size}…`), 60_000);
  const made = await Promise.race([play(), setTimeout(minutesAllowed * 60_000)]);
  clearInterval(progress);

  const projects = [scene, shop, ...channels].map((one) => one.project);
  const kinds = countKinds(ledger);
  const found = [
    ...(made ? [] : [`It was stuck after ${minutesAllowed} minutes.`]),
    ...Object.keys(kinds).flatMap((kind) => (kinds[kind] ? [] : `There were no ${kind}.`)),
    ...(await audit(api, projects, ledger, shop.remote)),
  ];
  if (found.length > 0) console.error(shop.output().slice(-4000));
  await shop.close();
  await Promise.all([
    ...servers.map((server) => server.stop()),
    ...[...lines.flatMap(Object.values), ...services].map((one) => one.close()),
  ]);
  const seconds = Math.round((Date.now() - startedAt) / 1000);
  console.log(
    `${name}: ${ledger.received.size} answers and ${ledger.undone.size} undone, in ${seconds} s.
  Seen: ${listed(kinds)}.
  Faults made: ${listed(made ?? {})}. Found: ${found.length}.`,
  );
  for (const fault of found.slice(0, 50)) console.log(`    ${fault}`);
  return found.length === 0;
}

const postgres = values.only === "embedded" ? undefined : await startPostgres();
// An exit ends the servers and the runners, and a signal alone would not.
for (const signal of ["SIGINT", "SIGTERM"])
  process.on(signal, () => void Promise.resolve(postgres?.stop()).finally(() => process.exit(1)));

async function soakBoth() {
  const onPostgres = !postgres || soak("Two servers on PostgreSQL", postgres);
  // A short run mostly waits out time-outs and leases. A long one needs the machine to itself.
  if (answers > 1000) await onPostgres;
  return Promise.all([onPostgres, values.only === "postgres" || soak("One embedded server")]);
}
const passed = await soakBoth().finally(() => postgres?.stop());
// Requests that were given up on may still hold sockets.
process.exit(passed.every(Boolean) ? 0 : 1);
