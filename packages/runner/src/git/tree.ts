// The files of a commit, read from git's objects and never from a checkout.
import { outputOf } from "../processes.ts";
import type { Git } from "./git.ts";

export interface TreeFile {
  path: string;
  blob: string;
  size: number;
}

/** Plain files only, so no link and no submodule. */
export async function listFiles(git: Git, commit: string): Promise<TreeFile[]> {
  const entries = await git.list("ls-tree", "-r", "-l", "-z", "--full-tree", commit);
  return entries.flatMap((entry) => {
    const [, blob, size, path = ""] = /^100\d+ blob (\w+) +(\d+)\t(.*)$/s.exec(entry) ?? [];
    return blob ? { path, blob, size: Number(size) } : [];
  });
}

export async function readFiles(
  git: Git,
  files: TreeFile[],
): Promise<{ path: string; bytes: Buffer }[]> {
  if (files.length === 0) return [];
  const wanted = files.map(({ blob }) => `${blob}\n`).join("");
  const output = await outputOf(["git", "cat-file", "--batch"], git.place, wanted);
  let end = -1;
  return files.map(({ path, size }) => {
    // Each has a line before it, and a line end after it.
    const start = output.indexOf("\n", end + 1) + 1;
    end = start + size;
    return { path, bytes: output.subarray(start, end) };
  });
}
