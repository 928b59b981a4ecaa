import { setTimeout } from "node:timers/promises";
// One consultation: a fresh agent, one message, and the end of its turn.
import type { Client } from "@cuebox/client/client";
import { AgentProcess } from "../acp/agent-process.ts";
import { AgentError, checkEnding, readFailure } from "../acp/failures.ts";
import type { BaseBranch } from "../repository/base-branch.ts";
import { writeRunFile } from "../run-file.ts";
import { unless } from "../run/run.ts";
import { TurnWatch } from "../run/turn-watch.ts";
import { confine, type Confinement } from "../sandbox/confinement.ts";
import { type Failure, projectQuery } from "../server/operations.ts";
import type { RunnerSettings } from "../settings.ts";
import { checkOut, makeFolder, removeUntracked } from "./folders.ts";
import type { Consultation } from "./operations.ts";
import { PlannerTurn } from "./planner-turn.ts";

// An agent tells its tokens only at the end of a turn, so it gets a moment for that.
const cancelGraceMs = 3000;
// Other questions wait for the slot.
const longestSilenceMs = 120_000;

interface Consulting {
  client: Client;
  settings: RunnerSettings;
  base: BaseBranch;
  consultation: Pick<Consultation, "prompt" | "tools" | "token" | "readsRepository">;
  /** No other agent may be at work in it. */
  folder: string;
  /** Aborts when the agent must stop. That is no failure of its own. */
  stop: AbortSignal;
  /** It is given all that the agent has said so far. */
  onText: (text: string) => void;
}

export class Consult {
  tokens = 0;
  private agent: AgentProcess | undefined;
  private confinement: Confinement | undefined;
  private readonly watch: TurnWatch;

  constructor(private readonly given: Consulting) {
    const { limits } = given.settings;
    this.watch = new TurnWatch({
      ...limits,
      silenceMs: Math.min(limits.silenceMs, longestSilenceMs),
    });
  }

  /** The fetch must not hold the agent up, so it starts on the commit that is known. */
  private async start(folder: string, turn: PlannerTurn): Promise<AgentProcess> {
    const { client, settings, base, consultation } = this.given;
    const { readsRepository, token, tools: plannerTools } = consultation;
    const [known, { project }] = await Promise.all([
      readsRepository ? base.known() : undefined,
      client.request(projectQuery, { key: settings.project }),
    ]);
    if (!project) throw new Error(`There is no project ${settings.project}.`);
    const occupant = {
      agent: settings.agent,
      workspace: folder,
      readOnly: true,
      mayConnect: async () => false,
    };
    const confinement = (this.confinement = await confine(settings, project, occupant));
    if (known) {
      await checkOut(settings, known);
      await removeUntracked(settings, known);
      void base.refresh();
    }
    await writeRunFile(folder, { server: confinement.server, token, plannerTools });
    this.given.stop.throwIfAborted();
    const starting = AgentProcess.start(confinement.agent, confinement.forAgent(), turn);
    const agent = (this.agent = await this.watch.apartFrom(starting));
    const over = AbortSignal.any([this.given.stop, this.watch.stuck]);
    await unless(over, agent.open([...settings.bridge, "--directory", folder], undefined));
    const latest = known && (await base.known());
    if (latest && latest.commit !== known.commit) await checkOut(settings, latest);
    return agent;
  }

  private async converse(): Promise<void> {
    const { settings, consultation, folder, stop, onText } = this.given;
    await makeFolder(folder);
    const turn: PlannerTurn = new PlannerTurn(folder, () => {
      this.watch.heard();
      onText(turn.reply);
    });
    const agent = await this.start(folder, turn);
    const over = AbortSignal.any([stop, this.watch.stuck]);
    const ended = agent.prompt(consultation.prompt).then((result) => {
      this.tokens = result.tokens;
      return checkEnding(settings.agent, result, turn);
    });
    try {
      await unless(over, ended);
    } finally {
      if (over.aborted) {
        agent.cancel();
        await Promise.race([
          ended.catch(() => {}),
          setTimeout(cancelGraceMs, undefined, { ref: false }),
        ]);
      }
    }
  }

  async run(): Promise<Failure | undefined> {
    try {
      await this.converse();
      return undefined;
    } catch (error) {
      if (this.given.stop.aborted) return undefined;
      const { name, waitsInSilence } = this.given.settings.agent;
      const isLimit = waitsInSilence && this.watch.wasSilent;
      return await readFailure(
        isLimit ? new AgentError(`${name} fell silent, as it does at a rate limit.`, 0) : error,
      );
    } finally {
      this.watch.end();
    }
  }

  async close(): Promise<void> {
    await this.agent?.end();
    await this.confinement?.close();
  }
}
