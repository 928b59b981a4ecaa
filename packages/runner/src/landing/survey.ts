// Compares finished tickets with the repository, and with their pull requests.
import { usableName } from "../git/branch-names.ts";
import { contains } from "../git/git.ts";
import { fetchOrigin, type Origin } from "../git/origin.ts";
import { gitFor, there } from "../git/remote.ts";
import { findSource, type Project, type Source } from "../git/source.ts";
import type { PullRequestFollower } from "../github/follow-pull-requests.ts";
import type { Outcome, WatchedTicket } from "../server/operations.ts";
import { findBaseCheckout, forgetResults } from "./checked-out.ts";
import { judgeBranch } from "./judge-branch.ts";
import { type Landing, pullRequestBranch } from "./landing.ts";

type Report = (ticket: WatchedTicket, outcome: Outcome) => Promise<void>;

function originOf(origin: Origin, ticket: WatchedTicket): Origin {
  const branch = usableName(ticket.branch, [...origin.tips.keys()]);
  return { ...origin, branch, tip: origin.tips.get(branch) };
}

async function judge(origin: Origin, ticket: WatchedTicket): Promise<Outcome | undefined> {
  const { mirror, source, base, tip } = origin;
  const { result, isGone, pullRequest } = ticket;
  if (isGone && !tip) return undefined;
  const found = await judgeBranch(origin, ticket);
  if (found?.outcome === "LANDED") return found;
  if (result) {
    const fits =
      (await mirror.obtain(source, result)) && (await contains(mirror.git, result, base));
    return fits ? undefined : { outcome: "OUTDATED", commit: result };
  }
  if (isGone && !found) return { outcome: "MOVED", commit: tip };
  return pullRequest ? undefined : found;
}

/** Reviewers may have pushed to the pull request, and the agent is to go on from there. */
async function catchUp({ mirror, source, tips, branch, tip }: Origin): Promise<void> {
  const proposed = tips.get(pullRequestBranch(branch));
  if (!proposed || proposed === tip || (tip && !(await contains(mirror.git, proposed, tip))))
    return;
  const flags = ["--quiet", "--no-follow-tags", "--recurse-submodules=no"];
  for (const remote of source.pushTo) {
    const refspec = `${proposed}:refs/heads/${branch}`;
    await gitFor(remote, mirror.directory).guarded("push", ...flags, there, refspec);
  }
}

export class Survey {
  /** What each ticket was last judged on, so that nothing is worked out twice. */
  private judged = new Set<string>();
  private fetched: { listing: string; origin: Origin } | undefined;
  private tidiedAt: string | undefined;
  private follower: PullRequestFollower | undefined;

  constructor(
    private readonly settings: Landing["settings"],
    private readonly report: Report,
  ) {}

  /** The tickets are part of what may have changed, since a fork's branches are not in the listing. */
  private async fetch(source: Source, tickets: WatchedTicket[]): Promise<Origin> {
    const { directory: cwd, env } = this.settings;
    const heads = tickets.map(({ key, head }) => [key, head]);
    const listing = JSON.stringify([source.url, source.base, [...source.branches], heads]);
    if (this.fetched?.listing !== listing)
      this.fetched = { listing, origin: await fetchOrigin(source, "", { cwd, env }) };
    return this.fetched.origin;
  }

  private async followPullRequests(source: Source, tickets: WatchedTicket[]): Promise<void> {
    const open = tickets.flatMap(({ pullRequest, ...rest }) =>
      pullRequest ? { ...rest, pullRequest } : [],
    );
    if (open.length === 0 && !this.follower) return;
    const [{ githubFor }, { PullRequestFollower }] = await Promise.all([
      import("../github/client.ts"),
      import("../github/follow-pull-requests.ts"),
    ]);
    const github = githubFor(this.settings, source);
    if (this.follower?.github !== github) this.follower = new PullRequestFollower(github);
    const news = await this.follower.follow(open);
    for (const ticket of open) {
      const outcome = news.get(ticket.key);
      if (outcome?.outcome === "SENT_BACK") {
        this.fetched = undefined;
        // Otherwise the two branches are merged when it lands again.
        await catchUp(originOf(await this.fetch(source, tickets), ticket)).catch(() => {});
      }
      if (outcome) await this.report(ticket, outcome);
    }
  }

  async look(project: Project, tickets: WatchedTicket[]): Promise<void> {
    if (tickets.length === 0) return;
    const { directory: cwd, env, checkout } = this.settings;
    const source = await findSource(project, checkout, { cwd, env });
    await this.followPullRequests(source, tickets);
    const whole = await this.fetch(source, tickets);
    const waiting = tickets.find(({ result }) => result);
    if (waiting && whole.base !== this.tidiedAt) {
      await forgetResults(whole);
      this.tidiedAt = whole.base;
    }
    const judged = new Set<string>();
    const outdated: [WatchedTicket, Outcome][] = [];
    for (const ticket of tickets) {
      const origin = originOf(whole, ticket);
      const facts = JSON.stringify([origin.base, origin.tip, ticket]);
      const outcome = this.judged.has(facts) ? undefined : await judge(origin, ticket);
      if (!outcome) judged.add(facts);
      else if (outcome.outcome === "OUTDATED") outdated.push([ticket, outcome]);
      else await this.report(ticket, outcome);
    }
    this.judged = judged;
    // The command would now move another branch, and the base can be pushed to instead.
    if (waiting && !(await findBaseCheckout(source)))
      outdated.push([waiting, { outcome: "OUTDATED", commit: waiting.result }]);
    // Last, so that what the base already has is not merged anew.
    for (const [ticket, outcome] of outdated) await this.report(ticket, outcome);
  }
}
