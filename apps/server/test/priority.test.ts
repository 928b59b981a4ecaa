import { importAs } from "./support/data.ts";
import { newRunner } from "./support/runner.ts";
import { expect, test } from "./support/test.ts";

test("the most urgent is claimed first, and its blockers are as urgent", async ({ shop }) => {
  const low = await shop.newTicket({ priority: "LOW" });
  const [normal, high] = [await shop.newTicket(), await shop.newTicket()];
  const root = await shop.newTicket({ priority: "LOW" });
  const middle = await shop.newTicket({ blockedBy: [root] });
  const urgent = await shop.newTicket({ priority: "URGENT", blockedBy: [middle] });
  await shop.api.mutate("ticketUpdate", { ticket: high, priority: "HIGH" });
  const tickets = [low, normal, high, root, middle, urgent];
  await shop.api.mutate("ticketsMove", { tickets, state: "READY" });
  const runner = await newRunner(shop);
  const claimed = [];
  for (let run; (run = await runner.claim());) claimed.push(run.run.ticket.key);
  expect(claimed).toEqual([root, high, normal, low]);
  expect(await shop.history(high)).toContain("priority");
});

const issue = (number, ...labels) => ({ number, title: `T${number}`, labels });
test.for([
  [
    "Jira",
    "Summary,Issue key,Priority\nA,X-1,Highest\nB,X-2,High\nC,X-3,Medium\nD,X-4,Lowest\nE,X-5,",
  ],
  ["a list", "title;PRIORITY;Labels\nA;p0;\nB;;P1\nC;No priority;\nD; low ;\nE;1;"],
  [
    "GitHub",
    JSON.stringify([
      issue(1, "P3", "priority: critical"),
      issue(2, "high priority"),
      issue(3, "high"),
      issue(4, "Priority/Low"),
      issue(5),
    ]),
  ],
  [
    "Beads",
    [0, "1", 2, 4, null]
      .map((priority, id) =>
        JSON.stringify({ id: `b-${id}`, title: "T", status: "open", priority }),
      )
      .join("\n"),
  ],
])("priorities are imported from %s", async ([, file], { shop }) => {
  await importAs(shop.api, shop.key, file);
  const { tickets } = await shop.api(
    `{ project(key: "${shop.key}") { tickets { nodes { priority } } } }`,
  );
  const imported = tickets.nodes.slice(1).map(({ priority }) => priority);
  expect(imported).toEqual(["URGENT", "HIGH", "NORMAL", "LOW", "NORMAL"]);
});

test("a later import changes a priority, unless it was changed here", async ({ shop }) => {
  const [a, b] = [`${shop.key}-2`, `${shop.key}-3`];
  await importAs(shop.api, shop.key, "ID,Title\nA,Mix\nB,Bake");
  await shop.api.mutate("ticketUpdate", { ticket: b, priority: "URGENT" });
  const file = "ID,Title,Priority\nA,Mix,High\nB,Bake,Low\nC,Eat,Soon";
  const { changes, warnings } = await importAs(shop.api, shop.key, file);
  expect(changes[0].details).toEqual(["priority becomes high"]);
  expect(warnings.join("\n")).toMatch(/“Soon” is not known[^]*priority of B has changed in Cuebox/);
  expect([await shop.read("{ priority }", a), await shop.read("{ priority }", b)]).toEqual([
    { priority: "HIGH" },
    { priority: "URGENT" },
  ]);
});

test("a branch belongs to the open ticket whose key is in its name", async ({ shop }) => {
  const { token } = await shop.newToken();
  const [done, driven] = [await shop.newTicket(), await shop.newTicket()];
  await shop.move("DONE", done);
  await shop.api.mutate("ticketDriverSet", { ticket: driven, driver: "RUNNER" });
  await importAs(shop.api, shop.key, "ID,Title\nOLD-7,Imported");
  async function ticketOn(branch) {
    const { id } = await (await shop.newSession(token, { branch }, null)).ask(`On ${branch}?`);
    return (await shop.api(`{ question(id: "${id}") { ticket { title } } }`)).ticket.title;
  }
  expect(await ticketOn(`ann/fix_${shop.ticket.toLowerCase()}-refunds`)).toBe("A ticket");
  expect(await ticketOn("utf-8/old-7")).toBe("Imported");
  for (const branch of [`x${shop.ticket}`, `${shop.ticket}00`, done, `cuebox/${driven}`])
    expect(await ticketOn(branch)).toBe(`shop · ${branch}`);
});
