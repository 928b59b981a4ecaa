// Landing by a push to the base branch.
import { join } from "shlex";
import { repositoryName } from "../git/addresses.ts";
import { contains } from "../git/git.ts";
import type { Origin } from "../git/origin.ts";
import { pushCommit } from "../git/push.ts";
import { listRemote } from "../git/remote.ts";
import type { Outcome } from "../server/operations.ts";
import { cutTo, messageOf } from "../text.ts";
import { findBaseCheckout, resultRef } from "./checked-out.ts";
import { calledOff, type Landing } from "./landing.ts";
import { makeResult } from "./make-result.ts";

/** Tickets' branches may go to a fork, but the base is the repository's own. */
function towardsBase(origin: Origin): Origin {
  const { source, base } = origin;
  const nameOf = (url: string): string => repositoryName(url, source.config);
  const own = source.pushTo.find(({ url }) => nameOf(url) === nameOf(source.url));
  const tips = new Map([[source.base, base]]);
  return { ...origin, source: { ...source, pushTo: [own ?? source] }, tips, tip: undefined };
}

async function hasMoved({ source, base }: Origin): Promise<boolean> {
  return (await listRemote(source)).branches.get(source.base) !== base;
}

/** Undefined if the work that waits for a command no longer fits the base. */
async function findStart(
  { mirror, source, base }: Origin,
  onto: string | null,
): Promise<string | undefined> {
  if (!onto) return base;
  if (!(await mirror.obtain(source, onto))) return undefined;
  if (await contains(mirror.git, base, onto)) return base;
  return (await contains(mirror.git, onto, base)) ? onto : undefined;
}

/** Undefined if the base has moved meanwhile, so that what was checked is not what would land. */
export async function mergeIntoBase(
  landing: Landing,
  origin: Origin,
): Promise<Outcome | undefined> {
  const { ticket, order, place } = landing;
  const { source, branch } = origin;
  const start = await findStart(origin, order.onto);
  if (!start) return { outcome: "OUTDATED", commit: order.onto };
  const message = `Merge ${branch}\n\n${ticket.key}: ${ticket.title}\n\nApproved-by: ${order.approvedBy}`;
  const commit = await makeResult(landing, origin, start, [
    { name: branch, commit: order.commit, message },
  ]);
  if (typeof commit !== "string") return commit;

  if (await hasMoved(origin)) return undefined;
  const directory = await findBaseCheckout(source);
  const ref = directory && resultRef(commit);
  try {
    const push = { commit, branch: source.base, ref, mayPush: landing.renew };
    if (!(await pushCommit(place, towardsBase(origin), push))) return calledOff;
  } catch (error) {
    // It may also have arrived, with only the answer lost. The next round sees that.
    if ((await hasMoved(origin)) || (await findBaseCheckout(source)) !== directory)
      return undefined;
    return {
      outcome: "REFUSED",
      note: `The push to ${source.base} was refused.`,
      advice: `If ${source.base} is protected, let the runner's account push to it, or have the project land by pull request.`,
      output: cutTo(messageOf(error), 12_000),
    };
  }
  if (!directory)
    return {
      outcome: "LANDED",
      note: `It was merged into ${source.base} as ${commit.slice(0, 7)}.`,
    };
  const command = join(["git", "-C", directory, "merge", "--ff-only", commit]);
  return { outcome: "AWAITS_COMMAND", commit, command, note: `To finish, run: ${command}` };
}
