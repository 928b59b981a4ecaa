import { connectApi } from "@cuebox/testing/api";
import { startPostgres } from "@cuebox/testing/postgres";
import { postgresStorage } from "@cuebox/testing/storage";
import { afterAll, beforeAll, expect, test } from "vitest";
import { askMany } from "../bench/seed.ts";
import { ownerToken, serve } from "../support/command.ts";
import {
  addEntry,
  modelDirectory,
  modelOf,
  searchTitles,
  untilEmbedded,
  withModel,
} from "../support/model.ts";
import { projectOn, rewording, title } from "./fixtures.ts";
import { folderIn } from "./hub.ts";

let postgres;
let server;
let other;
beforeAll(async () => {
  postgres = await startPostgres();
  const storage = await postgresStorage(postgres.url);
  [server, other] = await Promise.all([
    serve({ storage, env: withModel }),
    serve({
      storage: { ...storage, dataDirectory: `${storage.dataDirectory}-2` },
      env: { CUEBOX_EMBEDDING_MODEL: folderIn(modelDirectory) },
    }),
  ]);
  await server.api.mutate("viewerUpdate", { undoSeconds: 0 });
  const { project } = await projectOn(server);
  await Promise.all([untilEmbedded(server, project), untilEmbedded(other, project)]);
});
afterAll(async () => {
  const ended = await Promise.all([server.stop(), other.stop()]);
  await postgres.stop();
  expect(ended).toMatchObject([
    { code: 0, stderr: "" },
    { code: 0, stderr: "" },
  ]);
});

async function projectWith(...titles) {
  const made = await projectOn(server);
  const entries = [];
  for (const each of titles) entries.push(await addEntry(server, made.project, each));
  await untilEmbedded(server, made.project);
  return { ...made, entries };
}

const similarTo = async ({ id }) =>
  (await other.api(`{ question(id: "${id}") { similar { id } } }`)).similar.map((each) => each.id);

test("an answer is found in other words on every server, and only in its project", async () => {
  const { project, ask } = await projectWith("Buttons are blue");
  const prompt = "Should passwords expire after ninety days?";
  const { id } = await ask(prompt);
  await server.api.mutate("questionAnswer", { question: id, text: "No" });
  await expect.poll(() => searchTitles(server, project, "ninety")).toEqual([prompt]);
  await untilEmbedded(server, project);

  const reworded = "Must users change their login credentials every three months?";
  expect(await modelOf(other)).toMatchObject({ matching: "MEANING", state: "READY" });
  expect((await ask(reworded, other)).related).toEqual([prompt]);
  expect(await searchTitles(server, project, reworded)).toEqual([prompt]);
  expect((await ask("Which font do the charts use?")).related).toEqual([]);
  expect((await (await projectOn(server)).ask(reworded)).related).toEqual([]);
});

test("an entry is found by what it means now, and not once it is superseded", async () => {
  const { project, entries } = await projectWith("Buttons are blue");
  const entry = entries[0].id;
  expect(await searchTitles(other, project, "the colour of controls")).toHaveLength(1);

  await server.api.mutate("knowledgeUpdate", { entry, title });
  await untilEmbedded(server, project);
  expect(await searchTitles(other, project, "the colour of controls")).toEqual([]);
  expect(await searchTitles(other, project, rewording)).toEqual([title]);

  await server.api.mutate("knowledgeSupersede", { entry });
  expect(await searchTitles(other, project, rewording)).toEqual([]);
});

test("a document is found by a later passage, and by a name that the model does not know", async () => {
  const { project } = await projectWith("Errors are logged with their stack");
  const body = `${"The office has a kitchen, and plants by the window. ".repeat(9)}The door code is ZXQ_4411 and changes.\n\n${title}. Then they are deleted.`;
  await addEntry(server, project, "Handbook", { kind: "DOCUMENT", body });
  await untilEmbedded(server, project);

  expect(await searchTitles(server, project, rewording)).toEqual(["Handbook"]);
  expect(await searchTitles(server, project, "what is ZXQ_4411", 1)).toEqual(["Handbook"]);
});

test.for([
  ["Chinese", "发票保存多少年", "发票要保存十年吗", "按钮用什么颜色"],
  ["Japanese", "請求書の保存期間", "請求書を十年保存しますか", "ボタンは何色ですか"],
  ["Russian", "срок хранения счетов", "Хранение счетов десять лет", "Какого цвета кнопка?"],
  [
    "German",
    "Rechnungen aufbewahren",
    "Sollen wir Rechnungen aufbewahren?",
    "Sollen wir den Knopf blau machen?",
  ],
  ["Spanish", "guardar facturas", "¿Debemos guardar las facturas?", "¿De qué color es el botón?"],
  ["English with typos", "keep the invocies", title, "Buttons are blue"],
])(
  "%s is found by its words, and nothing else in that language is",
  async ([, query, wanted, unrelated]) => {
    const { project } = await projectWith(wanted, unrelated);
    expect(await searchTitles(server, project, query)).toEqual([wanted]);
  },
);

test("similar questions are found beyond the top of the inbox, and only while they are open", async () => {
  const { project, token } = await askMany(server, 510, (step) => `第${step}步`);
  const ask = async (prompt) => {
    const { key: ticket } = await server.api.mutate("ticketCreate", { project, title }, "{ key }");
    const input = { ticket, questions: [{ prompt, blocking: false, recommendedAnswer: "Yes" }] };
    await connectApi(server.url, token).mutate("agentQuestionsRecord", input, "{ askedKeys }");
    return (await server.api(`{ ticket(key: "${ticket}") { questions { id } } }`)).questions[0];
  };
  const first = await ask("Should I delete the old user accounts?");
  const second = await ask("Is it fine to remove inactive users' accounts?");
  await ask("Should I cache the product list?");
  await untilEmbedded(server, project);
  expect(await similarTo(first)).toEqual([second.id]);

  await server.api.mutate("questionAnswer", { question: second.id, text: "Yes" });
  expect(await similarTo(first)).toEqual([]);
  const emptied = `SELECT FROM "Embedding" WHERE id = '${second.id}' AND vectors IS NULL`;
  const database = new URL(server.storage.databaseUrl).pathname.slice(1);
  await expect.poll(() => postgres.run(emptied, database)).toHaveLength(1);
});

test("after a restore, every server finds what the backup held and nothing later", async () => {
  const { project, entries } = await projectWith(title);
  const headers = { Authorization: `Bearer ${ownerToken}` };
  const body = await (await fetch(`${server.url}/api/v1/backup`, { headers })).arrayBuffer();
  await server.api.mutate("knowledgeUpdate", { entry: entries[0].id, title: "Buttons are blue" });
  await untilEmbedded(server, project);
  expect(await searchTitles(other, project, rewording)).toEqual([]);

  const restore = `${server.url}/api/v1/restore?replace=true`;
  expect((await fetch(restore, { method: "POST", headers, body })).status).toBe(200);
  await expect.poll(() => searchTitles(other, project, rewording)).toEqual([title]);

  await addEntry(server, project, "Deploy only on weekdays");
  await untilEmbedded(server, project);
  expect(await searchTitles(other, project, "Can we release on a Sunday?")).toEqual([
    "Deploy only on weekdays",
  ]);
});
