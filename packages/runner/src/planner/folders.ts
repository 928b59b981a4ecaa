import { mkdir, rm } from "node:fs/promises";
import { join, posix } from "node:path";
import { decode } from "@cuebox/importers/decode";
// Where the planner's agent is started, and the files that it may cite.
import type { Git } from "../git/git.ts";
import { readFiles } from "../git/tree.ts";
import type { Snapshot } from "../repository/base-branch.ts";
import type { RunnerSettings } from "../settings.ts";
import type { SentFile } from "./operations.ts";

const mostBytes = 1024 * 1024;

type Home = Pick<RunnerSettings, "directory">;

export const checkoutFolder = ({ directory }: Home): string => join(directory, "planner/base");

export const emptyFolder = ({ directory }: Home): string => join(directory, "planner/empty");

/** Its `.git` is no repository, and only holds the bridge's token. */
export async function makeFolder(folder: string): Promise<void> {
  await mkdir(join(folder, ".git"), { recursive: true });
}

const indexOf = (home: Home): string => `${checkoutFolder(home)}.index`;

/** With none of the user's settings no filter runs, so nothing is downloaded. */
function gitOf(home: Home, { git }: Snapshot): Git {
  return git.withEnv({
    GIT_WORK_TREE: checkoutFolder(home),
    GIT_INDEX_FILE: indexOf(home),
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
  });
}

/** It also undoes any change to the commit's files. */
export async function checkOut(home: Home, snapshot: Snapshot): Promise<void> {
  await rm(`${indexOf(home)}.lock`, { force: true });
  // A link becomes a file that names its target, and so leads nowhere.
  await gitOf(home, snapshot)(
    "-c",
    "core.symlinks=false",
    "read-tree",
    "--reset",
    "-u",
    snapshot.commit,
  );
}

/** Call it before the agent starts, since its sandbox adds folders. */
export async function removeUntracked(home: Home, snapshot: Snapshot): Promise<void> {
  await gitOf(home, snapshot)("-C", checkoutFolder(home), "clean", "-ffdxq");
}

/** Undefined unless the commit has a text file at that very path. */
export async function readCitedFile(
  home: Home,
  { git, commit, files }: Snapshot,
  given: string,
): Promise<SentFile | undefined> {
  const folder = checkoutFolder(home);
  const path = posix.relative(folder, posix.resolve(folder, given));
  const found = files.filter((file) => file.path === path && file.size <= mostBytes);
  const [file] = await readFiles(git, found);
  try {
    return file && { path, commit, text: decode(file.bytes, () => {}) };
  } catch {
    return undefined;
  }
}
