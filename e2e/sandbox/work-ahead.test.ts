import { git } from "../command/repository.ts";
import { test } from "../runner/fixtures.ts";

const each = (tickets, work) => Promise.all(Object.values(tickets).map(work));
const asked = async (ticket) => (await ticket.read()).questions.find(({ purpose }) => !purpose);
const countRuns = (tickets) =>
  each(
    tickets,
    async (ticket) => (await ticket.read()).runs.filter(({ stage }) => stage !== "land").length,
  );

/** Human review, two blocking questions, a usage limit and a conflict, with nobody there. */
async function playNight(shop, beforeYouGo) {
  shop.push({ "index.js": "// Exports\n" });
  const settings = {
    reviewMode: "HUMAN",
    workAhead: true,
    landing: "MERGE",
    answerWindowSeconds: 1,
    paused: beforeYouGo !== undefined,
  };
  await shop.configure({ ...settings, pipelines: "{}", checkCommand: "node --check index.js" });
  const tickets = {};
  async function add(name, steps, ...blockers) {
    const blockedBy = blockers.map((other) => tickets[other].key);
    tickets[name] = await shop.ticket([...steps, `overwrite ${name}.md | ${name}`], {
      title: name,
      blockedBy,
    });
  }
  await add("cart", [
    "recommend Where does the cart live? | Session | Database",
    "follow cart.txt",
    "shell grep -q cart index.js || echo 'exports.cart = 1;' >> index.js",
  ]);
  await add("search", ["write index.js | exports.search = 1;"]);
  await add("checkout", ["resolve index.js", "shell cp cart.txt checkout.txt"], "cart", "search");
  await add("prices", ["fail You've hit your usage limit. Try again in 3 seconds."]);
  await add("stock", [
    "recommend Are sold-out items shown? | Greyed out | Hidden",
    "follow stock.txt",
  ]);
  await add("orders", ["shell cp checkout.txt orders.txt"], "checkout", "prices");
  await add("mail", []);
  await add("help", [], "stock");
  const args = ["--sandbox", "--slots", "2", ...(beforeYouGo ? ["--planner"] : [])];
  await shop.runner({ args }).prints(/works in the sandbox[^]*is online/);
  await beforeYouGo?.();
  await shop.configure({ paused: false });
  await each(tickets, (ticket) => ticket.reaches("IN_REVIEW"));
  return tickets;
}

test("eight tickets are built by morning, and accepting the recommendations lands them with no run", async ({
  shop,
  expect,
}) => {
  const tickets = await playNight(shop);
  const read = await each(tickets, (ticket) => ticket.read());
  expect(Object.keys(tickets).filter((_, at) => read[at].provisional)).toEqual([
    "cart",
    "checkout",
    "stock",
    "orders",
    "help",
  ]);
  expect(shop.merged()).toEqual([]);
  const runs = await countRuns(tickets);

  await tickets.cart.answer("Session");
  await tickets.stock.answer("Greyed out");
  for (const ticket of Object.values(tickets)) {
    await ticket.answer("Approve");
    // A ticket that meets the conflict as it lands is mended by its agent, and reviewed again.
    const { state } = await ticket.until(
      (now) => now.landing?.state === "LANDED" || now.state === "IN_REVIEW",
    );
    if (state === "IN_REVIEW") await ticket.answer("Approve");
    await ticket.landingIs("LANDED");
  }

  const after = await countRuns(tickets);
  const mended = Object.keys(tickets).filter((_, at) => after[at] > runs[at]);
  expect(["search", "checkout"]).toEqual(expect.arrayContaining(mended));
  expect(git(shop.remote, "show", "main:stock.txt")).toBe("Greyed out\n");
  expect(git(shop.remote, "show", "main:orders.txt")).toBe("Session\n");
}, 480_000);

test("the night goes as forecast, and overruling a recommendation reworks exactly what rests on it, in order", async ({
  shop,
  server,
  expect,
}) => {
  let forecast;
  const tickets = await playNight(shop, async () => {
    await server.api.mutate("tonightPrepare", { project: shop.project }, "");
    const live = server.api.subscribe(
      `subscription { tonight(project: "${shop.project}") { preparation { isRunning } obstacles { kind } tickets { outlook } } }`,
    );
    forecast = await live.until(({ preparation }) => !preparation.isRunning).finally(live.close);
  });
  const morning = await each(tickets, async (ticket) => ({
    outlook: (await ticket.read()).provisional ? "PROVISIONAL" : "REVIEW",
  }));
  expect(forecast).toMatchObject({ obstacles: [{ kind: "PAUSED" }], tickets: morning });
  const { cart, checkout, orders } = tickets;
  const before = await countRuns(tickets);
  const { reworks } = await server.api(
    `{ question(id: "${(await asked(cart)).id}") { reworks { key } } }`,
  );
  expect(reworks).toEqual([cart, checkout, orders].map(({ key }) => ({ key })));

  await cart.answer("Database");
  await orders.until(({ state, runs }) => state === "IN_REVIEW" && runs.length > before[5]);

  const after = await countRuns(tickets);
  expect(Object.keys(tickets).filter((_, at) => after[at] > before[at])).toEqual([
    "cart",
    "checkout",
    "orders",
  ]);
  expect(orders.pushed("orders.txt")).toBe("Database\n");
  expect((await asked(tickets.stock)).status).toBe("OPEN");
}, 480_000);
