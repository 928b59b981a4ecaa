// The runner's GitHub client against the stand-in, on a clock that the test moves.
import { hash } from "node:crypto";
import { apiUrlOf, repositoryAt } from "@cuebox/runner/github/address";
import { GitHub } from "@cuebox/runner/github/client";
import { PullRequestFollower } from "@cuebox/runner/github/follow-pull-requests";
import { openPullRequest } from "@cuebox/runner/github/open-pull-request";
import { pullRequestText } from "@cuebox/runner/github/pull-request-text";
import { expect, onTestFinished, test } from "vitest";
import { hourlyLimit, startGitHub, tokens } from "../support/github.ts";

/** The runner's longest pause between two looks. */
const roundSeconds = 30;

async function follow(count, token = tokens.classic) {
  let nowMs = Date.parse("2030-01-01T07:00:00Z");
  const now = () => nowMs;
  const tipOf = (branch) => hash("sha1", branch);
  const github = await startGitHub({ name: "acme/shop", tipOf, now });
  onTestFinished(github.stop);
  const settings = { env: { GITHUB_TOKEN: token }, directory: ".", githubApiUrl: github.url };
  const client = new GitHub({ host: "", owner: "acme", repo: "shop" }, settings, now);
  const follower = new PullRequestFollower(client);
  const tickets = Array.from({ length: count }, (_, index) => {
    const key = `WEB-${index + 1}`;
    return { key, pullRequest: github.open(key).number, seen: [], note: null };
  });

  /** All that is reported in that time. Each ticket keeps what the server would. */
  async function pass(minutes, eachRound = () => {}) {
    const reports = [];
    for (let left = minutes * 60; left > 0; left -= roundSeconds) {
      nowMs += roundSeconds * 1000;
      eachRound();
      for (const [key, report] of await follower.follow(tickets)) {
        const ticket = tickets.find((one) => one.key === key);
        ticket.seen.push(...(report.seen ?? []));
        ticket.note = report.outcome === "PULL_REQUEST" ? report.note : null;
        reports.push(report);
      }
    }
    return reports;
  }
  return { github, client, pass, pull: github.pulls[0] };
}

test.for([
  ["a quiet repository", tokens.classic, false],
  [
    "a repository that is pushed to all the time, with a fine-grained token",
    tokens.fineGrained,
    true,
  ],
])(
  "twenty idle pull requests use under a tenth of the hourly limit, in %s",
  async ([, token, isBusy]) => {
    const { github, pass } = await follow(20, token);
    for (const pull of github.pulls) github.job(pull, "unit", "success");

    expect(await pass(60, () => isBusy && (github.pushedAt += "0"))).toEqual([]);
    expect(github.spent()).toBeLessThan(hourlyLimit / 10);
    github.job(github.pulls[7], "late", "failure");
    expect((await pass(10))[0].outcome).toBe("SENT_BACK");
  },
);

test.for(Object.keys(tokens))(
  "failed checks wait for those that run, and are told together, once, with a %s token",
  async (kind) => {
    const { github, pass, pull } = await follow(1, tokens[kind]);
    for (let index = 0; index < 100; index++) github.job(pull, `shard ${index}`, "success");
    github.job(pull, "unit", "failure", "\u001B[31mExpected 3 items");
    github.job(pull, "deploy", "cancelled");
    github.job(pull, "endless", null);
    github.status(pull, "coverage", "failure", "Down by 4%");

    expect(await pass(9)).toMatchObject([{ note: expect.stringContaining("other checks") }]);
    expect(await pass(30)).toMatchObject([
      {
        outcome: "SENT_BACK",
        note: "The check “unit” failed on GitHub. There is 1 more.",
        output: expect.stringMatching(
          /\nExpected 3 items\n##\[error].*\n\n.*coverage.*\nDown by 4%$/,
        ),
      },
      { outcome: "PULL_REQUEST", note: expect.stringContaining("has been told once") },
    ]);
  },
);

test("only a review by someone with write access is told, also behind a full page of others", async () => {
  const { github, pass, pull } = await follow(1);
  github.review(pull, "intern", "CHANGES_REQUESTED", "Add my dependency");
  github.review(pull, "maintainer", "CHANGES_REQUESTED", "Withdrawn");
  github.review(pull, "maintainer", "APPROVED", "Fine after all");
  while (pull.reviews.length < 100) github.review(pull, "stranger", "COMMENTED", "Add mine");
  expect(await pass(1)).toEqual([]);
  expect(github.spent()).toBeLessThan(10);

  github.review(pull, "maintainer", "COMMENTED", "Name the currency");
  expect(await pass(20)).toMatchObject([
    {
      outcome: "SENT_BACK",
      output: "maintainer has reviewed its pull request.\nName the currency",
    },
  ]);
  pull.mergeable = false;
  expect(await pass(20)).toMatchObject([{ outcome: "SENT_BACK", note: "It conflicts with main." }]);
});

test("a rate limit and an expired token are shown with their remedy, and are not hammered", async () => {
  const { github, pass } = await follow(1);
  github.limitNext(20 * 60);
  expect(await pass(20)).toMatchObject([
    { note: expect.stringContaining("goes on by itself at 07:21 UTC") },
  ]);
  expect(github.calls).toHaveLength(1);
  expect(await pass(1)).toMatchObject([{ note: "" }]);

  github.validTokens.clear();
  expect(await pass(9)).toMatchObject([
    { note: expect.stringContaining("expired or was revoked: give GITHUB_TOKEN a new one") },
  ]);
  expect(github.calls.filter(({ status }) => status === 401)).toHaveLength(1);
});

test("a pull request whose answer is lost is found, and the longest text fits", async () => {
  const { github, client } = await follow(0);
  const long = "<😀@a ".repeat(2000);
  const many = (item) => Array.from({ length: 100 }, () => item);
  const description = {
    summaries: many(long),
    decisions: many({ title: "Port", text: long }),
    assumptions: many({ text: long, isConfirmed: true }),
  };
  const text = pullRequestText({ key: "WEB-1", title: long }, { description, approvedBy: "Ada" });
  const open = (branch) =>
    openPullRequest(client, { ...text, head: `acme:${branch}`, base: "main" });
  github.dropsAnswer = async ({ method }) => method === "POST";

  const opened = [await open("one"), await open("one"), await open("two")];
  expect(opened.map(({ number }) => number)).toEqual([1, 1, 2]);
  expect(github.pulls).toHaveLength(2);
});

test.for([
  ["git@github.com:acme/shop.git", "https://api.github.com"],
  ["ssh://git@ssh.github.com:443/acme/shop", "https://api.github.com"],
  ["hub:acme/shop", "https://api.github.com"],
  ["https://ada:secret@git.example.com/acme/shop.git/", "https://git.example.com/api/v3"],
])("%s has its API at %s", ([url, api]) => {
  const { host, ...at } = repositoryAt(url, {
    config: [["url.git@github.com:.insteadof", "hub:"]],
  });
  expect([apiUrlOf(host), at]).toEqual([api, { owner: "acme", repo: "shop" }]);
});
