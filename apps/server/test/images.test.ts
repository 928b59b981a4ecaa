import { randomBytes } from "node:crypto";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { matchTwins } from "@cuebox/core/workflow/match-twins";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { onTestFinished, vi } from "vitest";
import { backUp, restore } from "./support/data.ts";
import { download, png, upload } from "./support/images.ts";
import { newRunner } from "./support/runner.ts";
import { startTestServer } from "./support/server.ts";
import { createTenant } from "./support/tenant.ts";
import { expect, refusal, test, times } from "./support/test.ts";

const mostBytes = 5 * 1024 * 1024;
const asData = (name) => ({ name, data: png(name).toString("base64") });
const countImages = (shop) => shop.database.image.count({ where: { projectId: shop.id } });
const picturesIn = ({ content }) =>
  content.filter(({ type }) => type === "image").map(({ data }) => Buffer.from(data, "base64"));

test("a bad file is refused by name with nothing stored, and a repeat stores nothing twice", async ({
  shop,
  agent: overHttp,
}) => {
  const outside = scratchDirectory();
  const directory = join(outside, "work");
  mkdirSync(join(directory, "folder"), { recursive: true });
  const files = {
    "../secret.png": png("secret"),
    "a.png": png("a"),
    "..écran 2.jpg": png("b"),
    "notes.png": "Not an image",
    "cut.png": png().subarray(0, 40),
    "huge.png": png(Buffer.alloc(mostBytes)),
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(directory, name), bytes);
  symlinkSync(join(outside, "secret.png"), join(directory, "link.png"));
  symlinkSync(outside, join(directory, "up"));
  const agent = await shop.newSession((await shop.newToken()).token, { directory });
  const ask = (second, by = agent) =>
    by.ask("Which?", { images: ["a.png"], suggested_answers: [{ label: "B", images: second }] });

  for (const [path, problem] of Object.entries({
    "../secret.png": "is outside",
    "../none.png": "is outside",
    "link.png": "is outside",
    "up/secret.png": "is outside",
    "none.png": "does not exist",
    folder: "is not a file",
    "notes.png": "is not a PNG, JPEG or WebP",
    "cut.png": "is damaged",
    "huge.png": "has 5,242,950 bytes",
  }))
    await expect(ask([path])).rejects.toThrow(`“${path}” ${problem}`);
  await expect(ask(times(10, (index) => asData(`${index}`)))).rejects.toThrow("has 11 images");
  await expect(ask([], overHttp)).rejects.toThrow("“a.png” cannot be read over HTTP");
  expect([await countImages(shop), await shop.inbox()]).toEqual([0, []]);

  const asked = await ask("..écran 2.jpg");
  expect((await ask([{ path: join(directory, "..écran 2.jpg") }])).id).toBe(asked.id);
  expect(await countImages(shop)).toBe(2);
  const shown = "images { name width height }";
  expect(
    await shop.api(`{ question(id: "${asked.id}") { ${shown} suggestedAnswers { ${shown} } } }`),
  ).toEqual({
    images: [{ name: "a.png", width: 1, height: 1 }],
    suggestedAnswers: [{ images: [{ name: "..écran 2.jpg", width: 1, height: 1 }] }],
  });
  expect((await ask(["a.png"])).id).not.toBe(asked.id);
});

test("only the same images make twins, and each twin's agent gets the answer's image", async ({
  server,
  shop,
}) => {
  const agents = [];
  const asked = [];
  for (const name of ["a", "a", "b"]) {
    agents.push(await shop.newAgent(undefined, await shop.newTicket()));
    asked.push(await agents.at(-1).ask("Is the header spacing right?", { images: [asData(name)] }));
  }
  const [first, twin] = asked;
  await matchTwins(
    server.core,
    asked.map(({ id }) => id),
  );
  const { twins } = await shop.api(`{ question(id: "${first.id}") { twins { id } } }`);
  expect(twins).toEqual([{ id: twin.id }]);

  const [{ id }] = (await upload(shop.api, { "mine.png": png("mine") }, first.id)).images;
  const answer = () => shop.answer(first, undefined, { images: [id], twins: [twin.id] });
  const { text } = (await answer()).answer;
  expect(text).toBe(`[Image “mine.png”: see it with get_image ${id}]`);
  await answer();
  await expect(shop.answer(first, "No", { images: [id] })).rejects.toMatchObject(
    refusal("CONFLICT"),
  );
  for (const [index, { ticket }] of [first, twin].entries()) {
    const result = await agents[index].mcp.callTool({
      name: "wait_for_answer",
      arguments: { ticket },
    });
    expect(picturesIn(result)).toEqual([png("mine")]);
  }
  const again = await agents[2].mcp.callTool({ name: "get_image", arguments: { id } });
  expect(picturesIn(again)).toEqual([png("mine")]);

  const imagesAfter = async (amended) => {
    await shop.amend(first, amended);
    return (await shop.api(`{ question(id: "${first.id}") { answer { images { id } } } }`)).answer
      .images;
  };
  expect([await imagesAfter(`Like this\n${text}`), await imagesAfter("Never mind")]).toEqual([
    [{ id }],
    [],
  ]);

  const elsewhere = await createTenant(server);
  const stranger = await elsewhere.newAgent();
  onTestFinished(elsewhere.leave);
  await expect(stranger.ask("Mine?", { images: [{ id }] })).rejects.toThrow("has no image");
});

test("an image that comes with a permission's verdict reaches the run", async ({ shop }) => {
  await shop.move("READY");
  const run = await (await newRunner(shop)).start();
  const deliveredByVerdict = run.permit("git push", { commands: ["git push"] }, "answerIds");
  const asked = await vi.waitUntil(() => shop.systemQuestion(), { timeout: 20_000, interval: 5 });
  const [{ id }] = (await upload(shop.api, { "why.png": png() }, asked.id)).images;
  await shop.answer(asked, undefined, { action: "Deny", images: [id] });
  expect(await deliveredByVerdict).toEqual([]);
  expect((await run.step()).message).toContain(`get_image ${id}`);
});

test("an unused upload expires, and the largest image comes back whole from a backup", async () => {
  const server = await startTestServer();
  onTestFinished(() => server.close());
  const shop = await createTenant(server);
  const agent = await shop.newAgent();
  const asked = await agent.ask("Which?", { images: [asData("asked")] });
  const large = png(randomBytes(mostBytes - png().length));
  const files = { "large.png": large, "unused.png": png() };
  const [used, unused] = (await upload(shop.api, files, asked.id)).images;
  await shop.answer(asked, "This", { images: [used.id] });
  await shop.leave();

  await server.clock.advance(8 * 86_400);
  await vi.waitUntil(async () => (await countImages(shop)) === 2, { timeout: 20_000 });
  expect(await download(shop.api, unused.id)).toBe(404);

  const backup = await backUp(server.owner);
  await shop.database.image.deleteMany();
  await restore(server.owner, backup, true);
  expect(large.equals(await download(shop.api, used.id))).toBe(true);
});
