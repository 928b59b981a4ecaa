// What would stop the whole night, or all of one runner's part in it.
import { formatCount } from "../../base/limits.ts";
import { patienceSeconds } from "../runs/rests.ts";
import type { NightFacts, RunnerFacts } from "./facts.ts";

export const obstacleKinds = [
  "NO_RUNNER",
  "SIGNED_OUT",
  "AGENT_FAILS",
  "USAGE_LIMIT",
  "NO_SANDBOX",
  "REPOSITORY",
  "SETUP_FAILS",
  "CHECK_FAILS",
  "BUDGET",
  "PAUSED",
  "QUESTION",
] as const;

export interface Obstacle {
  kind: (typeof obstacleKinds)[number];
  problem: string;
  remedy: string;
  /** What the agent or the command said. */
  output?: string | null;
}

/** Stands for a ticket's tokens until one has finished. It is low, so that it raises no false alarm. */
const leastTokens = 100_000;

function agentObstacle(runner: RunnerFacts, now: Date): Obstacle | undefined {
  const { name, agent, agentError: output, restsUntil } = runner;
  if (runner.signedOut)
    return {
      kind: "SIGNED_OUT",
      problem: `The agent on ${name} is signed out.`,
      remedy: `Sign ${agent} in on that machine. The runner notices within a minute.`,
      output,
    };
  if (output)
    return {
      kind: "AGENT_FAILS",
      problem: `The agent on ${name} does not work.`,
      remedy: `Start ${agent} by hand on that machine, and mend what it complains of.`,
      output,
    };
  if (!restsUntil || Number(restsUntil) - Number(now) <= patienceSeconds * 1000) return undefined;
  return {
    kind: "USAGE_LIMIT",
    problem: `The agent on ${name} is at a usage limit for the whole night.`,
    remedy: "Start the runner with `--fallback` and another agent.",
  };
}

function sandboxObstacle(runner: RunnerFacts, workAhead: boolean): Obstacle | undefined {
  if (runner.sandboxed || (runner.allowAll && !workAhead)) return undefined;
  const effect = runner.allowAll
    ? "it does not work ahead"
    : "each command that is not on the allow-list waits for you";
  return {
    kind: "NO_SANDBOX",
    problem: `${runner.name} has no sandbox, so ${effect}.`,
    remedy: runner.sandboxNote ?? "Start the runner with `--sandbox`.",
  };
}

function baseObstacle({ name, base }: RunnerFacts): Obstacle | undefined {
  if (!base?.failed) return undefined;
  const { failed, output, commit } = base;
  if (failed === "REPOSITORY")
    return {
      kind: "REPOSITORY",
      problem: `${name} cannot check the base branch out.`,
      remedy:
        "Give it access to the repository, or correct the project's settings. Then check again.",
      output,
    };
  const where = `on ${name}, on the base branch${commit ? ` at ${commit.slice(0, 7)}` : ""}`;
  const remedy =
    "Mend the base branch, or the command in the project's settings. Then check again.";
  return failed === "SETUP"
    ? { kind: "SETUP_FAILS", problem: `The set-up fails ${where}.`, remedy, output }
    : {
        kind: "CHECK_FAILS",
        problem: `The check fails ${where}, so no ticket would pass it.`,
        remedy,
        output,
      };
}

function budgetObstacle(facts: NightFacts, toBuild: number): Obstacle | undefined {
  if (toBuild === 0) return undefined;
  const { tokensLeftToday, ticketBudget, usualTokens } = facts;
  const each = Math.round(usualTokens ?? leastTokens);
  const takes = `A ticket ${usualTokens === null ? "seldom takes under" : "here takes about"} ${formatCount(each)} tokens`;
  if (tokensLeftToday < each * toBuild)
    return {
      kind: "BUDGET",
      problem: `The day's budget is too small. ${takes}, and ${formatCount(tokensLeftToday)} are left for ${toBuild}.`,
      remedy: `Raise the daily budget in the project's settings, by ${formatCount(each * toBuild - tokensLeftToday)} or more.`,
    };
  if (ticketBudget >= each) return undefined;
  return {
    kind: "BUDGET",
    problem: `A ticket's budget is too small. ${takes}, and each may use ${formatCount(ticketBudget)}.`,
    remedy: "Raise the budget of a ticket in the project's settings.",
  };
}

/** `toBuild` is how many tickets would be worked on. */
export function findObstacles(facts: NightFacts, toBuild: number): Obstacle[] {
  const { runners, paused, halt, workAhead, now } = facts;
  const found: (Obstacle | false | null | undefined)[] = [
    runners.every(({ onlyReads }) => onlyReads) && {
      kind: "NO_RUNNER",
      problem: "No runner that takes tickets is online.",
      remedy: "Run `cuebox runner` in the repository, and leave it running.",
    },
    paused && {
      kind: "PAUSED",
      problem: "The project is paused.",
      remedy: "Unpause it on its overview.",
    },
    halt && {
      kind: "QUESTION",
      problem: `A question holds up the whole project: “${halt.prompt}”`,
      remedy: "Answer it in the inbox.",
    },
    ...runners.flatMap((runner) => [
      agentObstacle(runner, now),
      sandboxObstacle(runner, workAhead),
      baseObstacle(runner),
    ]),
    budgetObstacle(facts, toBuild),
  ];
  return found.flatMap((obstacle) => obstacle || []);
}
