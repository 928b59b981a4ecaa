// Keeps the server told of what happens to finished work outside Cuebox.
import { setTimeout } from "node:timers/promises";
import { Unreachable } from "@cuebox/client/client";
import type { RemoteClient } from "@cuebox/client/remote-client";
import type { Project } from "../git/source.ts";
import * as operations from "../server/operations.ts";
import { persist } from "../server/persist.ts";
import type { RunnerSettings } from "../settings.ts";
import { messageOf } from "../text.ts";
import { Survey } from "./survey.ts";

// Soon after a change more are likely. A command is run in a repository on this machine, which is cheap to read.
const pauseMs = { first: 1000, forCommand: 2000, longest: 30_000 };

export class LandingWatch {
  private tickets: operations.WatchedTicket[] = [];
  private changing = new AbortController();
  private problem = "";

  constructor(
    private readonly client: RemoteClient,
    private readonly settings: RunnerSettings,
    private readonly runner: string,
    private readonly project: () => Project,
    private readonly stopping: AbortSignal,
  ) {}

  private readonly report = async (
    { key, head }: operations.WatchedTicket,
    outcome: operations.Outcome,
  ): Promise<void> => {
    const input = { ...outcome, ticket: key, head };
    const { landingReport: isNews } = await persist(
      () => this.client.request(operations.landingMutation, { input }, this.stopping),
      this.stopping,
    );
    if (isNews && outcome.note) this.settings.say(`${key}: ${outcome.note}`);
  };

  private listen(): Promise<void> {
    const { client, runner, stopping } = this;
    return persist(async () => {
      const news = client.subscribe(operations.landingSubscription, { runner }, stopping);
      for await (const { landingNews } of news) {
        this.tickets = landingNews;
        this.changing.abort();
      }
      throw new Unreachable("Cuebox stopped.", true);
    }, stopping);
  }

  private async look(survey: Survey): Promise<void> {
    const problem = await survey.look(this.project(), this.tickets).then(() => "", messageOf);
    if (problem && problem !== this.problem && !this.stopping.aborted)
      this.settings.say(`Finished work cannot be followed for now. ${problem}`);
    this.problem = problem;
  }

  private async keepLooking(): Promise<void> {
    const survey = new Survey(this.settings, this.report);
    this.stopping.addEventListener("abort", () => this.changing.abort());
    for (let pause = pauseMs.first; !this.stopping.aborted;) {
      const { signal } = (this.changing = new AbortController());
      await this.look(survey);
      const longest = this.tickets.some(({ result }) => result)
        ? pauseMs.forCommand
        : pauseMs.longest;
      pause = await setTimeout(pause, Math.min(pause * 2, longest), { signal }).catch(
        () => pauseMs.first,
      );
    }
  }

  /** Until the runner stops. */
  async watch(): Promise<void> {
    void this.keepLooking();
    await this.listen();
  }
}
