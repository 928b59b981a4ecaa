// What has become of a finished ticket's branch while Cuebox was not looking.
import { isInBase, isNamedIn } from "../git/blockers.ts";
import { diffOf } from "../git/diff.ts";
import type { Origin } from "../git/origin.ts";
import type { Outcome } from "../server/operations.ts";

interface Finished {
  key: string;
  head: string | null;
  /** A human wants that commit landed, with or without its branch. */
  isApproved: boolean;
}

/** Undefined if its head is still to be landed. The mirror then has that, unless the branch is gone. */
export async function judgeBranch(
  origin: Origin,
  { key, head, isApproved }: Finished,
): Promise<Outcome | undefined> {
  const { mirror, source, base, branch, tip } = origin;
  const landed = { outcome: "LANDED", note: `It was found in ${source.base}.` } as const;
  const hasHead = head !== null && (await mirror.obtain(source.pushTo[0] ?? source, head));
  if (hasHead && (await isInBase(mirror.git, head, base))) return landed;
  if (tip && tip !== head) {
    // Someone who merges by hand may first have rebased the branch, or mended its conflicts.
    if (await isInBase(mirror.git, tip, base)) return landed;
    const note = `The branch ${branch} has changed since Cuebox last saw it: look at it, and land it.`;
    const diff = await diffOf(mirror.git, origin, [], tip, hasHead ? head : null);
    return { outcome: "MOVED", commit: tip, diff, note };
  }
  if (tip || isApproved) return undefined;
  return (await isNamedIn(mirror.git, { key, branch, head }, [base]))
    ? landed
    : { outcome: "GONE" };
}
