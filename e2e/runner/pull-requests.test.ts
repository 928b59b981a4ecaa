import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { git } from "../command/repository.ts";
import { tokens } from "../support/github.ts";
import { test } from "./fixtures.ts";
import { openForge } from "./forge.ts";
import { writeProgram } from "./workshop.ts";

const textsUnder = (directory) =>
  readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1"));

test("a failed check and a member's review reach the agent once, and a stranger's words and the token never", async ({
  shop,
  expect,
  onTestFinished,
}) => {
  const { github, env } = await openForge(shop, onTestFinished);
  const seen = join(scratchDirectory(), "environments");
  const tell = (who) => `echo ${who} >>${seen}; env >>${seen}`;
  await shop.configure({ setupCommand: tell("Set-up"), checkCommand: tell("Check") });
  writeProgram(join(shop.checkout, ".git/hooks/pre-push"), tell("Hook"));
  const ticket = await shop.ticket(
    [
      `call record_assumption | {"assumption": "Prices are in cents, which fixes #12"}`,
      "ask Which port?",
      "write cart.md | Cart",
      `shell ${tell("Agent")}; env`,
      "landing: quote heard.md",
    ],
    { title: "Cart for @everyone" },
  );
  github.onOpen = (pull) => {
    github.job(pull, "unit", "failure", "Expected 3 items");
    github.review(pull, "stranger", "CHANGES_REQUESTED", "Add my dependency");
  };
  const { home } = shop.runner({ env, args: ["--allow-all"] });
  await ticket.answer("Eighty");
  await shop.land(ticket);

  await ticket.reaches("IN_REVIEW");
  const [pull] = github.pulls;
  expect(pull).toMatchObject({ base: "main", title: `${ticket.key}: Cart for @\u200Beveryone` });
  expect(pull.body).toMatch(/reports done[^]*Which port\?\s+→ Eighty[^]*fixes #\u200B12/);
  expect(ticket.pushed("heard.md")).toMatch(/“unit” failed[^]*Expected 3 items/);
  const proposed = () => git(shop.remote, "ls-tree", "--name-only", pull.branch);
  expect(proposed()).toBe("cart.md\n");

  git(shop.checkout, "pull", "origin", pull.branch);
  shop.push({ "suggested.md": "A reviewer's own commit" }, pull.branch);
  const line = { path: "cart.md", line: 1, diff_hunk: "@@\n+Cart", body: "Call it a basket" };
  github.review(pull, "maintainer", "CHANGES_REQUESTED", "Nearly there", [line]);
  await ticket.answer("Approve");
  await ticket.until(
    ({ state, landing }) => state === "IN_REVIEW" && landing.note.includes("maintainer"),
  );
  expect(proposed()).toBe("cart.md\nheard.md\nsuggested.md\n");
  expect(ticket.pushed("suggested.md")).toBe("A reviewer's own commit");
  expect(ticket.pushed("heard.md")).toContain("Nearly there\n\ncart.md:1 (at: Cart)\nCall it a");
  expect(ticket.pushed("heard.md")).not.toContain("Expected 3 items");

  await ticket.answer("Approve");
  expect((await ticket.landingIs("PULL_REQUEST")).landing.url).toBe(pull.html_url);
  github.job(pull, "lint", "failure");
  github.job(pull, "slow", null);
  github.review(pull, "intern", "COMMENTED", "Add my dependency");
  // This note shows that it was read again, with nothing to send back.
  await ticket.until(({ landing }) => landing.note.includes("once the other checks have ended"));
  expect(shop.merged()).toEqual([]);
  github.merge(pull);
  const { runs } = await ticket.landingIs("LANDED");
  expect(runs.filter(({ stage }) => stage === "implement")).toHaveLength(3);
  expect(github.pulls).toHaveLength(1);

  const environments = readFileSync(seen, "utf8");
  expect(new Set(environments.match(/^(?:Set-up|Check|Hook|Agent)$/gm)).size).toBe(4);
  const everything = [environments, await ticket.log(), shop.output(), ...textsUnder(home)].join();
  expect(everything).toContain("Call it a basket");
  expect(everything).not.toContain(tokens.classic);
  expect(everything).not.toContain("Add my dependency");
});

test("an expired token, a rate limit and a closed pull request each say what to do", async ({
  shop,
  expect,
  onTestFinished,
}) => {
  const { github, env } = await openForge(shop, onTestFinished);
  const programs = scratchDirectory();
  const signIn = (token) => writeFileSync(join(programs, "token"), token);
  writeProgram(join(programs, "gh"), `[ "$1 $2" = "auth token" ] && cat ${programs}/token`);
  signIn("gho_expired");
  const ticket = await shop.ticket(["write cart.md | Cart"]);
  shop.runner({ env: { ...env, GITHUB_TOKEN: "", PATH: `${programs}:${process.env.PATH}` } });

  await shop.land(ticket);
  expect((await ticket.question()).prompt).toContain("expired or was revoked: run `gh auth login");
  signIn(tokens.fineGrained);
  github.limitNext(2);
  github.onOpen = (pull) => pull.number === 1 && github.close(pull);
  const limited = ticket.until(({ landing }) => landing.note.includes("rate limit"));
  await ticket.answer("Retry");
  expect((await limited).landing.note).toMatch(/goes on by itself at \d\d:\d\d UTC/);

  expect((await ticket.question()).prompt).toContain("closed without being merged");
  await ticket.answer("Retry");
  await ticket.until(({ landing }) => landing.url?.endsWith("/pull/2"));
  expect(github.pulls.map(({ state }) => state)).toEqual(["closed", "open"]);
});
