import { cpSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shelfId } from "@cuebox/core/domains/search/shelves";
import { startPostgres } from "@cuebox/testing/postgres";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { postgresStorage } from "@cuebox/testing/storage";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { run, serve } from "../support/command.ts";
import {
  addEntry,
  modelDirectory,
  modelOf,
  modelPid,
  searchTitles,
  unembedded,
  untilEmbedded,
} from "../support/model.ts";
import { projectOn, rewording, title } from "./fixtures.ts";
import { folderIn, startHub, weights } from "./hub.ts";

// A server starts sooner on it than on the embedded database.
let postgres;
beforeAll(async () => (postgres = await startPostgres()));
afterAll(() => postgres.stop());

async function hubForTest() {
  const hub = await startHub();
  onTestFinished(hub.close);
  return hub;
}

async function serveWith(hub, settings = {}, storage) {
  const env = { HF_ENDPOINT: hub.url, CUEBOX_EMBEDDING_MODEL: "", ...settings };
  const server = await serve({ env, storage: storage ?? (await postgresStorage(postgres.url)) });
  onTestFinished(() => server.stop());
  return server;
}

const onWords = (state, note) => ({ matching: "WORDS", state, note: expect.stringMatching(note) });
const doctor = async ({ storage }) =>
  (await run(["doctor", "--data-dir", storage.dataDirectory])).stdout;

test("it works on words while the model is fetched, then reads what was there, across a kill", async () => {
  const hub = await hubForTest();
  const held = new Promise((resolve) => (hub.send = (...sending) => resolve(sending)));
  const env = { HF_ENDPOINT: hub.url, CUEBOX_EMBEDDING_MODEL: "" };
  const first = await serve({ env });
  const [response, bytes] = await held;
  const { project, ask } = await projectOn(first);
  await addEntry(first, project, title);
  for (let note = 0; note < 40; note++) await addEntry(first, project, `Room ${note} has a window`);

  await expect.poll(() => modelOf(first)).toEqual(onWords("STARTING", /is being fetched/));
  expect((await ask("Do we keep invoices?")).related).toEqual([title]);
  expect(await searchTitles(first, project, rewording)).toEqual([]);

  hub.send = (next, file) => next.end(file);
  response.end(bytes);
  await expect.poll(async () => (await unembedded(first, project)) ?? 42).toBeLessThan(42);
  const left = await unembedded(first, project);
  await first.stop("SIGKILL");

  const second = await serveWith(hub, {}, first.storage);
  await expect.poll(() => modelOf(second)).toMatchObject({ matching: "MEANING" });
  expect(await unembedded(second, project)).toBeLessThanOrEqual(left);
  await untilEmbedded(second, project);
  expect(await searchTitles(second, project, rewording)).toEqual([title]);
  expect(await doctor(second)).toMatch(/^ok +Matching +by meaning and words/m);
  expect(hub.requests).toHaveLength(2);
  const kept = folderIn(join(first.storage.dataDirectory, "models"));
  expect(new Set(readdirSync(kept, { recursive: true }))).toEqual(
    new Set(["onnx", weights, "tokenizer.json"]),
  );
});

test("a damaged model is named, never used, and replaced once the hub sends the right bytes", async () => {
  const hub = await hubForTest();
  const directory = scratchDirectory();
  cpSync(modelDirectory, directory, { recursive: true });
  const path = join(folderIn(directory), weights);
  truncateSync(path, 1_000_000);
  hub.send = (response, bytes) => response.end(Buffer.from(bytes).fill(0, 5_000_000, 5_000_100));

  const server = await serveWith(hub, { CUEBOX_MODEL_DIR: directory });
  await expect
    .poll(() => modelOf(server))
    .toEqual(onWords("FAILED", /damaged or changed.*does not have the pinned hash/));
  expect(readFileSync(path)).toHaveLength(1_000_000);
  hub.send = (response, bytes) => response.end(bytes);
  const { project } = await projectOn(server);
  await addEntry(server, project, title);
  expect(await searchTitles(server, project, "invoices")).toEqual([title]);

  await expect.poll(() => searchTitles(server, project, rewording)).toEqual([title]);
  expect(readFileSync(path).equals(hub.files[weights])).toBe(true);
  expect(server.output.stderr).toMatch(/"level":"warn".*pinned hash/);
});

test("another model is pinned when first fetched, makes all vectors anew, and survives a crash", async () => {
  const hub = await hubForTest();
  const first = await serveWith(hub, { CUEBOX_EMBEDDING_MODEL: "off" });
  const { project } = await projectOn(first);
  const { id } = await addEntry(first, project, title);
  const { id: projectId } = await first.api(`{ project(key: "${project}") { id } }`);
  await first.stop();
  await postgres.run(
    `INSERT INTO "Embedding" (id, "shelfId", version, model, vectors, "updatedAt")
     VALUES ('${id}', '${shelfId(projectId, "decisions")}', 1, 'an earlier model', '\\x010203', now())`,
    new URL(first.storage.databaseUrl).pathname.slice(1),
  );

  const server = await serveWith(hub, { CUEBOX_EMBEDDING_MODEL: "acme/other" }, first.storage);
  await untilEmbedded(server, project);
  expect(await searchTitles(server, project, rewording)).toEqual([title]);

  hub.requests.length = 0;
  process.kill(modelPid(server), "SIGKILL");
  await expect.poll(() => modelOf(server)).toEqual(onWords("FAILED", /ended with SIGKILL/));
  expect(await searchTitles(server, project, "invoices")).toEqual([title]);
  await expect.poll(() => searchTitles(server, project, rewording)).toEqual([title]);
  expect(hub.requests).toEqual([]);
});

test("a download that breaks off leaves no file, and doctor says why", async () => {
  const hub = await hubForTest();
  hub.send = (response, bytes) => response.write(bytes.subarray(0, 1000), () => response.destroy());
  const directory = scratchDirectory();
  const server = await serveWith(hub, { CUEBOX_MODEL_DIR: directory });

  await expect.poll(() => modelOf(server)).toEqual(onWords("FAILED", `Fetching ${weights} failed`));
  expect(await doctor(server)).toMatch(/^warn +Matching +by words alone.*Fetching/m);
  expect(readdirSync(join(folderIn(directory), "onnx"))).toEqual([]);
});

function folderWithBadWeights() {
  const folder = scratchDirectory();
  cpSync(folderIn(modelDirectory), folder, { recursive: true });
  writeFileSync(join(folder, weights), "no model");
  return folder;
}

test.for([
  ["a name that the hub does not have", () => "missing/model", /answered HTTP 404/],
  ["an empty folder", scratchDirectory, /The folder needs tokenizer.json/],
  ["a file that is no model", folderWithBadWeights, /weights cannot be loaded/],
])("%s is named as the cause", async ([, model, note]) => {
  const server = await serveWith(await hubForTest(), { CUEBOX_EMBEDDING_MODEL: model() });
  await expect.poll(() => modelOf(server)).toEqual(onWords("FAILED", note));
});
