// What has happened to open pull requests, with few calls for those that are idle.
import type { Outcome, WatchedTicket } from "../server/operations.ts";
import { cutTo } from "../text.ts";
import { type Check, CheckReader } from "./checks.ts";
import type { GitHub } from "./client.ts";
import { closingId } from "./open-pull-request.ts";
import { ReviewReader } from "./reviews.ts";
import { describeTrouble, GitHubTrouble } from "./trouble.ts";

export type Followed = Pick<WatchedTicket, "key" | "seen" | "note"> & { pullRequest: number };

interface Look {
  /** How the list of pull requests showed it. */
  listed: string | undefined;
  waitMs: number;
  dueMs: number;
  outcome: Outcome;
}

interface Feedback {
  id: string;
  note: string;
  read: () => Promise<string>;
}

// A check or a conflict does not mark its pull request as updated, so each is also looked at by turns.
const waitMs = { first: 15_000, whilePending: 120_000, longest: 600_000 };
// Each round costs a human's review, so a failure waits for the checks that are still running.
const patienceMs = 10 * 60_000;
// What does not fit comes in the next round.
const fullFeedback = 60_000;

async function sendBack(feedback: Feedback[]): Promise<Outcome> {
  const told: Feedback[] = [];
  let output = "";
  for (const one of feedback) {
    if (output.length > fullFeedback) break;
    output += `${one.note}\n${await one.read()}`.trim() + "\n\n";
    told.push(one);
  }
  const more =
    told.length > 1 ? ` There ${told.length > 2 ? "are" : "is"} ${told.length - 1} more.` : "";
  return {
    outcome: "SENT_BACK",
    note: `${told[0]?.note}${more}`,
    advice:
      "This is from its pull request. Mend what failed, and make the changes that are asked for.",
    output: output.trim(),
    seen: told.map(({ id }) => id),
  };
}

export class PullRequestFollower {
  private looks = new Map<number, Look>();
  private readonly checks: CheckReader;
  private readonly reviews: ReviewReader;

  constructor(readonly github: GitHub) {
    this.checks = new CheckReader(github);
    this.reviews = new ReviewReader(github);
  }

  private async read({ pullRequest, seen }: Followed): Promise<Outcome & { isPending?: boolean }> {
    const { request, at, now } = this.github;
    const { data: pull } = await request("GET /repos/{owner}/{repo}/pulls/{pull_number}", {
      ...at,
      pull_number: pullRequest,
    });
    if (pull.merged_at)
      return { outcome: "LANDED", note: `Its pull request was merged into ${pull.base.ref}.` };
    if (pull.state === "closed") {
      const advice = `Retry opens a new one, unless you reopen ${pull.html_url} first.`;
      const note = "Its pull request was closed without being merged.";
      return { outcome: "STUCK", note, advice, seen: [closingId(pull)] };
    }

    const { sha } = pull.head;
    const { checks, gap: checkGap } = await this.checks.read(sha);
    const { reviews, gap: reviewGap } = await this.reviews.read(pullRequest, seen);
    const failed = checks.filter(({ hasFailed }) => hasFailed);
    const isPending = checks.some((check) => check.isPending);
    const noteOf = ({ name }: Check): string => `The check “${cutTo(name, 200)}” failed on GitHub.`;
    const conflict = { id: `conflict:${sha}`, note: `It conflicts with ${pull.base.ref}.` };
    const urgent = [
      ...reviews.map(({ id, author, text }) => ({
        id,
        note: `${author} has reviewed its pull request.`,
        read: async () => text,
      })),
      ...(pull.mergeable === false && !seen.includes(conflict.id)
        ? [{ ...conflict, read: async () => "" }]
        : []),
    ];
    const idOf = ({ name }: Check): string => `check:${sha}:${cutTo(name, 200)}`;
    const untold = failed.filter((check) => !seen.includes(idOf(check)));
    const hasWaited = ({ endedAt }: Check): boolean =>
      !isPending || !endedAt || Date.parse(endedAt) + patienceMs <= now();
    if (urgent.length > 0 || untold.some(hasWaited)) {
      const failures = untold.map((one) => ({
        id: idOf(one),
        note: noteOf(one),
        read: one.describe,
      }));
      return sendBack([...urgent, ...failures]);
    }

    const [failure] = [...untold, ...failed];
    const next =
      untold.length > 0
        ? "It goes back to its agent once the other checks have ended."
        : "Its agent has been told once: run the check again there, or move the ticket back to ready.";
    const note = failure ? `${noteOf(failure)} ${next}` : (checkGap ?? reviewGap ?? "");
    const outcome = { outcome: "PULL_REQUEST", pullRequest, url: pull.html_url, note } as const;
    return { ...outcome, isPending: isPending || pull.mergeable === null };
  }

  /** One call shows which of them have changed, since those come first. */
  private async listChanges(): Promise<Map<number, string>> {
    const { request, at } = this.github;
    const order = { state: "all", sort: "updated", direction: "desc", per_page: 100 } as const;
    const { data } = await request("GET /repos/{owner}/{repo}/pulls", { ...at, ...order });
    return new Map(
      data.map((pull) => [pull.number, `${pull.updated_at} ${pull.state} ${pull.head.sha}`]),
    );
  }

  private troubled({ pullRequest }: Followed, error: unknown): Outcome {
    return { outcome: "PULL_REQUEST", pullRequest, note: describeTrouble(error, this.github.name) };
  }

  private async lookAt(ticket: Followed, listed: string | undefined): Promise<Look> {
    const last = this.looks.get(ticket.pullRequest);
    const now = this.github.now();
    const isSame = last && (listed === undefined || listed === last.listed);
    // What was sent back or closed is read again, in case it is still here because the server missed it.
    if (isSame && now < last.dueMs && last.outcome.outcome === "PULL_REQUEST") return last;
    const { isPending, ...outcome } = await this.read(ticket).catch((error: unknown) => {
      if (error instanceof GitHubTrouble) throw error;
      return { ...this.troubled(ticket, error), isPending: false };
    });
    const longest = isPending ? waitMs.whilePending : waitMs.longest;
    const wait = isSame ? Math.min(last.waitMs * 2, longest) : waitMs.first;
    return { listed, waitMs: wait, dueMs: now + wait, outcome };
  }

  /** What the server does not know yet, by ticket. It never fails: a trouble becomes each ticket's note. */
  async follow(tickets: Followed[]): Promise<Map<string, Outcome>> {
    const looks = new Map<number, Look>();
    let trouble: unknown;
    try {
      const listed = tickets.length > 0 ? await this.listChanges() : new Map<number, string>();
      for (const ticket of tickets)
        looks.set(ticket.pullRequest, await this.lookAt(ticket, listed.get(ticket.pullRequest)));
    } catch (error) {
      trouble = error;
    }
    const news = new Map<string, Outcome>();
    const kept = new Map<number, Look>();
    for (const ticket of tickets) {
      const look = looks.get(ticket.pullRequest);
      const outcome = look?.outcome ?? this.troubled(ticket, trouble);
      const isKnown = outcome.outcome === "PULL_REQUEST" && outcome.note === (ticket.note ?? "");
      if (!isKnown) news.set(ticket.key, outcome);
      const last = look ?? this.looks.get(ticket.pullRequest);
      if (last) kept.set(ticket.pullRequest, last);
    }
    this.looks = kept;
    return news;
  }
}
