import { addSeconds } from "../../base/clock.ts";
import type { Core } from "../../base/core.ts";
import type { Input } from "../../base/parse.ts";
import type { Actor } from "../access/actor.ts";
import { type Period, type periodInput, readPeriod } from "./period.ts";
import {
  type Answerer,
  countBySlice,
  type CountedSlice,
  countOutcomes,
  findAnswerers,
  type Outcome,
} from "./question-figures.ts";
import {
  type FinishedTicket,
  findFinished,
  findWaiting,
  type Listed,
  sumWaiting,
  type WaitingTicket,
} from "./ticket-figures.ts";

export interface Digest extends Period {
  finished: Listed<FinishedTicket>;
  waiting: Listed<WaitingTicket>;
  secondsWaited: number;
  questionsAsked: number;
  answerers: Answerer[];
  outcomes: Outcome[];
  slices: CountedSlice[];
  assumptions: number;
  unreviewedAssumptions: number;
  changesets: number;
  pendingChangesets: number;
  tokensUsed: number;
}

export async function readDigest(
  core: Core,
  actor: Actor,
  input: Input<typeof periodInput>,
): Promise<Digest> {
  const { client } = core.database;
  const period = await readPeriod(core, actor, input);
  const projectId = { in: period.projectIds };
  const made = { projectId, createdAt: { gte: period.from, lt: period.to } };
  const slices = await countBySlice(client, period);
  const use = await client.tokenUse.aggregate({
    where: { projectId, quarter: { gt: addSeconds(period.from, -15 * 60), lt: period.to } },
    _sum: { tokens: true },
  });
  return {
    ...period,
    finished: await findFinished(client, period),
    waiting: await findWaiting(client, period),
    secondsWaited: await sumWaiting(client, period, core.clock.now()),
    questionsAsked: slices.reduce((sum, { asked }) => sum + asked, 0),
    answerers: await findAnswerers(client, period),
    outcomes: await countOutcomes(client, period),
    slices,
    assumptions: await client.assumption.count({ where: made }),
    unreviewedAssumptions: await client.assumption.count({
      where: { ...made, review: "UNREVIEWED" },
    }),
    changesets: await client.changeset.count({ where: made }),
    pendingChangesets: await client.changeset.count({ where: { ...made, status: "PENDING" } }),
    tokensUsed: use._sum.tokens ?? 0,
  };
}

export function whyWaiting({ state, prompt, built }: WaitingTicket): string {
  if (state === "PAUSED") return "It is paused.";
  if (built) return prompt ?? "It is built, and counts once the work that it rests on does.";
  return prompt ?? (state === "IN_REVIEW" ? "It is in review." : "Its answer is on its way.");
}
