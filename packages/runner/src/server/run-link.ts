// One run's calls to the server. Each outlasts a restart of the server.
import type { Address } from "@cuebox/client/address";
import { ApiError, Unreachable } from "@cuebox/client/client";
import { fitReplies } from "@cuebox/client/fit-replies";
import { reasonOf, requireReady } from "@cuebox/client/post";
import { createRemoteClient, type RemoteClient } from "@cuebox/client/remote-client";
import * as operations from "./operations.ts";
import type {
  Asked,
  CheckResult,
  Claim,
  Conversation,
  Ending,
  Entry,
  LandingReport,
  NewQuestion,
  Step,
} from "./operations.ts";
import { persist } from "./persist.ts";

const transferMs = 10 * 60_000;

function sent<Result>(result: Result | null): Result {
  if (result === null) throw new Unreachable("Cuebox stopped.", true);
  return result;
}

export class RunLink {
  private readonly run: string;
  private readonly runner: string;
  private readonly asRunner: RemoteClient;
  private readonly asAgent: RemoteClient;
  private readonly losing = new AbortController();
  /** Aborts once the server says that the run is over. */
  readonly lost = this.losing.signal;

  constructor(
    private readonly locate: () => Address,
    { run, token }: Claim,
    /** Aborts when a runner that is stopping gives up on the server. */
    private readonly abandoned: AbortSignal,
  ) {
    this.run = run.id;
    this.runner = run.runner.id;
    this.asRunner = createRemoteClient(locate);
    this.asAgent = createRemoteClient(() => ({ ...locate(), token }));
  }

  private send: RemoteClient["request"] = (document, variables) =>
    persist(() => this.asRunner.request(document, variables, this.abandoned), this.abandoned);

  /** A lease that ran out kills the run's token, and renewing brings both back. */
  private async whileLive<Result>(call: () => Promise<Result>): Promise<Result> {
    try {
      return await persist(call, this.abandoned);
    } catch (error) {
      if (!(error instanceof ApiError) || !(await this.renew())) throw error;
      return persist(call, this.abandoned);
    }
  }

  async renew(): Promise<boolean> {
    const { runRenew } = await this.send(operations.renewMutation, { run: this.run });
    if (!runRenew) this.losing.abort();
    return runRenew;
  }

  async step(conversation: Conversation, signal: AbortSignal): Promise<Step> {
    const variables = { run: this.run, conversation };
    for (;;) {
      const step = await persist(async () => {
        const data = await this.asRunner.first(operations.stepSubscription, variables, signal);
        return sent(data.runStep);
      }, signal);
      if (step.action !== "STOP" || !(await this.renew())) return step;
    }
  }

  permission(
    asked: Asked,
    signal: AbortSignal,
  ): Promise<{ verdict: "ALLOW" | "DENY" | "PARK"; answerIds: string[] }> {
    const variables = { ...asked, run: this.run };
    return persist(async () => {
      const data = await this.asRunner.first(operations.permissionSubscription, variables, signal);
      return sent(data.runPermission);
    }, signal);
  }

  async acknowledge(ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    await this.whileLive(() => this.asAgent.request(operations.acknowledgeMutation, { ids }));
  }

  /** A question that was asked before may have its answer already. */
  async ask(questions: NewQuestion[]): Promise<{ key: string; answer: string | null }[]> {
    const { agentQuestionsRecord: asked } = await this.whileLive(() =>
      this.asAgent.request(operations.askMutation, { questions }),
    );
    const { ticket, questions: stored } = asked.briefing;
    const own = asked.askedKeys.map(
      (key) => stored.find((one) => one.key === key) ?? { key, prompt: "", answer: null },
    );
    return fitReplies(ticket, own);
  }

  async log(entries: Entry[]): Promise<void> {
    await this.send(operations.logMutation, { run: this.run, entries });
  }

  async meter(totals: { turns: number; tokens: number }): Promise<void> {
    await this.send(operations.meterMutation, { input: { ...totals, run: this.run } });
  }

  async check(result: CheckResult): Promise<void> {
    // A run whose lease ran out meanwhile would have its result ignored.
    await this.renew();
    await this.send(operations.checkMutation, { input: { ...result, run: this.run } });
  }

  async describeRunner(facts: { sandboxed: boolean; sandboxNote: string }): Promise<void> {
    await this.send(operations.describeMutation, { input: { ...facts, runner: this.runner } });
  }

  async end(ending: Ending): Promise<string> {
    const { runEnd } = await this.send(operations.endMutation, {
      input: { ...ending, run: this.run },
    });
    return runEnd.state;
  }

  async endLanding(report: LandingReport): Promise<void> {
    await this.send(operations.landingMutation, { input: { ...report, run: this.run } });
  }

  /** Uploads the bytes if there are any, and otherwise downloads. */
  transcript(session: string, bytes?: Buffer): Promise<Buffer> {
    return this.whileLive(async () => {
      const { url, token } = this.locate();
      const target = new URL(`/api/v1/runs/${this.run}/transcript`, url);
      target.searchParams.set("session", session);
      const { status, body } = await fetch(target, {
        ...(bytes && { method: "PUT", body: new Uint8Array(bytes) }),
        headers: { Authorization: `Bearer ${token}` },
        signal: AbortSignal.any([this.abandoned, AbortSignal.timeout(transferMs)]),
      })
        .then(async (reply) => ({ status: reply.status, body: await reply.arrayBuffer() }))
        .catch((error: unknown) => {
          throw new Unreachable(`Cannot reach Cuebox at ${url}: ${reasonOf(error)}.`);
        });
      if (status < 300) return Buffer.from(body);
      const reason = `HTTP ${status} ${Buffer.from(body).toString()}`;
      if ([429, 502, 503, 504].includes(status)) throw new Unreachable(reason);
      if (status === 500) await requireReady({ url, token });
      throw new ApiError(reason, status === 500 ? "INTERNAL" : "REFUSED");
    });
  }
}
