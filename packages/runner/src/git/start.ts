// Brings a workspace to where a run starts: the ticket's work so far, the base as it is now, and its blockers.
import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Place } from "../processes.ts";
import { commitAll } from "./commit.ts";
import { findConflicts } from "./conflicts.ts";
import { isDirectory, nameFiles, removeDirectory, statOf } from "./files.ts";
import { type Git, gitAt } from "./git.ts";
import { fetchLargeFiles } from "./lfs.ts";
import { type Incoming, merge, startMerge } from "./merge.ts";
import type { Origin } from "./origin.ts";
import { copyHeadToMirror, pushCommit } from "./push.ts";
import {
  checkOutSubmodules,
  fetchSubmodules,
  removeDropped,
  type Submodule,
} from "./submodules.ts";
import { findUnpushed } from "./unpushed.ts";
import { addUsersFiles, replaceSettings } from "./user-settings.ts";

export interface Start {
  /** The workspace, in the sandbox if there is one. */
  place: Place;
  origin: Origin;
  blockers: Incoming[];
  key: string;
  note: (text: string) => void;
  /** False if the run is no longer ours. */
  renew: () => Promise<boolean>;
}

/** What the agent has to put right. */
export interface LooseEnds {
  /** Files with conflict markers. */
  conflicts: string[];
  /** Work that a push of the ticket's branch would leave behind. */
  stranded: string[];
}

async function isKept({ place: { cwd }, note }: Start): Promise<boolean> {
  if (!(await statOf(cwd))) return false;
  const isWhole =
    (await isDirectory(cwd)) &&
    (await isDirectory(join(cwd, ".git"))) &&
    (await statOf(join(cwd, ".git/HEAD")));
  if (isWhole) return true;
  const aside = `${cwd}-broken-${Date.now()}`;
  await rename(cwd, aside);
  note(`The workspace of an earlier run is no repository any more. Its files stay in ${aside}.`);
  return false;
}

/** At the base. It gets its name last, so that half a clone is never taken for kept work. */
export async function createWorkspace(
  { place, origin }: Pick<Start, "place" | "origin">,
  submodules: Submodule[],
): Promise<void> {
  const { mirror, source, branch, base } = origin;
  const { cwd, env, wrap } = place;
  const draft = `${cwd}.partial`;
  await removeDirectory(draft, mirror.home);
  await mkdir(draft, { recursive: true });
  const git = gitAt({ cwd: draft, env });
  const flags = ["--quiet", "--shared", "--no-checkout", "--origin=origin"];
  await git.inside(undefined)("clone", ...flags, mirror.directory, draft);
  await replaceSettings(origin, draft, wrap !== undefined);
  await addUsersFiles(git, origin);
  await git("update-ref", `refs/remotes/origin/${source.base}`, base);
  await git("checkout", "--quiet", "--no-track", "-B", branch, base);
  await checkOutSubmodules(git, draft, origin, submodules);
  // These are hard links, through which an agent could change the mirror's files.
  await rm(join(draft, ".git/lfs/objects"), { recursive: true, force: true });
  await rename(draft, cwd);
}

/** Commits what an earlier run left. */
async function takeUp(git: Git, { place, origin, key, note }: Start): Promise<void> {
  const { mirror, source, base } = origin;
  await replaceSettings(origin, place.cwd, place.wrap !== undefined);
  await addUsersFiles(git, origin);
  await commitAll(git, place.cwd, origin, `WIP: ${key}, as an earlier run left it`);
  const flags = ["--quiet", "--prune", "--update-shallow", "--no-recurse-submodules"];
  // These names are only for the agent, so a tag that is in the way of one stops nothing.
  await git.maybe("fetch", ...flags, mirror.directory, "+refs/heads/*:refs/remotes/origin/*");
  await git("update-ref", `refs/remotes/origin/${source.base}`, base);
  note("It goes on in the workspace that an earlier run left.");
}

async function mergePushed(git: Git, start: Start, tip: string): Promise<void> {
  const { place, origin, note, renew } = start;
  const { branch } = origin;
  const unmerged = await startMerge(git, { name: branch, commit: tip });
  if (unmerged.length === 0) return;
  await git("merge", "--abort");
  const commit = await copyHeadToMirror(git, origin);
  const aside = `${branch}-kept-${commit.slice(0, 7)}`;
  if (!(await renew())) throw new Error("The run is over, so nothing is pushed.");
  await pushCommit(place, origin, { commit, branch: aside });
  await git("update-ref", `refs/remotes/origin/${aside}`, commit);
  await git("checkout", "--quiet", "--no-track", "-B", branch, tip);
  const files = nameFiles([...new Set(unmerged.map(({ path }) => path))]);
  note(`Its work conflicts with what was pushed since, in ${files}. It is saved as ${aside}.`);
}

/** The runner writes that file next, and must not write through a link. */
async function removeRunFile(directory: string): Promise<void> {
  const own = join(directory, ".git");
  if (!(await isDirectory(own))) throw new Error(`${own} is no directory any more.`);
  await rm(join(own, "cuebox-run.json"), { recursive: true, force: true });
}

export async function startWorkspace(start: Start): Promise<LooseEnds> {
  const { place, origin, blockers, note } = start;
  const { source, base, tip } = origin;
  const pushed = [...(tip ? [tip] : []), ...blockers.map(({ commit }) => commit)];
  const [usesLfs, submodules, kept] = await Promise.all([
    fetchLargeFiles(origin, pushed),
    fetchSubmodules(origin, note),
    isKept(start),
  ]);
  if (!kept) await createWorkspace(start, submodules);
  if (!kept && pushed.length === 0) return { conflicts: [], stranded: [] };
  // Agents wrote the commits that follow, and a filter or a merge driver may run a script from them.
  const runsPrograms =
    usesLfs || source.config.some(([key]) => /^filter\.(?!lfs\.)|\.driver$/.test(key));
  const git = gitAt(kept || runsPrograms ? place : { ...place, wrap: undefined });
  if (kept) await takeUp(git, start);
  const before = kept ? await git("rev-parse", "HEAD") : base;
  if (tip && kept) await mergePushed(git, start, tip);
  else if (tip) await git("reset", "--quiet", "--hard", tip);
  for (const incoming of [{ name: source.base, commit: base }, ...blockers])
    await merge(git, incoming);
  await removeDropped(git, place.cwd, before);
  await checkOutSubmodules(git, place.cwd, origin, submodules);
  const [conflicts, stranded] = await Promise.all([
    findConflicts(git, base),
    // What cannot be checked now is reported when the run ends.
    kept ? findUnpushed(git, place.cwd).catch(() => []) : [],
  ]);
  await removeRunFile(place.cwd);
  return { conflicts, stranded };
}
