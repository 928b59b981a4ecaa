// Has the built command write data on both databases, kills it, and saves what is left.
import { equal } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { startPostgres } from "@cuebox/testing/postgres";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { migrationsDirectory, postgresStorage } from "@cuebox/testing/storage";
import { ownerToken, run, serve } from "../../support/command.ts";
import { savedFile } from "./saved-data.ts";
import { startSurroundings } from "./stand-ins.ts";
import { writeData } from "./write-data.ts";

const whole = { maxBuffer: Infinity };

/** Work that the release has finished by itself would prove nothing about the next one. */
async function checkUnfinished(api, work, mail) {
  const question = (id, selection) => api(`{ question(id: "${id}") { ${selection} } }`);
  for (const held of [work.held, work.heldApproval])
    equal((await question(held.question, "answer { receipt }")).answer.receipt, "HELD");
  for (const [name, state] of Object.entries({ running: "RUNNING", queued: "WAITING" }))
    equal(
      (await question(work.attempts[name], "plannerAttempt { state }")).plannerAttempt.state,
      state,
    );
  equal((await api(`{ run(id: "${work.live.run}") { state } }`)).state, "RUNNING");
  equal(mail.received.length, 0);
}

async function writeAndKill(storage, factsFile, beforeKill) {
  const surroundings = await startSurroundings();
  const env = {
    ...surroundings.env,
    CUEBOX_PLANNER_CONCURRENCY: "1",
    CUEBOX_WRITES_PER_SECOND: "10000",
    NODE_OPTIONS: `--import=${new URL("past-clock.js", import.meta.url).href}`,
    TZ: "UTC",
  };
  const server = await serve({ storage, env });
  try {
    const facts = await writeData(server, surroundings);
    writeFileSync(factsFile, `${JSON.stringify(facts)}\n`);
    await beforeKill?.(server);
    await checkUnfinished(server.api, facts.work, surroundings.mail);
  } finally {
    await server.stop("SIGKILL");
    await surroundings.close();
  }
}

async function saveEmbedded(folder) {
  const dataDirectory = scratchDirectory();
  await writeAndKill({ dataDirectory }, join(folder, "embedded.json"), async ({ url }) => {
    const env = { CUEBOX_URL: url, CUEBOX_TOKEN: ownerToken };
    const { code, stderr } = await run(["backup", join(folder, "backup.jsonl.gz")], { env });
    if (code !== 0) throw new Error(stderr);
  });
  // The rest of the directory is the dead server's lock, address and token.
  const anonymous = ["--owner=0", "--group=0", "--numeric-owner"];
  const tar = execFileSync(
    "tar",
    ["-cf", "-", ...anonymous, "-C", dataDirectory, "database"],
    whole,
  );
  // The widest window finds what the cluster's three databases have in common.
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 10 };
  writeFileSync(join(folder, "embedded.tar.br"), brotliCompressSync(tar, { params }));
}

async function savePostgres(folder) {
  const postgres = await startPostgres();
  try {
    const storage = await postgresStorage(postgres.url);
    await writeAndKill(storage, join(folder, "postgres.json"));
    const dump = execFileSync("pg_dump", ["--inserts", "--no-owner", storage.databaseUrl], whole);
    // Only psql understands these two lines.
    const sql = dump.toString().replaceAll(/^\\(?:un)?restrict .*\n/gm, "");
    writeFileSync(join(folder, "postgres.sql.gz"), gzipSync(sql));
  } finally {
    await postgres.stop();
  }
}

export async function saveDataIfNew() {
  const saved = savedFile(readdirSync(migrationsDirectory).toSorted().at(-1));
  if (existsSync(saved)) return;
  // Aside, so that a failure leaves no half that would never be replaced.
  const folder = scratchDirectory();
  await savePostgres(folder);
  await saveEmbedded(folder);
  cpSync(folder, saved, { recursive: true });
}
