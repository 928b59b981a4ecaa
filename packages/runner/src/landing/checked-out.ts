import { isAbsolute } from "node:path";
import { expanded } from "../git/addresses.ts";
import { gitIn } from "../git/git.ts";
import type { Source } from "../git/source.ts";

/** The directory whose files are the base branch's, if the repository itself has one on this machine. */
export async function findBaseCheckout({
  url,
  config,
  place,
  base,
}: Source): Promise<string | undefined> {
  const path = expanded(url, config).replace(/^file:\/\//, "");
  if (!isAbsolute(path)) return undefined;
  const listed = await gitIn(place).maybe("-C", path, "worktree", "list", "--porcelain");
  const worktree = listed
    ?.split("\n\n")
    .find((lines) => lines.split("\n").includes(`branch refs/heads/${base}`));
  return /^worktree (.+)$/m.exec(worktree ?? "")?.[1];
}
