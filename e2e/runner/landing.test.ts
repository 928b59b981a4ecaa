import { execSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { commitFiles, git } from "../command/repository.ts";
import { withHumanReview } from "../support/work.ts";
import { test } from "./fixtures.ts";
import { startLine } from "./line.ts";
import { createGate, writeProgram } from "./workshop.ts";

const filesOn = (repository) => git(repository, "ls-tree", "--name-only", "main").match(/.+/g);
const landingRuns = ({ runs }) => runs.filter(({ stage }) => stage === "land");

test("blockers land first, and what conflicts or fails the check is mended and reviewed while the others go on", async ({
  shop,
  expect,
}) => {
  // Each passes it alone.
  const checkCommand =
    "touch built.txt; if [ -e cart.md -a -e old-cart.md ]; then echo Two carts; exit 1; fi";
  await shop.configure({ landing: "MERGE", checkCommand });
  shop.push({ ".gitignore": "built.txt\n" });
  const cart = await shop.ticket(["write cart.md | Cart", "write routes.md | /cart"]);
  const clashing = await shop.ticket(["write routes.md | /search"]);
  const failing = await shop.ticket([
    "write old-cart.md | Old",
    "landing: quote heard.md",
    "landing: shell rm old-cart.md",
  ]);
  const tax = await shop.ticket(["write tax.md | Tax"], { blockedBy: [cart.key] });
  shop.runner({ args: ["--allow-all", "--slots", "2"] });

  await shop.land(tax);
  expect((await tax.read()).landing.note).toContain(`after ${cart.key}, which nobody has approved`);
  await shop.land(cart, clashing, failing);
  const reviewed = await Promise.all([clashing, failing].map((one) => one.reaches("IN_REVIEW")));
  expect(reviewed.map(({ landing }) => landing.note)).toEqual([
    expect.stringContaining("It conflicts with main in routes.md."),
    expect.stringContaining("The check fails once it is merged with main."),
  ]);
  expect(failing.pushed("heard.md")).toContain("Two carts\nIt ended with 1.");
  expect(shop.merged()).toEqual([cart.key, tax.key]);
  expect(filesOn(shop.remote)).toEqual([".gitignore", "cart.md", "routes.md", "tax.md"]);

  for (const one of [clashing, failing]) await one.answer("Approve");
  for (const one of [clashing, failing]) await one.landingIs("LANDED");
  expect(shop.merged()).toEqual([cart.key, tax.key, clashing.key, failing.key]);
  expect(git(shop.remote, "show", "main:routes.md")).toBe("/search\n/cart\n");
  expect(filesOn(shop.remote)).not.toContain("old-cart.md");
});

test("with no remote, the checkout stays as it is until the one command is run", async ({
  shop,
  expect,
}) => {
  const { checkout } = shop;
  git(checkout, "remote", "remove", "origin");
  await shop.configure({ landing: "MERGE" });
  const tickets = [await shop.ticket(["write a.md | A"]), await shop.ticket(["write b.md | B"])];
  const commandOf = async (ticket, other) =>
    (await ticket.until(({ landing }) => landing.command && landing.command !== other)).landing
      .command;
  shop.runner();

  await shop.land(...tickets);
  const outdated = await commandOf(tickets[1]);
  expect(await commandOf(tickets[0])).toBe(outdated);
  expect(filesOn(checkout)).toBeNull();
  expect(git(checkout, "status", "--porcelain")).toBe("");

  commitFiles(checkout, { "own.md": "Own" });
  const command = await commandOf(tickets[1], outdated);
  execSync(command);
  for (const ticket of tickets) await ticket.landingIs("LANDED");
  expect(shop.merged(checkout)).toEqual(tickets.map(({ key }) => key));
  expect(filesOn(checkout)).toEqual(["a.md", "b.md", "own.md"]);
  await expect.poll(() => git(checkout, "for-each-ref", "refs/cuebox")).toBe("");

  git(checkout, "switch", "--create", "mine");
  const third = await shop.ticket(["write c.md | C"]);
  await shop.land(third);
  await third.landingIs("LANDED");
  expect(filesOn(checkout)).toContain("c.md");
  expect(existsSync(join(checkout, "c.md"))).toBe(false);
});

test.for(["the check", "the pre-push hook"])(
  "a push to the base during %s is kept, and the result is checked again",
  async (step, { shop, expect }) => {
    await shop.configure({ landing: "MERGE" });
    const ticket = await shop.ticket(["write work.md | Work"]);
    shop.runner();
    await ticket.landingIs("READY");
    const gate = createGate();
    const record = `git rev-parse HEAD >>${gate.path}.checked`;
    await shop.configure({
      checkCommand: step === "the check" ? `${record}; ${gate.path}` : record,
    });
    if (step !== "the check") writeProgram(join(shop.checkout, ".git/hooks/pre-push"), gate.path);

    await shop.land(ticket);
    await expect.poll(gate.isReached).toBe(true);
    rmSync(join(shop.checkout, ".git/hooks/pre-push"), { force: true });
    shop.push({ "other.md": "Other" });
    gate.open();
    expect(landingRuns(await ticket.landingIs("LANDED"))).toHaveLength(1);
    expect(filesOn(shop.remote)).toEqual(["other.md", "work.md"]);
    expect(readFileSync(`${gate.path}.checked`, "utf8").match(/.+/g)).toEqual([
      expect.any(String),
      git(shop.remote, "rev-parse", "main").trim(),
    ]);
  },
);

test("a protected branch asks once for all, and they land when it is opened", async ({
  shop,
  expect,
}) => {
  await shop.configure({ landing: "MERGE" });
  const protection = writeProgram(
    join(shop.remote, "hooks/update"),
    '[ "$1" != refs/heads/main ] || { echo GH006: Protected branch update failed; exit 1; }',
  );
  const first = await shop.ticket(["write a.md | A"]);
  const second = await shop.ticket(["write b.md | B"]);
  shop.runner();

  await shop.land(first, second);
  expect(await first.question()).toMatchObject({
    prompt: expect.stringContaining("The push to main was refused."),
    context: expect.stringMatching(/land by pull request[^]*GH006/),
  });
  expect(await second.read()).toMatchObject({ questions: [], landing: { state: "QUEUED" } });
  rmSync(protection);
  await first.answer("Retry");
  for (const ticket of [first, second]) await ticket.landingIs("LANDED");
  expect(shop.merged().toSorted()).toEqual([first.key, second.key]);
});

test("a word covers one commit, can be taken back until the push, and is not needed for a merge by hand", async ({
  shop,
  expect,
}) => {
  const { checkout } = shop;
  await shop.configure({ landing: "MERGE" });
  const moved = await shop.ticket(["write a.md | A"]);
  const cancelled = await shop.ticket(["write b.md | B"]);
  shop.runner();
  await cancelled.landingIs("READY");
  const gate = createGate();
  const hook = writeProgram(join(checkout, ".git/hooks/pre-push"), gate.path);
  await shop.land(cancelled);
  await expect.poll(gate.isReached).toBe(true);
  rmSync(hook);

  await shop.land(moved);
  git(checkout, "pull", "origin", `cuebox/${moved.key}`);
  shop.push({ "unseen.md": "Unseen" }, `cuebox/${moved.key}`);
  await cancelled.move("CANCELLED");
  gate.open();
  expect(await moved.landingIs("READY")).toMatchObject({
    landing: { note: expect.stringContaining("has changed since") },
    diff: { patch: expect.stringContaining("unseen.md") },
  });
  await cancelled.runIs("PARKED");
  expect(filesOn(shop.remote)).toBeNull();

  git(checkout, "push", "origin", "main");
  expect((await moved.landingIs("LANDED")).landing.note).toBe("It was found in main.");
});

test("with landing off, an approval changes no base branch, and the runner does nothing about it", async ({
  shop,
  server,
  expect,
  onTestFinished,
}) => {
  const line = await startLine(server.port);
  onTestFinished(line.close);
  const checkCommand = 'test "$GITHUB_TOKEN" = kept';
  await shop.configure({ pipelines: withHumanReview, checkCommand });
  const ticket = await shop.ticket(["write a.md | A"]);
  const next = await shop.ticket([], { blockedBy: [ticket.key] });
  shop.runner({ env: { CUEBOX_URL: line.url, GITHUB_TOKEN: "kept" } });

  await ticket.answer("Approve");
  await next.reaches("IN_REVIEW");
  expect(await ticket.read()).toMatchObject({ state: "DONE", landing: null, runs: [{}] });
  expect(filesOn(shop.remote)).toBeNull();
  expect(line.sent()).not.toContain('"toLand"');

  await shop.configure({ landing: "MERGE", checkCommand: 'test -z "$GITHUB_TOKEN"' });
  await shop.land(ticket);
  await ticket.landingIs("LANDED");
});
