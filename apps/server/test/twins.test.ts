import { randomUUID } from "node:crypto";
import { always, askingRun } from "./support/asking-runs.ts";
import { createTenant } from "./support/tenant.ts";
import { expect, longTest, refusal, test } from "./support/test.ts";

const ids = (questions) => questions.map(({ id }) => id);
const twinsOf = async (asked) => ids((await asked.read("{ twins { id } }")).twins);
const statuses = (asked) => Promise.all(asked.map(({ status }) => status()));

async function askingRuns(shop, count, command = "git push") {
  const asked = [];
  for (let index = 0; index < count; index++) {
    const details = JSON.stringify({ command, description: `Wording ${index}` });
    asked.push(await askingRun(shop, command, { commands: [command], details }));
  }
  return asked;
}

longTest(
  "only the same request in the same project is a twin, and no other id is taken for one",
  async ({ server, shop, agent }) => {
    const [first, second] = await askingRuns(shop, 2);
    const elsewhere = await createTenant(server);
    const strangers = [
      await askingRun(shop, "git PUSH"),
      await askingRun(shop, "git push", { environment: "WORKSPACE/docs" }),
      await askingRun(shop, "other: send", { details: '{"to": "Ann"}' }),
      await askingRun(shop, "other: send", { details: '{"to": "Bob"}' }),
      await askingRun(elsewhere, "git push"),
    ];

    expect([await twinsOf(first), await twinsOf(second)]).toEqual([[second.id], [first.id]]);
    expect((await Promise.all(strangers.map(twinsOf))).flat()).toEqual([]);
    for (const id of [
      ...ids(strangers),
      (await agent.ask("Which?")).id,
      first.id,
      randomUUID(),
      "x",
    ]) {
      await expect(shop.answer(first, "Deny", { twins: [second.id, id] })).rejects.toMatchObject(
        refusal("INVALID", `twins[1]: is no twin of ${first.ticket} Q1`),
      );
    }
    expect(await statuses([first, second])).toEqual(["OPEN", "OPEN"]);
  },
);

test("one answer goes to the named twins that are still open, and is safe to repeat", async ({
  shop,
}) => {
  const asked = await askingRuns(shop, 5);
  const [first, second, denied, cancelled, unnamed] = asked;
  await shop.answer(denied, "Deny", {}, await shop.newPerson("MEMBER"));
  expect(await denied.verdict).toBe("DENY");
  await shop.move("CANCELLED", cancelled.ticket);
  const answer = () =>
    shop.answer(first, "Allow once", { twins: ids([second, denied, cancelled]), revision: 1 });

  await Promise.all([answer(), answer()]);
  expect([await first.verdict, await second.verdict]).toEqual(["ALLOW", "ALLOW"]);
  await answer();

  expect(await statuses([cancelled, unnamed])).toEqual(["WITHDRAWN", "OPEN"]);
  expect(await second.read("{ answer { twinCount } }")).toEqual({ answer: { twinCount: 1 } });
  expect((await shop.history(second.ticket)).match(/answered Q1/g)).toHaveLength(1);
  await shop.answer(first, "Allow once", { twins: [unnamed.id] });
  expect(await unnamed.verdict).toBe("ALLOW");
});

test("one undo takes all back, from any of them, and a late repeat is refused", async ({
  shop,
  clock,
}) => {
  const asked = await askingRuns(shop, 3, "npm test");
  const [first, ...twins] = asked;
  const answer = (revision) =>
    shop.answer(first, always, { twins: ids(twins), undoSeconds: 5, revision });
  await answer(1);

  await shop.undo(twins[0]);

  expect(await statuses(asked)).toEqual(["OPEN", "OPEN", "OPEN"]);
  await expect(answer(1)).rejects.toMatchObject(refusal("CONFLICT", "has changed"));
  await answer(2);
  clock.advance(5);
  expect(await Promise.all(asked.map(({ verdict }) => verdict))).toEqual([
    "ALLOW",
    "ALLOW",
    "ALLOW",
  ]);
  await expect(shop.undo(first)).rejects.toMatchObject(refusal("CONFLICT", "too late"));
  expect(await shop.api(`{ project(key: "${shop.key}") { allowedCommands } }`)).toEqual({
    allowedCommands: ["npm test *"],
  });
});

test("a twin whose ticket is cancelled in the undo time does not spoil the undo", async ({
  shop,
}) => {
  const [first, second] = await askingRuns(shop, 2);
  await shop.answer(first, "Allow once", { twins: [second.id], undoSeconds: 5 });
  await shop.move("CANCELLED", first.ticket);
  await shop.undo(first);
  expect(await statuses([first, second])).toEqual(["ANSWERED", "OPEN"]);
});

test("answers to the same twins from both ends never interleave", async ({ shop }) => {
  const [first, second] = await askingRuns(shop, 2);
  await Promise.allSettled([
    shop.answer(first, "Allow once", { twins: [second.id] }),
    shop.answer(second, "Deny", { twins: [first.id] }),
  ]);
  expect(await first.verdict).toBe(await second.verdict);
});

test("the inbox lists each twin, or one for each set, ranked by all that waits behind it", async ({
  shop,
  agent,
}) => {
  const [plain, lone] = [await agent.ask("Which?"), await askingRun(shop, "make")];
  const twins = await askingRuns(shop, 2);
  for (const blocker of [lone, lone, twins[0], twins[1]])
    await shop.newTicket({ blockedBy: [blocker.ticket] });
  async function pages(groupTwins, after = null) {
    const { nodes, pageInfo } = await shop.api(
      `query ($after: String) { inbox(first: 1, after: $after, groupTwins: ${groupTwins}) { nodes { id } pageInfo { hasNextPage endCursor } } }`,
      { after },
    );
    return [
      ...ids(nodes),
      ...(pageInfo.hasNextPage ? await pages(groupTwins, pageInfo.endCursor) : []),
    ];
  }

  await expect.poll(() => pages(false)).toEqual(ids([lone, ...twins, plain]));
  await expect.poll(() => pages(true)).toEqual(ids([twins[0], lone, plain]));
});
