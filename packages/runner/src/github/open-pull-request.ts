// A branch gets one pull request. GitHub is asked which it has, so a crash cannot lead to a second.
import { RequestError } from "@octokit/request-error";
import type { GitHub } from "./client.ts";

export interface PullRequest {
  number: number;
  state: string;
  html_url: string;
  closed_at: string | null;
  head: { sha: string };
}

export interface Proposal {
  /** As `owner:branch`. */
  head: string;
  base: string;
  title: string;
  body: string;
  /** Whether a closed one stands for this work, and nobody has been told how it ended. */
  isUnsettled: (closed: PullRequest) => Promise<boolean>;
}

export const closingId = ({ number, closed_at }: PullRequest): string =>
  `closed:${number}:${closed_at}`;

export function listPullRequests(
  github: GitHub,
  { head, base }: Pick<Proposal, "head" | "base">,
): Promise<PullRequest[]> {
  const filter = { ...github.at, head, base, state: "all" } as const;
  return github.allPages(
    (page) => github.request("GET /repos/{owner}/{repo}/pulls", { ...filter, ...page }),
    (pulls) => pulls,
  );
}

async function findExisting(github: GitHub, proposal: Proposal): Promise<PullRequest | undefined> {
  const pulls = await listPullRequests(github, proposal);
  const open = pulls.find(({ state }) => state === "open");
  const [latest] = pulls.toSorted((a, b) => b.number - a.number);
  return open ?? (latest && (await proposal.isUnsettled(latest)) ? latest : undefined);
}

export async function openPullRequest(github: GitHub, proposal: Proposal): Promise<PullRequest> {
  const existing = await findExisting(github, proposal);
  if (existing) return existing;
  const { head, base, title, body } = proposal;
  try {
    const fields = { ...github.at, head, base, title, body };
    return (await github.request("POST /repos/{owner}/{repo}/pulls", fields)).data;
  } catch (error) {
    // The answer may have been lost, or an earlier try may have come through just now.
    const mayExist = error instanceof RequestError && (error.status === 422 || error.status >= 500);
    const opened = mayExist && (await findExisting(github, proposal));
    if (opened) return opened;
    throw error;
  }
}
