// The slot in which a runner lends its agent to the planner, one consultation at a time.
import { setTimeout } from "node:timers/promises";
import { Unreachable } from "@cuebox/client/client";
import type { RemoteClient } from "@cuebox/client/remote-client";
import type { BaseBranch } from "../repository/base-branch.ts";
import { persist } from "../server/persist.ts";
import type { RunnerSettings } from "../settings.ts";
import { messageOf } from "../text.ts";
import { Consult } from "./consult.ts";
import { checkoutFolder, emptyFolder, readCitedFile } from "./folders.ts";
import * as operations from "./operations.ts";

// For the few words with which an agent ends its turn.
const lastWordsMs = 15_000;
const streamEveryMs = 80;
const partingMs = 5000;

export class Lender {
  private current: { id: string; stop: AbortController } | undefined;
  private news: operations.News | undefined;
  private working: Promise<void> | undefined;
  private mayHaveWork = false;
  private readonly sendingFiles = new Set<string>();
  private readonly closing = new Set<Promise<void>>();

  constructor(
    private readonly client: RemoteClient,
    private readonly settings: RunnerSettings,
    private readonly runner: string,
    private readonly base: BaseBranch,
    private readonly stopping: AbortSignal,
  ) {}

  private readonly complain = (error: unknown): void => {
    if (!this.stopping.aborted) this.settings.say(`The planner: ${messageOf(error)}`);
  };

  /** Only the latest text is sent, so a slow server holds nothing up. */
  private streamTo(consultation: string): {
    show: (text: string) => void;
    sent: () => Promise<void>;
  } {
    let [latest, shown] = ["", ""];
    let sending: Promise<void> | undefined;
    const drain = async (): Promise<void> => {
      while (shown !== latest) {
        const input = { runner: this.runner, consultation, text: (shown = latest) };
        await persist(
          () => this.client.request(operations.streamMutation, { input }),
          this.stopping,
        ).catch(this.complain);
        await setTimeout(streamEveryMs);
      }
      sending = undefined;
    };
    return {
      show(text) {
        latest = text;
        if (shown !== latest) sending ??= drain();
      },
      sent: async () => sending,
    };
  }

  private async consult(consultation: operations.Consultation): Promise<void> {
    const { client, settings, base, runner } = this;
    const { id, seconds, streams } = consultation;
    const stop = new AbortController();
    this.current = { id, stop };
    this.heedNews();
    void setTimeout(seconds * 1000, undefined, { signal: stop.signal }).then(
      () => stop.abort(),
      () => {},
    );
    const stream = this.streamTo(id);
    const consult = new Consult({
      client,
      settings,
      base,
      consultation,
      folder: (consultation.readsRepository ? checkoutFolder : emptyFolder)(settings),
      stop: AbortSignal.any([stop.signal, this.stopping]),
      onText: streams ? stream.show : () => {},
    });
    const stopped = { cause: "INFRASTRUCTURE", message: "Its runner was stopped." } as const;
    const failure = (await consult.run()) ?? (this.stopping.aborted ? stopped : undefined);
    stop.abort();
    // The next one need not wait for this agent to exit.
    const closed: Promise<void> = consult
      .close()
      .catch(this.complain)
      .finally(() => this.closing.delete(closed));
    this.closing.add(closed);
    if (failure) this.complain(failure.message);
    await stream.sent();
    const input = { runner, consultation: id, tokens: consult.tokens, failure };
    const giveUp = this.stopping.aborted ? AbortSignal.timeout(partingMs) : this.stopping;
    await persist(() => client.request(operations.endMutation, { input }, giveUp), giveUp);
  }

  private async work(): Promise<void> {
    const { client, runner, stopping } = this;
    while (this.mayHaveWork && !stopping.aborted) {
      this.mayHaveWork = false;
      try {
        const claim = await persist(
          () => client.request(operations.claimMutation, { runner }),
          stopping,
        );
        if (!claim.consultationClaim) continue;
        this.mayHaveWork = true;
        await this.consult(claim.consultationClaim);
      } catch (error) {
        this.complain(error);
      }
    }
    this.working = undefined;
  }

  private async sendFile({ id: request, path }: operations.News["files"][number]): Promise<void> {
    const { client, settings, runner } = this;
    const file = await this.base
      .current()
      .then((snapshot) => readCitedFile(settings, snapshot, path))
      .catch(this.complain);
    const send = (input: { file?: operations.SentFile }): Promise<unknown> =>
      persist(
        () => client.request(operations.fileMutation, { input: { runner, request, ...input } }),
        this.stopping,
      );
    // The server may refuse its size, and must not be left waiting.
    await send(file ? { file } : {}).catch(() => send({}));
  }

  /** News of a consultation can come before the reply to its claim. */
  private heedNews(): void {
    const { current, news } = this;
    if (!current) return;
    const { id, stop } = current;
    if (news?.abandoned === id) stop.abort();
    if (news?.finished === id)
      void setTimeout(lastWordsMs, undefined, { signal: stop.signal }).then(
        () => stop.abort(),
        () => {},
      );
  }

  private hear(news: operations.News): void {
    // Its citations are checked next, and against the base as it is now.
    if (news.finished && news.finished !== this.news?.finished) void this.base.refresh();
    this.news = news;
    this.heedNews();
    for (const request of news.files) {
      if (this.sendingFiles.has(request.id)) continue;
      this.sendingFiles.add(request.id);
      void this.sendFile(request)
        .catch(this.complain)
        .finally(() => this.sendingFiles.delete(request.id));
    }
    if (!news.hasWork || this.stopping.aborted) return;
    this.mayHaveWork = true;
    this.working ??= this.work();
  }

  /** Resolves once the runner stops, and its agent has gone. */
  async lend(): Promise<void> {
    const { client, runner, stopping } = this;
    try {
      await persist(async () => {
        for await (const { plannerNews } of client.subscribe(
          operations.newsSubscription,
          { runner },
          stopping,
        ))
          this.hear(plannerNews);
        throw new Unreachable("Cuebox stopped.", true);
      }, stopping);
    } finally {
      this.current?.stop.abort();
      await this.working;
      await Promise.all(this.closing);
    }
  }
}
