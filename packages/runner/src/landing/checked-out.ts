// A repository on this machine whose base branch may be checked out, so that only its user can move it.
import { isAbsolute } from "node:path";
import { expanded } from "../git/addresses.ts";
import { gitIn, linesOf } from "../git/git.ts";
import type { Origin } from "../git/origin.ts";
import type { Source } from "../git/source.ts";

const results = "refs/cuebox/landing";

/** It only keeps the commit from being collected. It is no branch, so it is in nobody's way. */
export const resultRef = (commit: string): string => `${results}/${commit}`;

async function gitThere({ url, config, place }: Source, ...args: string[]): Promise<string> {
  const path = expanded(url, config).replace(/^file:\/\//, "");
  return (isAbsolute(path) && (await gitIn(place).maybe("-C", path, ...args))) || "";
}

/** The directory whose files are the base branch's, if there is one. */
export async function findBaseCheckout(source: Source): Promise<string | undefined> {
  const worktree = (await gitThere(source, "worktree", "list", "--porcelain"))
    .split("\n\n")
    .find((lines) => lines.split("\n").includes(`branch refs/heads/${source.base}`));
  return /^worktree (.+)$/m.exec(worktree ?? "")?.[1];
}

/** Deletes the refs of results that have landed, or no longer fit the base. */
export async function forgetResults({ source, base }: Origin): Promise<void> {
  const filter = ["--format=%(refname)", `--no-contains=${base}`, results];
  const stale = linesOf(await gitThere(source, "for-each-ref", ...filter));
  for (const ref of [...stale, resultRef(base)]) await gitThere(source, "update-ref", "-d", ref);
}
