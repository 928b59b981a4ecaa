// The reviews that are for the agent. Anyone can review a public repository, and nothing of a stranger's is read.
import { RequestError } from "@octokit/request-error";
import { cutTo } from "../text.ts";
import type { GitHub } from "./client.ts";
import { isRefusal } from "./trouble.ts";

export interface Review {
  id: string;
  author: string;
  text: string;
}

const longestReview = 30_000;

export class ReviewReader {
  /** Those that are not for the agent, so that each is looked into once. */
  private readonly passedOver = new Map<string, "stranger" | "unknown" | "empty">();

  constructor(private readonly github: GitHub) {}

  /** A review's `author_association` will not do: a member or collaborator may have only read access. */
  private async mayWrite(username: string): Promise<boolean | undefined> {
    const { request, at } = this.github;
    const route = "GET /repos/{owner}/{repo}/collaborators/{username}/permission";
    try {
      const { data } = await request(route, { ...at, username });
      return data.permission === "admin" || data.permission === "write";
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return error instanceof RequestError && error.status === 404 ? false : undefined;
    }
  }

  private async commentsOf(pull_number: number, review_id: number): Promise<string[]> {
    const { github } = this;
    const route = "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/comments";
    const comments = await github.allPages(
      (page) => github.request(route, { ...github.at, pull_number, review_id, ...page }),
      (data) => data,
    );
    return comments.map(({ path, line, original_line, diff_hunk, body }) => {
      const number = line ?? original_line;
      // This route may give no line, and the hunk ends with the one that is meant.
      const quoted = diff_hunk.split("\n").at(-1)?.slice(1).trim();
      return `${path}${number ? `:${number}` : ""}${quoted ? ` (at: ${cutTo(quoted, 200)})` : ""}\n${body}`;
    });
  }

  /** `gap` is a sentence, if the token cannot tell who has write access. */
  async read(
    pull_number: number,
    seen: string[],
  ): Promise<{ reviews: Review[]; gap: string | undefined }> {
    const { github, passedOver } = this;
    const route = "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews";
    const all = await github.allPages(
      (page) => github.request(route, { ...github.at, pull_number, ...page }),
      (data) => data,
    );
    const reviews: Review[] = [];
    let gap: string | undefined;
    for (const [index, review] of all.entries()) {
      const [id, author, { state }] = [`review:${review.id}`, review.user?.login, review];
      const isWithdrawn = all
        .slice(index + 1)
        .some((later) => later.state === "APPROVED" && later.user?.login === author);
      const asks = state === "CHANGES_REQUESTED" || state === "COMMENTED";
      if (!author || !asks || isWithdrawn || seen.includes(id)) continue;
      if (!passedOver.has(id)) {
        const mayWrite = review.author_association === "OWNER" || (await this.mayWrite(author));
        const parts = mayWrite
          ? [review.body, ...(await this.commentsOf(pull_number, Number(review.id)))]
          : [];
        const text = cutTo(parts.filter(Boolean).join("\n\n"), longestReview);
        if (mayWrite && (text || state === "CHANGES_REQUESTED")) reviews.push({ id, author, text });
        else passedOver.set(id, mayWrite ? "empty" : mayWrite === false ? "stranger" : "unknown");
      }
      if (passedOver.get(id) === "unknown")
        gap = `The runner's GitHub token cannot tell whether ${author} has write access, so that review does not reach the agent: restart the runner with a token that may push.`;
    }
    return { reviews, gap };
  }
}
