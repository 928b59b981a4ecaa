// What a ticket changed, without what it took over from the base and its blockers.
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Diff } from "../server/operations.ts";
import { cutTo } from "../text.ts";
import { withConfig } from "./config.ts";
import { type Git, gitIn, linesOf } from "./git.ts";
import { type Incoming, merge } from "./merge.ts";
import type { Origin } from "./origin.ts";
import { diffTree, patchOf } from "./patch.ts";
import { identityFor } from "./user-settings.ts";

// With the lists of paths, they stay under the 4 MiB of a request.
const patchBytes = { whole: 2_500_000, sinceReview: 750_000 };
const longestSummary = 50_000;

/** Merges in a repository with no files checked out, whose objects are the mirror's. */
async function mergeApart(
  { mirror, source }: Origin,
  [first, ...rest]: Incoming[],
): Promise<string> {
  const directory = await mkdtemp(join(mirror.directory, "merge-"));
  const env = {
    ...withConfig(mirror.git.place.env, identityFor(source)),
    GIT_DIR: undefined,
    GIT_LFS_SKIP_SMUDGE: "1",
  };
  try {
    const flags = ["--quiet", "--shared", "--no-checkout", "--template="];
    const outside = gitIn({ cwd: directory, env });
    await outside("clone", ...flags, mirror.directory, ".");
    const git = outside.withEnv({ GIT_OBJECT_DIRECTORY: join(mirror.directory, "objects") });
    await mkdir(join(directory, ".git/info"));
    await git("sparse-checkout", "init", "--cone");
    await git("checkout", "--quiet", "--detach", `${first?.commit}`);
    for (const incoming of rest) await merge(git, incoming);
    return await git("rev-parse", "HEAD");
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}

/** What `head` took over from the base and its blockers. */
async function findTaken(
  git: Git,
  { mirror, source, base }: Origin,
  blockers: Incoming[],
  head: string,
): Promise<Incoming[]> {
  // The agent may have fetched and merged a later base.
  const latest = `refs/remotes/origin/${source.base}`;
  const fork = (await git.maybe("merge-base", head, base, latest)) ?? base;
  const taken = [{ name: source.base, commit: fork }];
  for (const { name, commit } of blockers) {
    const shared = await mirror.git.maybe("merge-base", head, commit);
    if (shared) taken.push({ name, commit: shared });
  }
  return taken;
}

/** A commit with all of these. Where they conflict it has the markers, so a diff shows how that was resolved. */
async function joined(origin: Origin, parts: Incoming[]): Promise<string> {
  const commits = parts.map(({ commit }) => commit);
  const apart =
    parts.length > 1
      ? linesOf(await origin.mirror.git("merge-base", "--independent", ...commits))
      : commits;
  return apart.length > 1 ? mergeApart(origin, parts) : `${apart[0]}`;
}

/** The mirror must have `head`. The workspace makes the diff, since its attributes say what is binary. */
export async function diffOf(
  git: Git,
  origin: Origin,
  blockers: Incoming[],
  head: string,
  reviewed?: string | null,
): Promise<Diff> {
  const taken = await findTaken(git, origin, blockers, head);
  const start = await joined(origin, taken).catch(() => undefined);
  if (!start) return { summary: "", patch: "", complete: false };
  const since = async (from: string): Promise<Diff["sinceReview"]> => {
    const before = await joined(origin, [{ name: "what was reviewed", commit: from }, ...taken]);
    const { patch, omitted } = await patchOf(git, before, head, patchBytes.sinceReview);
    return { from, patch, omitted };
  };
  // The work is pushed by now, so a diff that cannot be made must not fail the run.
  const [summary = "", whole, sinceReview] = await Promise.all([
    git.maybe(...diffTree(start, head), "--stat=120"),
    patchOf(git, start, head, patchBytes.whole).catch(() => undefined),
    reviewed ? since(reviewed).catch(() => undefined) : undefined,
  ]);
  return {
    summary: cutTo(summary, longestSummary),
    ...(whole ?? { patch: "" }),
    complete: whole?.omitted.length === 0,
    sinceReview,
  };
}
