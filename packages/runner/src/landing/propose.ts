// Landing by a pull request.
import { RequestError } from "@octokit/request-error";
import { contains } from "../git/git.ts";
import type { Origin } from "../git/origin.ts";
import { pushCommit } from "../git/push.ts";
import { repositoryAt } from "../github/address.ts";
import { type GitHub, githubFor } from "../github/client.ts";
import { closingId, listPullRequests, openPullRequest } from "../github/open-pull-request.ts";
import { pullRequestText } from "../github/pull-request-text.ts";
import { describeTrouble, GitHubTrouble, isRefusal } from "../github/trouble.ts";
import type { Outcome } from "../server/operations.ts";
import { cutTo, messageOf } from "../text.ts";
import { calledOff, type Landing, pullRequestBranch } from "./landing.ts";
import { makeResult, type Merge } from "./make-result.ts";

function outcomeOf(error: unknown, { name }: GitHub): Outcome {
  const note = describeTrouble(error, name);
  const retryAfterSeconds = error instanceof GitHubTrouble ? error.retryAfterSeconds : undefined;
  if (retryAfterSeconds) return { outcome: "POSTPONED", note, retryAfterSeconds };
  if (error instanceof GitHubTrouble || isRefusal(error)) return { outcome: "REFUSED", note };
  return {
    outcome: error instanceof RequestError && error.status < 500 ? "STUCK" : "FAILED",
    note,
  };
}

/** Reviewers may have pushed to the pull request, and nothing is pushed by force. */
function withProposed(name: string, commit: string | undefined): Merge[] {
  const onConflict = (files: string): Outcome => ({
    outcome: "STUCK",
    note: `What was pushed to ${name} conflicts with the approved work, in ${files}.`,
    advice: `Merge the ticket's branch into ${name} by hand, or delete ${name}. Then retry.`,
  });
  return commit ? [{ name, commit, onConflict }] : [];
}

export async function propose(landing: Landing, origin: Origin): Promise<Outcome> {
  const { settings, ticket, order, place } = landing;
  const { source, mirror, tips } = origin;
  const github = githubFor(settings, source);
  const branch = pullRequestBranch(origin.branch);
  const { owner } = repositoryAt((source.pushTo[0] ?? source).url, source);
  const between = { head: `${owner}:${branch}`, base: source.base };
  try {
    // A bad token is better found before a long check.
    await listPullRequests(github, between);
  } catch (error) {
    return outcomeOf(error, github);
  }

  const commit = await makeResult(landing, origin, order.commit, [
    ...withProposed(branch, tips.get(branch)),
    { name: source.base, commit: origin.base },
  ]);
  if (typeof commit !== "string") return commit;
  try {
    const push = { commit, branch, mayPush: landing.renew };
    const goesOn = commit === tips.get(branch) ? landing.renew() : pushCommit(place, origin, push);
    if (!(await goesOn)) return calledOff;
  } catch (error) {
    const output = cutTo(messageOf(error), 12_000);
    return { outcome: "STUCK", note: `The push to ${branch} was refused.`, output };
  }

  try {
    const { number, html_url: url } = await openPullRequest(github, {
      ...between,
      ...pullRequestText(ticket, order),
      isUnsettled: async (closed) =>
        !order.seen.includes(closingId(closed)) &&
        (await contains(mirror.git, closed.head.sha, order.commit)),
    });
    landing.note(`Its pull request is ${url}`);
    return { outcome: "PULL_REQUEST", pullRequest: number, url };
  } catch (error) {
    return outcomeOf(error, github);
  }
}
