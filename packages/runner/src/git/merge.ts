import { messageOf } from "../text.ts";
import { readUnmerged, type Unmerged, withConflicts, withMarkers } from "./conflicts.ts";
import type { Git } from "./git.ts";

export interface Incoming {
  name: string;
  commit: string;
  /** With a message of its own, the merge gets a commit even where it needs none. */
  message?: string;
}

/** Returns what is in conflict, and leaves such a merge open. */
export async function startMerge(
  git: Git,
  { name, commit, message }: Incoming,
): Promise<Unmerged[]> {
  const flags = [
    "--quiet",
    message ? "--no-ff" : "--ff",
    "--no-log",
    "--no-autostash",
    "--allow-unrelated-histories",
  ];
  try {
    await git("merge", ...flags, "--message", message ?? `Merge ${name}`, commit);
    return [];
  } catch (error) {
    const unmerged = await readUnmerged(git);
    if (unmerged.length > 0) return unmerged;
    throw new Error(`Cannot merge ${name}: ${messageOf(error)}`, { cause: error });
  }
}

/** A binary or a deleted file can hold no markers, so this file holds them in its place. */
async function addNote(git: Git, { name, commit }: Incoming, paths: string[]): Promise<string> {
  const ours = await git("rev-parse", "HEAD");
  const text = `These files conflict in the merge of ${name}, in a way that markers cannot show:

${paths.map((path) => `- ${path}`).join("\n")}

<<<<<<< One side: git show ${ours}:FILE
=======
>>>>>>> The other: git show ${commit}:FILE

Keep, change or delete each as both sides need it. Then delete this file.
`;
  const path = `CONFLICT-${commit.slice(0, 8)}.md`;
  const blob = await git.fed(text, "hash-object", "-w", "--stdin");
  await git("update-index", "--add", "--replace", "--cacheinfo", "100644", blob, path);
  await git("checkout-index", "--force", "--index", "--", path);
  return path;
}

/** A conflict does not stop it: that is committed as it is, for the agent to resolve. */
export async function merge(git: Git, incoming: Incoming): Promise<void> {
  const unmerged = await startMerge(git, incoming);
  if (unmerged.length === 0) return;
  const paths = [...new Set(unmerged.map(({ path }) => path))];
  const marked = await withMarkers(git, paths, ["HEAD", incoming.commit]);
  // A submodule may not be checked out, so its side is chosen in the index.
  const links = unmerged.filter(({ mode, stage }) => mode === "160000" && stage !== "1");
  const files = paths.filter((path) => !links.some((link) => link.path === path));
  const chosen = links.map(({ mode, object, path }) => `${mode} ${object}\t${path}\0`);
  if (links.length > 0) await git.fed(chosen.join(""), "update-index", "-z", "--index-info");
  await git.fed(files.join("\0"), "update-index", "--add", "--remove", "-z", "--stdin");
  const unmarked = paths.filter((path) => !marked.includes(path));
  if (unmarked.length > 0) marked.push(await addNote(git, incoming, unmarked));
  const message = withConflicts(`Merge ${incoming.name}, with conflicts`, marked);
  await git.fed(message, "commit", "--quiet", "--allow-empty", "--file=-");
}
