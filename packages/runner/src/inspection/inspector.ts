// Finds out whether a night could work, before a ticket has to.
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Client } from "@cuebox/client/client";
import type { BaseBranch } from "../repository/base-branch.ts";
import { type News, projectQuery } from "../server/operations.ts";
import { persist } from "../server/persist.ts";
import type { RunnerSettings } from "../settings.ts";
import { messageOf } from "../text.ts";
import { type Report, reportMutation } from "./operations.ts";

const retryMs = 60_000;

// ACP cannot ask whether an agent is signed in, and some only notice at their first message.
const trial = {
  prompt: "This only checks that you are signed in. Use no tool, and reply with one word.",
  tools: "[]",
  token: "none",
  readsRepository: false,
};

export class Inspector {
  private inspection: { id: string; stop: AbortController } | undefined;
  private retrying: AbortController | undefined;
  private lastFault: string | undefined;
  /** One thing at a time, since each has one folder. It never fails. */
  private work: Promise<void> = Promise.resolve();

  constructor(
    private readonly client: Client,
    private readonly settings: RunnerSettings,
    private readonly runner: string,
    private readonly base: BaseBranch,
    private readonly stopping: AbortSignal,
  ) {}

  private enqueue(task: () => Promise<void>): Promise<void> {
    this.work = this.work.then(task).catch((error: unknown) => {
      if (!this.stopping.aborted) this.settings.say(messageOf(error));
    });
    return this.work;
  }

  private async report(report: Report): Promise<void> {
    const input = { ...report, runner: this.runner };
    await persist(() => this.client.request(reportMutation, { input }), this.stopping);
  }

  private async tryAgent(stop: AbortSignal): Promise<void> {
    if (stop.aborted) return;
    const { client, settings, base } = this;
    const { Consult } = await import("../planner/consult.ts");
    const folder = join(settings.directory, "planner/trial");
    const consult = new Consult({
      client,
      settings,
      base,
      folder,
      stop,
      consultation: trial,
      onText() {},
    });
    const failure = await consult.run().finally(() => consult.close());
    if (stop.aborted) return;
    const fault = failure?.cause === "SIGNED_OUT" ? "is signed out" : "cannot work";
    if (failure && failure.cause !== this.lastFault)
      settings.say(`${settings.agent.name} ${fault}. ${failure.message}`);
    this.lastFault = failure?.cause;
    await this.report({ agent: { tokens: consult.tokens, failure } });
  }

  private async inspect(inspection: string, stop: AbortSignal): Promise<void> {
    const { client, settings } = this;
    let base: Report["base"];
    try {
      await this.tryAgent(stop);
      if (stop.aborted || settings.slots === 0) return;
      const { project } = await persist(
        () => client.request(projectQuery, { key: settings.project }),
        this.stopping,
      );
      const { checkBase } = await import("./check-base.ts");
      base = project && (await checkBase(settings, project, stop));
    } finally {
      if (!stop.aborted) await this.report({ inspection, base });
    }
  }

  /** So that signing in is all that a person has to do. */
  private async retryUntil(mended: AbortSignal): Promise<void> {
    const over = AbortSignal.any([mended, this.stopping]);
    while (await setTimeout(retryMs, true, { signal: over }).catch(() => false))
      await this.checkAgent();
  }

  checkAgent(): Promise<void> {
    return this.enqueue(() => this.tryAgent(this.stopping));
  }

  hear({ inspection: id, agentFails }: News): void {
    if (agentFails && !this.retrying)
      void this.retryUntil((this.retrying = new AbortController()).signal);
    if (!agentFails) {
      this.retrying?.abort();
      this.retrying = undefined;
    }
    if (id === (this.inspection?.id ?? null)) return;
    this.inspection?.stop.abort();
    this.inspection = undefined;
    if (!id) return;
    const { stop } = (this.inspection = { id, stop: new AbortController() });
    void this.enqueue(() => this.inspect(id, AbortSignal.any([stop.signal, this.stopping])));
  }

  /** Once the runner stops, this resolves when its agent and its commands have gone. */
  finish(): Promise<void> {
    return this.work;
  }
}
