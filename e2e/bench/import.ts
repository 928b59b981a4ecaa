import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { ownerToken, run } from "../support/command.ts";
import { createProject } from "../support/project.ts";
import { megabytesOf, percentile, report, reportRatio, serveForBench, timed } from "./measure.ts";
import { askMany, sentence } from "./seed.ts";

/** As Jira exports it. A fifth is done, and nine in ten wait for one or two of their hundred. */
function writeBacklog(count) {
  const lines = [
    "Summary,Issue key,Issue Type,Status,Description,Inward issue link (Blocks),Inward issue link (Blocks)",
  ];
  for (let number = 1; number <= count; number++) {
    const first = number % 10 === 1 ? "" : `OLD-${number - 1}`;
    const second = number % 10 === 5 && number % 100 > 10 ? `OLD-${number - 7}` : "";
    const status = number % 100 > 80 || number % 100 === 0 ? "Done" : "To Do";
    const description = `"${sentence(20)},\n${sentence(15)}"`;
    lines.push(
      [sentence(6), `OLD-${number}`, "Story", status, description, first, second].join(","),
    );
  }
  const path = join(scratchDirectory(), "jira.csv");
  writeFileSync(path, lines.join("\n"));
  return path;
}

async function timeCommand(server, ...args) {
  const env = { CUEBOX_URL: server.url, CUEBOX_TOKEN: ownerToken };
  return timed(async () => {
    const { code, stderr } = await run(args, { env });
    if (code !== 0) throw new Error(stderr);
  });
}

/**
 * Reads the inbox and answers from it at a steady rate, until `work` ends and the recount with it.
 * No request waits for the one before, so a stall counts for as long as it lasts.
 */
async function useInboxDuring(server, work) {
  const waits = [];
  const taken = new Set();
  async function visit() {
    let nodes;
    waits.push(
      await timed(async () => ({ nodes } = await server.api("{ inbox { nodes { id prompt } } }"))),
    );
    const question = nodes.find(({ id }) => !taken.has(id))?.id;
    taken.add(question);
    if (question)
      waits.push(
        await timed(() => server.api.mutate("questionAnswer", { question, text: "Keep" })),
      );
  }
  const visits = [];
  const timer = setInterval(() => visits.push(visit()), 300);
  const time = await work();
  await setTimeout(2000);
  clearInterval(timer);
  await Promise.all(visits);
  return { time, waits };
}

function reportWaits(during, waits) {
  report(
    `The inbox during ${during}: p95`,
    percentile(waits, 0.95),
    250,
    " ms",
    `median ${Math.round(percentile(waits, 0.5))} ms, slowest ${Math.round(Math.max(...waits))} ms, of ${waits.length}`,
  );
}

/** No word comes twice, so it has as many terms as a document can. */
async function saveWorstDocument(server, project) {
  const words = Array.from({ length: 200_000 }, (_, index) => (index + 36 ** 3).toString(36));
  const input = { project, kind: "DOCUMENT", title: "Codes", body: words.join(" ") };
  return timed(async () => {
    await server.api.mutate("knowledgeCreate", input);
    // A search waits for the index.
    const { knowledgeSearch } = await server.api(
      `{ project(key: "${project}") { knowledgeSearch(query: "${words.at(-1)}") { title } } }`,
    );
    if (knowledgeSearch.length === 0) throw new Error("The last word is not found.");
  });
}

async function measure(count) {
  const server = await serveForBench();
  await askMany(server, 600);
  const { project } = await createProject(server.api);
  const path = writeBacklog(count);
  const importOnce = () => timeCommand(server, "import", path, "--project", project);
  const { time, waits } = await useInboxDuring(server, importOnce);
  const megabytes = megabytesOf(server, "VmHWM");
  const last = await server.api(`{ ticket(key: "${project}-${count + 1}") { externalKey } }`);
  if (last?.externalKey !== `OLD-${count}`) throw new Error("The last ticket is missing.");

  const backup = join(scratchDirectory(), "backup.jsonl.gz");
  const backingUp = await useInboxDuring(server, () => timeCommand(server, "backup", backup));
  const others = {
    "importing again": await importOnce(),
    backup: backingUp.time,
    restore: await timeCommand(server, "restore", backup, "--replace"),
  };
  const indexing = await useInboxDuring(server, () => saveWorstDocument(server, project));
  await server.stop();
  const times = Object.entries(others).map(([what, ms]) => `${what} ${(ms / 1000).toFixed(1)} s`);
  console.log(`     With ${count.toLocaleString("en")} tickets: ${times.join(", ")}`);
  return { time, waits, megabytes, backingUp, indexing };
}

export async function importing() {
  const small = await measure(10_000);
  const { time, waits, megabytes, backingUp, indexing } = await measure(100_000);
  report("Import of 10,000 tickets", small.time / 1000, 15, " s");
  reportRatio("Import of 100,000 tickets, against 10,000", time, small.time, 12);
  report("The server's peak memory in that import", megabytes, 1000, " MB");
  reportWaits("that import", waits);
  reportWaits("a backup of it", backingUp.waits);
  reportWaits("the indexing of the worst document", indexing.waits);
}
