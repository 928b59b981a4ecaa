// Commits leave a workspace as a stream of objects, and are pushed from the mirror.
// So the user's credentials never meet a setting or a hook that an agent could have written.
import { isAbsolute } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { type Guarded, outputOf, type Place, spawnGuarded } from "../processes.ts";
import { messageOf } from "../text.ts";
import { expanded, withoutSecret } from "./addresses.ts";
import { findCommit, type Git, withoutCredentials } from "./git.ts";
import { pushLargeFiles } from "./lfs.ts";
import type { Origin } from "./origin.ts";
import { gitFor, type Remote, there } from "./remote.ts";
import { usersHook } from "./user-settings.ts";

async function failureOf({ child, exited, kill }: Guarded): Promise<string> {
  const [said, end] = await Promise.all([text(child.stderr), exited.finally(kill)]);
  return end === 0 ? "" : said.trim() || `git ended with ${end}.`;
}

/** The mirror checks each object, and that none is missing. */
async function copyToMirror(git: Git, origin: Origin, commit: string): Promise<void> {
  const { mirror, base, tip } = origin;
  if (await findCommit(mirror.git, commit)) return;
  const pack = ["git", "--git-dir=.git", "pack-objects", "--quiet", "--revs", "--stdout"];
  const sender = await spawnGuarded(pack, git.place);
  const sent = failureOf(sender);
  const bytes = sender.child.stdout;
  const receiver = await spawnGuarded(
    ["git", "index-pack", "--stdin", "--strict"],
    mirror.git.place,
  );
  sender.child.stdin.end([commit, `^${base}`, ...(tip ? [`^${tip}`] : []), ""].join("\n"));
  receiver.child.stdout.resume();
  // Their exits say why a pipe broke.
  const piped = pipeline(bytes, receiver.child.stdin).catch(() => {});
  const failures = (await Promise.all([sent, failureOf(receiver)])).filter(Boolean);
  await piped;
  if (failures.length > 0) throw new Error(`Cannot read the commits: ${failures.join("\n")}`);
}

export async function copyHeadToMirror(git: Git, origin: Origin): Promise<string> {
  const commit = await git("rev-parse", "--verify", "HEAD^{commit}");
  if (!/^[\da-f]{40,64}$/.test(commit)) throw new Error("The workspace has no commit.");
  await copyToMirror(git, origin, commit);
  return commit;
}

// If the workspace has lost the hook, the checkout's own runs.
const runHook = `hook=$(git --git-dir=.git rev-parse --path-format=absolute --git-path hooks/pre-push) || exit
[ -x "$hook" ] || hook=$1
[ -x "$hook" ] || exit 0
printf '%s\\n' "$2" | PATH="$(git --exec-path):$PATH" "$hook" "$3" "$4" >&2`;

export interface Push {
  commit: string;
  branch: string;
  /** In place of the branch. */
  ref?: string | undefined;
  /** Asked at the last moment, since a hook can take minutes. */
  mayPush?: () => Promise<boolean>;
}

const refOf = ({ ref, branch }: Push): string => ref ?? `refs/heads/${branch}`;

async function askHook(place: Place, origin: Origin, remote: Remote, push: Push): Promise<void> {
  const { source, tips } = origin;
  const before = tips.get(push.branch) ?? "0".repeat(push.commit.length);
  const line = `refs/heads/${origin.branch} ${push.commit} ${refOf(push)} ${before}`;
  const url = withoutSecret(expanded(remote.url, source.config));
  const args = [usersHook(source, "pre-push") ?? "", line, remote.name, url];
  const env = { ...place.env, GIT_TERMINAL_PROMPT: "0", GIT_LFS_SKIP_PUSH: "1" };
  await outputOf(["sh", "-c", runHook, "sh", ...args], { ...place, env }).catch((error) => {
    throw new Error(`The pre-push hook refused: ${withoutCredentials(messageOf(error))}`);
  });
}

/** `place` is the workspace as the agent has it, with its hooks on. The mirror must have the commit. False if `mayPush` said no. */
export async function pushCommit(place: Place, origin: Origin, push: Push): Promise<boolean> {
  const { source, mirror } = origin;
  for (const remote of source.pushTo) {
    await askHook(place, origin, remote, push);
    await pushLargeFiles(place, origin, remote, push.commit);
    const url = expanded(remote.url, source.config);
    // A checkout may be set up to follow a push to its current branch.
    const leaveCheckout = isAbsolute(url.replace(/^file:\/\//, ""))
      ? ["--receive-pack=git -c receive.denyCurrentBranch=refuse receive-pack"]
      : [];
    const flags = ["--quiet", "--no-follow-tags", "--recurse-submodules=no", ...leaveCheckout];
    const refspec = `${push.commit}:${refOf(push)}`;
    if (push.mayPush && !(await push.mayPush())) return false;
    await gitFor(remote, mirror.directory).guarded("push", ...flags, there, refspec);
  }
  return true;
}
