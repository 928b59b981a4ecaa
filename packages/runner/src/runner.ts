import { ApiError, Unreachable } from "@cuebox/client/client";
import { createRemoteClient, type RemoteClient } from "@cuebox/client/remote-client";
import type { Project } from "./git/source.ts";
import { Inspector } from "./inspection/inspector.ts";
import { introduce, offerCommands } from "./introduce.ts";
import { KeepAwake } from "./keep-awake.ts";
import { BaseBranch } from "./repository/base-branch.ts";
import type { RunHandle } from "./run/run.ts";
import * as operations from "./server/operations.ts";
import { persist } from "./server/persist.ts";
import { RunLink } from "./server/run-link.ts";
import { lands, type RunnerSettings } from "./settings.ts";

const partingMs = 60_000;

// Each is a live agent with its memory, though it takes no slot.
const mostHeld = 8;

interface LiveRun {
  ended: Promise<void>;
  park: () => void;
}

class Runner {
  private readonly runs = new Map<RunHandle, LiveRun>();
  private readonly awake: KeepAwake;
  readonly base: BaseBranch;
  private readonly inspector: Inspector;
  /** A run, or a trial, has shown whether its agent is signed in. */
  private hasTriedAgent = false;
  private held: string[] = [];
  private isAwaited = false;
  private readonly halting = new AbortController();
  private readonly abandoning = new AbortController();
  private readonly stopping: AbortSignal;
  private claiming: Promise<void> | undefined;
  private mayHaveWork = false;
  private claimingLanding: Promise<void> | undefined;
  private hasLanding = false;
  private watching: Promise<void> | undefined;
  private fault: unknown;

  constructor(
    private readonly client: RemoteClient,
    private readonly settings: RunnerSettings,
    private readonly id: string,
    private project: Project,
    private readonly control: Control,
  ) {
    this.stopping = AbortSignal.any([control.signal, this.halting.signal]);
    this.base = new BaseBranch(client, settings, project, this.stopping);
    this.inspector = new Inspector(client, settings, id, this.base, this.stopping);
    this.awake = new KeepAwake({ cwd: settings.directory, env: settings.env }, settings.say);
  }

  private readonly halt = (error: unknown): void => {
    if (!this.stopping.aborted) this.fault = error;
    this.halting.abort();
  };

  private start(claim: operations.Claim): void {
    const { settings } = this;
    const parking = new AbortController();
    const stopping = AbortSignal.any([this.stopping, parking.signal]);
    const link = new RunLink(settings.locate, claim, this.abandoning.signal);
    const handle = { claim, link, stopping, interruption: new AbortController() };
    // Loaded late, so that an idle runner stays small.
    const { landing } = claim;
    const performing = landing
      ? import("./landing/perform-landing.ts").then(({ performLanding }) =>
          performLanding(settings, handle, landing),
        )
      : import("./run/perform-run.ts").then(({ performRun }) => performRun(settings, handle));
    const ended = performing.catch(this.halt).finally(() => {
      this.runs.delete(handle);
      this.stayAwake();
      this.lookForWork();
      this.lookForLanding();
    });
    this.runs.set(handle, { ended, park: () => parking.abort() });
    this.stayAwake();
  }

  /** Also through a usage limit, or the night would end with it. */
  private stayAwake(): void {
    this.awake.set(this.runs.size > 0 || (this.isAwaited && !this.stopping.aborted));
  }

  private hear({ isAwaited, held, interrupted }: operations.News): void {
    this.isAwaited = isAwaited;
    this.held = held;
    this.stayAwake();
    for (const [{ claim, interruption }, { park }] of this.runs) {
      if (interrupted.includes(claim.run.id)) interruption.abort();
      if (held.slice(0, -mostHeld).includes(claim.run.id)) park();
    }
  }

  private get canClaim(): boolean {
    const working = [...this.runs.keys()].filter(
      ({ claim }) => !claim.landing && !this.held.includes(claim.run.id),
    );
    return this.mayHaveWork && !this.stopping.aborted && working.length < this.settings.slots;
  }

  /** With nothing to claim, a signed-out agent would look ready until the night's first ticket. */
  private tryAgentOnce(): void {
    const { agent, onlyTicket } = this.settings;
    if (!this.hasTriedAgent && agent.isKnown && !onlyTicket) void this.inspector.checkAgent();
    this.hasTriedAgent = true;
  }

  private async fillSlots(): Promise<void> {
    while (this.canClaim) {
      this.mayHaveWork = false;
      const { runClaim: claim } = await persist(() => {
        // After a sleep, the work on offer may be our own runs. Those are renewed, not claimed.
        const except = Array.from(this.runs.keys(), (run) => run.claim.run.ticket.key);
        return this.client.request(operations.claimMutation, {
          input: { runner: this.id, except },
        });
      }, this.stopping);
      if (claim) {
        this.mayHaveWork = true;
        this.hasTriedAgent = true;
        this.start(claim);
      } else if (this.runs.size === 0) {
        this.tryAgentOnce();
        await this.control.onIdle?.();
      }
    }
  }

  private lookForWork(): void {
    this.mayHaveWork = true;
    if (this.claiming || !this.canClaim) return;
    this.claiming = this.fillSlots()
      .catch(this.halt)
      .finally(() => {
        this.claiming = undefined;
        if (this.mayHaveWork) this.lookForWork();
      });
  }

  /** A landing has a slot of its own, so that it does not wait for an agent's turn. */
  private lookForLanding(): void {
    const isBusy = this.claimingLanding ?? [...this.runs.keys()].some(({ claim }) => claim.landing);
    if (!this.hasLanding || isBusy || this.stopping.aborted) return;
    this.hasLanding = false;
    const input = { runner: this.id, toLand: true };
    this.claimingLanding = persist(
      () => this.client.request(operations.claimMutation, { input }),
      this.stopping,
    )
      .then(({ runClaim }) => (runClaim ? this.start(runClaim) : undefined))
      .catch(this.halt)
      .finally(() => {
        this.claimingLanding = undefined;
        this.lookForLanding();
      });
  }

  private hearOfLanding(news: operations.News): void {
    const { client, settings, id, stopping } = this;
    this.project = news;
    if (news.landing === "OFF" || !lands(settings)) return;
    this.hasLanding = news.hasLanding;
    this.lookForLanding();
    this.watching ??= import("./landing/watch.ts")
      .then(({ LandingWatch }) =>
        new LandingWatch(client, settings, id, () => this.project, stopping).watch(),
      )
      .catch(this.halt);
  }

  private async listen(): Promise<void> {
    const { client, settings, stopping } = this;
    let state: "new" | "online" | "away" = "new";
    await persist(async () => {
      try {
        const news = client.subscribe(operations.newsSubscription, { runner: this.id }, stopping);
        for await (const { runnerNews } of news) {
          if (state !== "online") {
            settings.say(state === "new" ? "The runner is online." : "The server is back.");
            if (state === "away") this.base.resend();
            for (const { link } of this.runs.keys()) link.renew().catch(this.halt);
          }
          this.base.moveTo(runnerNews);
          this.hear(runnerNews);
          this.hearOfLanding(runnerNews);
          this.inspector.hear(runnerNews);
          if (runnerNews.hasWork || state !== "online" || settings.onlyTicket) this.lookForWork();
          state = "online";
        }
        throw new Unreachable("Cuebox stopped.", true);
      } catch (error) {
        if (state === "online" && !stopping.aborted && !(error instanceof ApiError)) {
          settings.say("The server is away. Runs go on, and the runner keeps trying.");
          state = "away";
        }
        throw error;
      }
    }, stopping);
  }

  private async lend(): Promise<void> {
    const { Lender } = await import("./planner/lender.ts");
    await new Lender(this.client, this.settings, this.id, this.base, this.stopping).lend();
  }

  async work(): Promise<void> {
    void this.base.follow();
    const lending = this.settings.lendsAgent ? this.lend().catch(this.halt) : undefined;
    await this.listen().catch(this.halt);
    if (this.runs.size > 0) this.settings.say("Stopping: its runs are being parked.");
    const reason = new Error("The server did not answer. The work stays here for the next start.");
    const timer = setTimeout(() => this.abandoning.abort(reason), partingMs);
    await Promise.all([this.claiming, this.claimingLanding]);
    await Promise.all(Array.from(this.runs.values(), ({ ended }) => ended));
    await Promise.all([lending, this.watching, this.inspector.finish()]);
    this.awake.set(false);
    clearTimeout(timer);
    this.abandoning.abort(reason);
    if (this.fault) throw this.fault;
  }
}

export interface Control {
  /** Stops the runner, which parks its runs. */
  signal: AbortSignal;
  /** It has no run, and there was nothing to claim. */
  onIdle?: () => Promise<void>;
}

/** Works until it is stopped, or the server refuses its token. */
export async function runRunner(settings: RunnerSettings, control: Control): Promise<void> {
  const client = createRemoteClient(settings.locate);
  const { project, sandbox } = await introduce(client, settings);
  const { identity, name, agent, fallback, slots, allowAll, onlyTicket, lendsAgent } = settings;
  const input = {
    identity,
    name,
    agent: agent.name,
    fallbackAgent: fallback?.name,
    slots,
    allowAll,
    onlyTicket,
    lendsAgent,
    lands: lands(settings),
    inspects: true,
  };
  const { runnerRegister } = await client.request(operations.registerMutation, { input });
  const runner = runnerRegister.id;
  const facts = { runner, sandboxed: sandbox.sandboxed, sandboxNote: sandbox.note };
  await client.request(operations.describeMutation, { input: facts });
  const started = new Runner(client, settings, runner, project, control);
  const working = started.work();
  // A run would meet the same fault, and say so.
  offerCommands(client, settings, runner, project, started.base).catch(() => {});
  await working;
}
