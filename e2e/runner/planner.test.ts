import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { git, record } from "../command/repository.ts";
import { askIn } from "../support/planner.ts";
import { test } from "./fixtures.ts";
import { startLine } from "./line.ts";
import { processesIn } from "./workshop.ts";

const quote = "Retry three times";
const call = (name, input) => `call ${name} | ${JSON.stringify(input)}`;
const cite = (path) =>
  call("answer_question", {
    answer: "Three",
    topic: "technical",
    citations: [{ source: `file:${path}`, quote }],
  });

/** The scripted agent finds its steps in the question. */
const scripted = (...steps) => ({
  prompt: `How often?\n- second look: ${call("check_support", { supported: true, reason: "Plain" })}`,
  context: steps.map((step) => `- planner: ${step}`).join("\n"),
});

async function lend(shop, args = ["--slots", "0"]) {
  const runner = shop.runner({ args });
  await runner.prints(/is online/);
  return runner;
}

function checkoutOf({ home }) {
  const runners = join(home, ".cuebox/runners");
  return join(runners, readdirSync(runners)[0], "planner/base");
}

test("only a file of the base branch can be cited, while every ticket slot is taken", async ({
  server,
  shop,
  expect,
}) => {
  const outside = join(scratchDirectory(), "outside.txt");
  writeFileSync(outside, quote);
  symlinkSync(outside, join(shop.checkout, "link.txt"));
  symlinkSync("src", join(shop.checkout, "linked"));
  shop.push({ "src/retry.ts": `// Policy\n// ${quote}\n`, "notes.txt": "Nothing" });
  shop.push({ "branch.txt": quote }, "feature");
  const runner = await lend(shop, ["--planner"]);
  await (await shop.ticket(["hang"])).runIs("RUNNING");
  const ask = async (...steps) =>
    (await askIn(server.api, shop.project, scripted(...steps))).settled();

  expect(
    await ask("write notes.txt | Changed", "shell touch new.txt", cite("./src/retry.ts")),
  ).toMatchObject({
    answer: { text: "Three", byPlanner: true },
    plannerAttempt: { sources: [{ kind: "FILE", title: "src/retry.ts", quote, line: 1 }] },
  });
  const checkout = checkoutOf(runner);
  expect([
    existsSync(join(checkout, "new.txt")),
    readFileSync(join(checkout, "notes.txt"), "utf8"),
  ]).toEqual([false, "Nothing"]);
  expect(
    (await server.api(`{ inbox(project: "${shop.project}") { nodes { id } } }`)).nodes,
  ).toEqual([]);

  const climbing = relative(checkout, outside);
  for (const path of [outside, climbing, "link.txt", "linked/retry.ts", "branch.txt"])
    expect((await ask(cite(path))).plannerAttempt.reason).toContain(
      "no text file of the base branch",
    );
  // As an agent whose own settings allow it would, with no request.
  expect(
    (await ask(`overwrite notes.txt | ${quote}`, cite("notes.txt"))).plannerAttempt.reason,
  ).toContain("its quote is not in “notes.txt” on the base branch");
  await ask();
  expect(readFileSync(join(checkout, "notes.txt"), "utf8")).toBe("Nothing");
});

test("a hanging agent, a usage limit and a killed runner each hand the question over", async ({
  server,
  shop,
  expect,
}) => {
  const ask = (...steps) => askIn(server.api, shop.project, scripted(...steps));
  const reasonOf = async (asked) => (await asked.settled()).plannerAttempt.reason;
  let runner = await lend(shop);
  await shop.configure({ answerWindowSeconds: 6 });
  expect(await reasonOf(await ask("hang"))).toContain("did not finish in time");
  await shop.configure({ answerWindowSeconds: 900 });
  const escalated = await ask(call("escalate", { reason: "Unclear" }));
  expect(await reasonOf(escalated)).toBe("Unclear");
  await escalated.until(({ ticket }) => ticket.tokensUsed === 1000);

  expect(
    await reasonOf(await ask("fail You've hit your usage limit. Try again in 2 hours.")),
  ).toContain("is at a limit");
  expect(await (await ask()).settled()).toMatchObject({ route: "HUMAN", plannerAttempt: null });
  await runner.stop();

  runner = await lend(shop);
  const asked = await ask("hang");
  await expect
    .poll(() => processesIn(join(runner.home, ".cuebox")).length, { timeout: 30_000 })
    .toBeGreaterThan(0);
  await runner.stop("SIGKILL");
  expect(await reasonOf(asked)).toContain("went offline");
  await expect.poll(() => processesIn(runner.home), { timeout: 30_000 }).toEqual([]);
});

test("the knowledge base follows the base branch's Markdown, and an unchanged one is not written", async ({
  server,
  shop,
  expect,
}) => {
  const selection = `project(key: "${shop.project}") { knowledge { nodes { repositoryPath kind updatedAt } } }`;
  const live = server.api.subscribe(`subscription { ${selection} }`);
  const offers = (...paths) =>
    live.until(
      ({ knowledge }) =>
        String(knowledge.nodes.map((one) => one.repositoryPath).toSorted()) === String(paths),
    );
  shop.push({
    "README.md": "\uFEFF# Shop\r\n\r\nIt sells.\r\n",
    "AGENTS.md": "Run the tests.",
    "docs/adr/0001-redis.md": record("Redis", "Queue with Redis."),
    "docs/broken.md": Buffer.from("504b0304", "hex"),
    "CHANGELOG.md": "# Changes",
    "vendor/lib/README.md": "# Theirs",
  });
  const first = await lend(shop, []);
  await first.prints(/docs\/broken.md: [^]*3 Markdown files/);
  await offers("AGENTS.md", "README.md", "docs/adr/0001-redis.md");
  await first.stop();

  const line = await startLine(server.port);
  const second = shop.runner({ args: ["--slots", "0"], env: { CUEBOX_URL: line.url } });
  await second.prints(/is online/);
  const look = async () => (await askIn(server.api, shop.project, scripted())).settled();
  await look();
  expect([
    line.sent().includes("RepositoryFiles("),
    line.sent().includes("RepositoryFilesUpdate"),
  ]).toEqual([true, false]);

  shop.push({
    "AGENTS.md": null,
    "docs/adr/0002-table.md": record(
      "A table",
      "Queue in a table.",
      "Accepted\n\nSupersedes [1](0001-redis.md)",
    ),
  });
  await look();
  await offers("README.md", "docs/adr/0002-table.md");
  git(shop.checkout, "push", "--quiet", "origin", "HEAD~1:refs/heads/old");
  await shop.configure({ baseBranch: "old" });
  await offers("AGENTS.md", "README.md", "docs/adr/0001-redis.md");
  live.close();
  line.close();
});
