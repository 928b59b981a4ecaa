// Merges and checks in a workspace of its own, which holds nothing that is not also elsewhere.
import { findConflicts } from "../git/conflicts.ts";
import { nameFiles, removeDirectory } from "../git/files.ts";
import { gitAt } from "../git/git.ts";
import { fetchLargeFiles } from "../git/lfs.ts";
import { type Incoming, startMerge } from "../git/merge.ts";
import type { Origin } from "../git/origin.ts";
import { copyHeadToMirror } from "../git/push.ts";
import { createWorkspace } from "../git/start.ts";
import { checkOutSubmodules, fetchSubmodules, removeDropped } from "../git/submodules.ts";
import type { Outcome } from "../server/operations.ts";
import type { Landing } from "./landing.ts";

export interface Merge extends Incoming {
  /** For a conflict that the ticket's agent would not meet. */
  onConflict?: (files: string) => Outcome;
}

function conflictWith(base: string, files: string): Outcome {
  return {
    outcome: "SENT_BACK",
    note: `It conflicts with ${base} in ${files}.`,
    advice: `${base} is merged into the branch for you. Resolve the conflicts so that the work of both sides is kept.`,
  };
}

/** The commit that has passed, which the mirror then has, or else what went wrong. */
export async function makeResult(
  { place, note, verify }: Landing,
  origin: Origin,
  start: string,
  merges: Merge[],
): Promise<string | Outcome> {
  const { source, mirror, base } = origin;
  const commits = [start, ...merges.map(({ commit }) => commit)].filter((one) => one !== base);
  const [submodules] = await Promise.all([
    fetchSubmodules(origin, note),
    fetchLargeFiles(origin, commits),
    removeDirectory(place.cwd, mirror.home),
  ]);
  await createWorkspace({ place, origin }, submodules);
  const git = gitAt(place);
  if (start !== base) await git("reset", "--quiet", "--hard", start);
  for (const incoming of merges) {
    const paths = (await startMerge(git, incoming)).map(({ path }) => path);
    const files = nameFiles([...new Set(paths)]);
    if (files) return incoming.onConflict?.(files) ?? conflictWith(source.base, files);
  }
  // A person may finish a ticket whose agent never got to resolve them.
  const marked = await findConflicts(git, base);
  if (marked.length > 0)
    return { outcome: "SENT_BACK", note: `It still has conflict markers in ${nameFiles(marked)}.` };
  await removeDropped(git, place.cwd, base);
  await checkOutSubmodules(git, place.cwd, origin, submodules);
  // Before the commands run, so that nothing they write or commit can land.
  const result = await copyHeadToMirror(git, origin);
  return (await verify(source.base)) ?? result;
}
