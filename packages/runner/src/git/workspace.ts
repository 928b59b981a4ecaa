// A ticket's own clone. It stays for as long as it holds work that is nowhere else.
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { workspaceEnv } from "../github/token.ts";
import type { Place } from "../processes.ts";
import type { Claim, Diff } from "../server/operations.ts";
import type { RunnerSettings } from "../settings.ts";
import { messageOf } from "../text.ts";
import { findBlockersWork, isInBase, isNamedIn } from "./blockers.ts";
import { commitAll, followsBranch, joinPushed } from "./commit.ts";
import { findConflicts, readUnmerged, withMarkers } from "./conflicts.ts";
import { diffOf } from "./diff.ts";
import { isTouchedSince, removeDirectory } from "./files.ts";
import { contains, type Git, gitAt } from "./git.ts";
import type { Incoming } from "./merge.ts";
import { fetchOrigin, type Origin } from "./origin.ts";
import { copyHeadToMirror, pushCommit } from "./push.ts";
import { findSource } from "./source.ts";
import { treeOfFiles } from "./stage.ts";
import { type LooseEnds, type Start, startWorkspace } from "./start.ts";
import { findUnpushed } from "./unpushed.ts";

type Settings = Pick<RunnerSettings, "directory" | "identity" | "env" | "checkout">;

interface Opener extends Pick<Start, "note" | "renew"> {
  /** Puts a command in the run's sandbox, if it has one. */
  wrap?: Place["wrap"];
}

export interface Pushed {
  branch: string;
  head: string;
}

export function workspaceDirectory(settings: Settings, ticketKey: string): string {
  // Gemini CLI files its conversations by the directory's name alone.
  const name = `${ticketKey}-${settings.identity.slice(0, 8)}`.toLowerCase().replaceAll("_", "-");
  return join(settings.directory, "workspaces", name);
}

const listOf = (items: string[]): string => items.map((item) => `- ${item}`).join("\n");

export class Workspace {
  /** Words for the agent, if it has something to put right before its own work. */
  firstTask: string | undefined;
  readonly directory: string;
  private readonly git: Git;
  /** The commit that is safe in the repository. */
  private pushed: string;
  /** When `unpushed` last found nothing. */
  private clearedMs: number | undefined;

  private constructor(
    private readonly place: Place,
    private readonly origin: Origin,
    private readonly blockers: Incoming[],
  ) {
    this.directory = place.cwd;
    this.git = gitAt(place);
    this.pushed = origin.tip ?? origin.base;
  }

  static async open(settings: Settings, claim: Claim, opener: Opener): Promise<Workspace> {
    const { env, checkout } = settings;
    const { key, project } = claim.run.ticket;
    const { note, renew, wrap } = opener;
    const home = { cwd: settings.directory, env };
    const origin = await fetchOrigin(await findSource(project, checkout, home), claim.branch, home);
    const blockers = await findBlockersWork(origin, claim.blockers, note);
    const place = { cwd: workspaceDirectory(settings, key), env: workspaceEnv(env, project), wrap };
    const workspace = new Workspace(place, origin, blockers);
    const words = workspace.wordsFor(
      await startWorkspace({ place, origin, blockers, key, note, renew }),
    );
    workspace.firstTask = words && `Do this before the ticket's own work.\n\n${words}`;
    return workspace;
  }

  /** The keys of those whose work is in the base. */
  async merged(tickets: Claim["dependents"]): Promise<string[]> {
    const { mirror, base } = this.origin;
    const keys: string[] = [];
    for (const { key, head } of tickets) {
      const isMerged =
        (await isInBase(mirror.git, head, base)) ||
        (await isNamedIn(mirror.git, { key, branch: `cuebox/${key}`, head }, [base]));
      if (isMerged) keys.push(key);
    }
    return keys;
  }

  private wordsFor({ conflicts, stranded }: LooseEnds): string | undefined {
    const { source, branch } = this.origin;
    const merged = [source.base, ...this.blockers.map(({ name }) => name)].join(", ");
    const parts = [
      conflicts.length > 0 &&
        `Merging ${merged} into ${branch} left conflict markers in these files. Edit each so that it keeps what every side meant, and has no marker. You need not commit.\n${listOf(conflicts)}`,
      stranded.length > 0 &&
        `Only the branch ${branch} is pushed, and this work is not on it. Bring in what is needed, and discard the rest. If you can do neither, ask.\n${listOf(stranded)}`,
    ];
    return parts.filter(Boolean).join("\n\n") || undefined;
  }

  /** Words for an agent that reports done while a conflict is open, or work would be left behind. */
  async unresolved(): Promise<string | undefined> {
    const { git, origin, directory } = this;
    const [committed, unmerged, stranded, follows] = await Promise.all([
      findConflicts(git, origin.base),
      readUnmerged(git),
      findUnpushed(git, directory),
      followsBranch(git, origin),
    ]);
    const paths = unmerged.map(({ path }) => path);
    const open = paths.length > 0 ? await withMarkers(git, paths, ["HEAD"]) : [];
    if (!follows) stranded.push(`what is checked out, which lacks commits of ${origin.branch}`);
    return this.wordsFor({ conflicts: [...new Set([...committed, ...open])], stranded });
  }

  /** The tree of all files as they are now, committed or not. Undefined if it is the base's. */
  async changedTree(): Promise<string | undefined> {
    const { mirror, base } = this.origin;
    const tree = await treeOfFiles(this.git, this.directory);
    return tree === (await mirror.git("rev-parse", `${base}^{tree}`)) ? undefined : tree;
  }

  /** Call it once the agent has ended. */
  async commit(message: string): Promise<void> {
    await commitAll(this.git, this.directory, this.origin, message);
    await joinPushed(this.git, this.origin);
  }

  /** The ticket's branch as it is afterwards. Undefined if it has none, since nothing changed. */
  async push(): Promise<Pushed | undefined> {
    const { origin } = this;
    const { mirror, branch, base } = origin;
    const commit = await copyHeadToMirror(this.git, origin);
    if (commit !== origin.tip && !(await contains(mirror.git, base, commit))) {
      await pushCommit(this.place, origin, { commit, branch });
      origin.tip = commit;
      origin.tips.set(branch, commit);
    }
    this.pushed = commit;
    return origin.tip ? { branch, head: origin.tip } : undefined;
  }

  /** Of what is pushed, as a whole and since the commit that a human last reviewed. */
  diff(reviewed?: string | null): Promise<Diff> {
    return diffOf(this.git, this.origin, this.blockers, this.pushed, reviewed);
  }

  /** Words for a human, if the workspace holds anything that is neither pushed nor ignored. */
  async unpushed(): Promise<string | undefined> {
    const found = await findUnpushed(this.git, this.directory, this.pushed).catch((error) => [
      `whatever it holds, since it cannot be checked: ${messageOf(error)}`,
    ]);
    this.clearedMs = found.length === 0 ? Date.now() : undefined;
    if (found.length === 0) return undefined;
    return `This work is not pushed, and stays in ${this.directory}:\n${listOf(found)}`;
  }

  /** If it stays, it returns the words of `unpushed`. */
  async remove(): Promise<string | undefined> {
    const isClear = this.clearedMs && !(await isTouchedSince(this.directory, this.clearedMs));
    const unpushed = isClear ? undefined : await this.unpushed();
    if (unpushed) return unpushed;
    const draft = `${this.directory}.partial`;
    await rename(this.directory, draft);
    await removeDirectory(draft, this.origin.mirror.home);
    return undefined;
  }
}
