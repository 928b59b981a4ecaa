// The base branch, as the runner last saw it. Each look also brings the knowledge base in step.
import { setTimeout } from "node:timers/promises";
import type { Client } from "@cuebox/client/client";
import { shortName } from "../git/addresses.ts";
import type { Git } from "../git/git.ts";
import { Mirror } from "../git/mirror.ts";
import { findSource, type Project } from "../git/source.ts";
import { listFiles, type TreeFile } from "../git/tree.ts";
import type { RunnerSettings } from "../settings.ts";
import { messageOf } from "../text.ts";
import { isDocument } from "./is-document.ts";

export interface Snapshot {
  /** The repository's name. */
  repository: string;
  git: Git;
  commit: string;
  files: TreeFile[];
}

const lookEveryMs = 30_000;
const patienceMs = 15_000;

export class BaseBranch {
  private seen: Snapshot | undefined;
  private looking: Promise<void> = Promise.resolve();
  private queued: Promise<void> | undefined;
  /** The documents that the server is known to have. */
  private sent: string | undefined;
  private problem = "";

  constructor(
    private readonly client: Client,
    private readonly settings: RunnerSettings,
    private project: Project,
    private readonly stopping: AbortSignal,
  ) {}

  private async fetch(): Promise<Snapshot> {
    const { checkout, directory, env } = this.settings;
    const home = { cwd: directory, env };
    const source = await findSource(this.project, checkout, home);
    const repository = shortName(source.url);
    if (
      this.seen?.repository === repository &&
      this.seen.commit === source.branches.get(source.base)
    )
      return this.seen;
    const mirror = new Mirror(home, source.url);
    const commit = (await mirror.update(source)).get(source.base);
    if (!commit) throw new Error(`The branch ${source.base} has just been deleted.`);
    return {
      repository,
      git: mirror.git,
      commit,
      files: await listFiles(mirror.git, commit),
    };
  }

  private async sync(snapshot: Snapshot): Promise<void> {
    const state = JSON.stringify([snapshot.repository, snapshot.files.filter(isDocument)]);
    if (state === this.sent) return;
    const { syncDocuments } = await import("./sync-documents.ts");
    const { project, say } = this.settings;
    await syncDocuments(this.client, project, snapshot, { say, signal: this.stopping });
    this.sent = state;
  }

  private async look(): Promise<void> {
    this.queued = undefined;
    if (this.stopping.aborted) return;
    try {
      this.seen = await this.fetch();
      await this.sync(this.seen);
      this.problem = "";
    } catch (error) {
      const problem = messageOf(error);
      if (problem !== this.problem && !this.stopping.aborted)
        this.settings.say(`The knowledge base cannot follow the repository for now. ${problem}`);
      this.problem = problem;
    }
  }

  /** Resolves after a look that began after this call. It never fails. */
  refresh(): Promise<void> {
    this.looking = this.queued ??= this.looking.then(() => this.look());
    return this.looking;
  }

  moveTo({ repository, baseBranch }: Project): void {
    if (repository === this.project.repository && baseBranch === this.project.baseBranch) return;
    this.project = { repository, baseBranch };
    void this.refresh();
  }

  /** A server that comes back may hold a backup's data. */
  resend(): void {
    this.sent = undefined;
    void this.refresh();
  }

  /** As it was last seen, which before the first look means waiting for that. */
  async known(): Promise<Snapshot> {
    if (!this.seen || this.sent === undefined) await this.looking;
    if (!this.seen) throw new Error(this.problem);
    return this.seen;
  }

  /** As the look that is under way finds it, unless that takes long. */
  async current(): Promise<Snapshot> {
    await Promise.race([this.looking, setTimeout(patienceMs, undefined, { ref: false })]);
    return this.known();
  }

  /** Resolves once the runner stops. */
  async follow(): Promise<void> {
    while (!this.stopping.aborted) {
      await this.refresh();
      await setTimeout(lookEveryMs, undefined, { signal: this.stopping }).catch(() => {});
    }
  }
}
