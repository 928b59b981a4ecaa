// Finds all the work of a ticket's blockers, or says why the ticket cannot start.
import type { Claim } from "../server/operations.ts";
import { flatName } from "./branch-names.ts";
import { contains, type Git, linesOf } from "./git.ts";
import type { Incoming } from "./merge.ts";
import type { Origin } from "./origin.ts";

type Blocker = Claim["blockers"][number];

const patchIds = `mine=$(git diff-tree -p -U0 --binary "$1" "$2" | git patch-id --stable)
[ -n "$mine" ] && git rev-list --no-merges "$1..$3" | git diff-tree --stdin -p -U0 --binary |
  git patch-id --stable | grep -q "^\${mine%% *}"`;

/** Each version of a file that `git diff-tree` or `git log` lists, as its object and its path. */
const versionsIn = (raw: string): string[] =>
  Array.from(raw.matchAll(/^:\d+ (\d+) \w+ (\w+) \w+\t(.*)$/gm), (found) => found.slice(1).join());

/** Merged, rebased or squashed. To merge it again would conflict with what the base changed since. */
export async function isInBase(git: Git, commit: string, base: string): Promise<boolean> {
  const fork = await git.maybe("merge-base", commit, base);
  if (fork === commit) return true;
  if (!fork || fork === base) return false;
  const raw = ["--raw", "--no-abbrev", "--no-renames"];
  const [own, since, sides] = await Promise.all([
    git("diff-tree", "-r", ...raw, fork, commit).then(versionsIn),
    git("log", "--format=", ...raw, `${fork}..${base}`).then((text) => new Set(versionsIn(text))),
    git("log", "--format=%m", "--right-only", "--cherry-mark", `${base}...${commit}`),
  ]);
  if (own.every((version) => since.has(version))) return true;
  if (linesOf(sides).every((mark) => mark === "=")) return true;
  return git.shell(patchIds, fork, commit, base).then(
    () => true,
    () => false,
  );
}

/** With its commits gone, only messages can tell: a squash keeps the subject `WEB-1: Title`, a merge names the branch. */
export async function isNamedIn(
  git: Git,
  { key, branch, head }: Pick<Blocker, "key" | "branch" | "head">,
  tips: string[],
): Promise<boolean> {
  const patterns = [`^[ *-]*${key}: `, `^Merge .*${branch}([^0-9-]|$)`, ...(head ? [head] : [])];
  const greps = patterns.map((pattern) => `--grep=${pattern}`);
  return (await git("rev-list", "-1", "--extended-regexp", ...greps, ...tips)) !== "";
}

async function findWork(
  origin: Origin,
  blocker: Blocker,
  note: (text: string) => void,
): Promise<Incoming | undefined> {
  const { mirror, source, tips, base, tip } = origin;
  const { key, branch, head } = blocker;
  const without = `To start without it, remove ${key} from this ticket's blockers. Then retry.`;
  if (blocker.kept) {
    throw new Error(
      `A runner still holds work of the blocker ${key} that was never pushed. Move ${key} back to ready, so that this runner finishes it. ${without}`,
    );
  }
  if (!branch) return undefined;
  const listed = tips.get(branch) ?? tips.get(flatName(branch));
  const from = source.pushTo[0] ?? source;
  const commit = listed ?? (head && (await mirror.obtain(from, head)) ? head : undefined);
  if (commit) {
    if (await isInBase(mirror.git, commit, base)) return undefined;
    if (!listed && !(tip && (await contains(mirror.git, tip, commit))))
      note(`The branch ${branch} is gone, so the work of ${key} is taken from its last commit.`);
    return { name: branch, commit };
  }
  if (!head && !blocker.changedFiles) return undefined;
  if (await isNamedIn(mirror.git, blocker, tip ? [base, tip] : [base])) return undefined;
  const restore = head ? `git push ${from.name} ${head}:refs/heads/${branch}` : "git push";
  throw new Error(
    `The branch ${branch} of the blocker ${key} is gone, and its work cannot be found in ${source.base}. Restore the branch on its host, or with \`${restore}\` in a clone that has it. If it is merged under another name, or you want to start without it, remove ${key} from this ticket's blockers. Then retry.`,
  );
}

/** What they have that the base lacks. */
export async function findBlockersWork(
  origin: Origin,
  blockers: Blocker[],
  note: (text: string) => void,
): Promise<Incoming[]> {
  const found: Incoming[] = [];
  for (const blocker of blockers) {
    const work = await findWork(origin, blocker, note);
    if (work) found.push(work);
  }
  return found;
}
