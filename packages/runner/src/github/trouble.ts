import { RequestError } from "@octokit/request-error";
import { messageOf } from "../text.ts";

/** Something that stops every call to GitHub. Its message is a sentence, with the remedy. */
export class GitHubTrouble extends Error {
  constructor(
    message: string,
    /** Set if it passes by itself. */
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

/** GitHub hides a repository from a token that may not see it, so "not found" is a refusal too. */
export function isRefusal(error: unknown): boolean {
  return error instanceof RequestError && [403, 404].includes(error.status);
}

/** When a rate limit ends, in ms. Undefined if the error is none. */
export function limitEndOf(
  { status, response, message }: RequestError,
  now: number,
): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const headers = response?.headers ?? {};
  const after = Number(headers["retry-after"]);
  if (after > 0) return now + after * 1000;
  // A limit lasts an hour at most, whatever this machine's clock says.
  const reset = Math.min(Number(headers["x-ratelimit-reset"]) * 1000, now + 3_600_000);
  const isSpent = headers["x-ratelimit-remaining"] === "0";
  if (isSpent && reset > now) return reset;
  return isSpent || status === 429 || /rate limit/i.test(message) ? now + 60_000 : undefined;
}

/** A sentence for people. */
export function describeTrouble(error: unknown, repository: string): string {
  if (error instanceof GitHubTrouble) return error.message;
  const said = messageOf(error).replace(/ - https:\S+$/, "");
  return isRefusal(error)
    ? `GitHub refuses the runner's token for ${repository} (${said}): give it access to that repository, with the right to write pull requests.`
    : `The call to GitHub failed (${said}).`;
}
