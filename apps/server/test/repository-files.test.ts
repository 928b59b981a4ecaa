import { expect, refusal, test } from "./support/test.ts";

const file = (path, body, fields) => ({
  path,
  title: "Queue",
  body,
  hash: JSON.stringify([body, fields]),
  isDecision: true,
  current: true,
  ...fields,
});
const send = (shop, change, repository = "shop") =>
  shop.api.mutate("repositoryFilesUpdate", { project: shop.key, repository, ...change }, "");
async function offered(shop) {
  const { knowledgeSearch } = await shop.api(
    `{ project(key: "${shop.key}") { knowledgeSearch(query: "queue") { id body repositoryPath version } } }`,
  );
  return knowledgeSearch;
}
const bodies = async (shop) => (await offered(shop)).map(({ body }) => body).toSorted();

test("an entry follows its file: changed, superseded, deleted and back", async ({
  shop,
  agent,
}) => {
  await send(shop, { files: [file("adr/1.md", "Redis")] });
  await send(shop, { files: [file("adr/1.md", "Redis 7")] });
  const [first] = await offered(shop);
  expect(first).toMatchObject({ body: "Redis 7", repositoryPath: "adr/1.md", version: 2 });
  await expect(
    shop.api.mutate("knowledgeUpdate", { entry: first.id, body: "Mine" }),
  ).rejects.toMatchObject(refusal("CONFLICT", "Change adr/1.md there"));

  await send(shop, { files: [file("adr/2.md", "A table")] });
  await send(shop, {
    files: [file("adr/1.md", "Redis 7", { current: false, supersededBy: "adr/2.md" })],
  });
  expect(await shop.api(`{ knowledgeEntry(id: "${first.id}") { supersededBy { body } } }`)).toEqual(
    {
      supersededBy: { body: "A table" },
    },
  );
  expect(
    (await agent.call("raise_question", { question: "Queue" })).related_decisions,
  ).toMatchObject([{ body: "A table" }]);

  await send(shop, { deleted: ["adr/2.md"] });
  expect(await bodies(shop)).toEqual([]);
  expect(await shop.api(`{ repositoryFiles(project: "${shop.key}") { path } }`)).toEqual([
    { path: "adr/1.md" },
  ]);
  await send(shop, { files: [file("adr/2.md", "A table")] });
  expect([await bodies(shop), await shop.decisionCount()]).toEqual([["A table"], 2]);
});

test("what a human has superseded stays so, also when its file moves or the repository is renamed", async ({
  shop,
}) => {
  await send(shop, { files: [file("adr/1.md", "Redis")] });
  await shop.api.mutate("knowledgeSupersede", { entry: (await offered(shop))[0].id });
  await send(shop, { files: [file("adr/1.md", "Redis 7"), file("README.md", "Kafka")] });
  await send(shop, { deleted: ["adr/1.md"] }, "store");
  await send(
    shop,
    { files: [file("decisions/1.md", "Redis 7"), file("README.md", "NATS")] },
    "store",
  );
  expect([await bodies(shop), await shop.decisionCount()]).toEqual([["NATS"], 2]);
});

test("an exported decision that its file supersedes is no longer offered", async ({ shop }) => {
  const { id: exportedFrom } = await shop.note("Queue", "Redis");
  await send(shop, { files: [file("adr/1.md", "Redis", { exportedFrom, current: false })] });
  expect(await bodies(shop)).toEqual([]);
});

test("a file that was imported or exported before makes no second entry", async ({ shop }) => {
  const body = new FormData();
  body.append("files", new Blob(["# Queue\n\nRedis"]), "queue.md");
  const headers = { Authorization: `Bearer ${shop.api.token}` };
  await fetch(`${shop.api.url}/api/v1/projects/${shop.key}/import`, {
    method: "POST",
    headers,
    body,
  });
  const [imported] = await offered(shop);
  const { id } = await shop.note("Logging");

  await send(shop, {
    files: [
      file("docs/queue.md", "Redis"),
      file("docs/decisions/1.md", "Agreed.", { exportedFrom: id }),
    ],
  });

  expect(await offered(shop)).toEqual([{ ...imported, repositoryPath: "docs/queue.md" }]);
  expect(await shop.decisionCount()).toBe(2);
});
