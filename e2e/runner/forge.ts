import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startGitHub, tokens } from "../support/github.ts";

/** Has the project land by pull request, on a stand-in for GitHub in front of its remote. */
export async function openForge(shop, onTestFinished) {
  const { remote } = shop;
  function tipOf(branch) {
    try {
      return readFileSync(join(remote, "refs/heads", branch), "utf8").trim();
    } catch {
      return readFileSync(join(remote, "packed-refs"), "utf8").match(
        `(\\w+) refs/heads/${branch}\n`,
      )?.[1];
    }
  }
  const github = await startGitHub({ name: /([^/]+\/[^/]+)\.git$/.exec(remote)[1], tipOf });
  onTestFinished(github.stop);
  await shop.configure({ landing: "PULL_REQUEST" });
  return { github, env: { CUEBOX_GITHUB_API_URL: github.url, GITHUB_TOKEN: tokens.classic } };
}
