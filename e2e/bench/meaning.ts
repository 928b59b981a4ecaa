// What the embedding model costs: two servers with the same data, one of them on words alone.
import { cpSync } from "node:fs";
import { connectAgent, overHttp } from "@cuebox/testing/agent";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { modelPid, untilEmbedded, withModel } from "../support/model.ts";
import { askAndAnswer } from "./asking.ts";
import { pageTrial } from "./inbox.ts";
import { medians, megabytesOf, report, reportRatio, serveForBench } from "./measure.ts";
import { addDecisions, askMany, englishPrompt, seedDirectly } from "./seed.ts";

const count = 10_000;
// The server remembers this many vectors, which saves ten minutes. A scan takes as long either way.
const wordings = Array.from({ length: 900 }, englishPrompt);

async function seeded() {
  let used = 0;
  const nextPrompt = () => wordings[used++ % wordings.length];
  const empty = await serveForBench();
  const tenant = await askMany(empty, count, nextPrompt);
  const add = (database) => addDecisions(database, tenant.project, count, nextPrompt, () => "Keep");
  return { ...tenant, server: await seedDirectly(empty, add) };
}

/** Copying the embedded database is much quicker than filling another. */
async function storageLike(first) {
  const source = first.server.storage.databaseUrl ? await seeded() : first;
  await source.server.stop();
  if (source !== first) return { ...source, storage: source.server.storage };
  const dataDirectory = scratchDirectory();
  cpSync(first.server.storage.dataDirectory, dataDirectory, { recursive: true });
  first.server = await first.server.startAgain();
  return { ...first, storage: { dataDirectory } };
}

export async function meaning() {
  const words = await seeded();
  const both = await storageLike(words);
  both.server = await serveForBench({ storage: both.storage, env: withModel });
  await untilEmbedded(both.server, both.project, 5000);
  // So that the two have done the same work when their memory is compared.
  for (const tenant of [words, both]) {
    await tenant.server.stop();
    tenant.server = await tenant.server.startAgain();
  }
  await untilEmbedded(both.server, both.project);
  await compare(words, both);
}

async function compare(words, both) {
  const agents = [];
  const trials = {};
  for (const [name, { server, project, token }] of Object.entries({ words, both })) {
    const agent = await connectAgent(overHttp(server.url, token));
    const steps = askAndAnswer(server, project, agent, englishPrompt);
    agents.push(agent);
    trials[`${name} ask`] = (round) => steps.ask(round);
    trials[`${name} answer`] = () => steps.answer();
    trials[`${name} page`] = pageTrial(server);
  }
  const times = await medians(trials);
  const against = (what, trial, limit) =>
    reportRatio(
      `${what}, against words alone`,
      times[`both ${trial}`],
      times[`words ${trial}`],
      limit,
    );
  against("Asking", "ask", 1.5);
  against("Answer to waiting agent", "answer", 1);
  against("First inbox page", "page", 1);

  const model = { child: { pid: modelPid(both.server) } };
  const own = megabytesOf(model);
  const inServer = megabytesOf(both.server) - megabytesOf(words.server);
  const parts = `${own.toFixed(0)} MB in its process (peak ${megabytesOf(model, "VmHWM").toFixed(0)}), ${inServer.toFixed(0)} MB in the server`;
  report("Memory that the model adds", own + inServer, 200, " MB", parts);
  await Promise.all(agents.map(({ mcp }) => mcp.close()));
  await Promise.all([words.server.stop(), both.server.stop()]);
}
