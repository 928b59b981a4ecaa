import type { Queries } from "@cuebox/db/database";
import type { Rest, Runner } from "@cuebox/db/generated/client";
import { addSeconds } from "../../base/clock.ts";
import { takeTurn } from "../../base/locks.ts";
import type { Write } from "../../base/write.ts";

const firstWaitSeconds = 60;
const longestWaitSeconds = 3600;
const trustedTimes = 3;

/** A wait longer than this is worth telling a human. */
export const patienceSeconds = 12 * 3600;

export function growingWait(count: number): number {
  return Math.min(firstWaitSeconds * 2 ** count, longestWaitSeconds);
}

/** The time that the provider named, until it has been wrong too often. */
function nextWait(count: number, named: number | undefined): number {
  if (named === undefined) return growingWait(count);
  return count < trustedTimes ? named : Math.max(named, growingWait(count - trustedTimes));
}

/** `wait` is the time until it ends, and `seconds` the sum of the waits in a row. */
export async function beginRest(
  write: Write,
  projectId: string,
  id: { runnerId: string; agent: string },
  namedSeconds: number | undefined,
): Promise<{ wait: number; seconds: number; asked: boolean }> {
  const { queries, now } = write;
  await takeTurn(queries, "halt", projectId);
  const before = await queries.rest.findUnique({ where: { runnerId_agent: id } });
  // Runs that meet one limit side by side make one rest.
  const leftSeconds = Math.max(0, Math.ceil((Number(before?.until ?? now) - Number(now)) / 1000));
  const count = (before?.count ?? 0) + (leftSeconds > 0 ? 0 : 1);
  const wait = Math.max(leftSeconds, nextWait(count - 1, namedSeconds));
  const rest = {
    until: addSeconds(now, wait),
    count,
    seconds: (before?.seconds ?? 0) + wait - leftSeconds,
  };
  await queries.rest.upsert({
    where: { runnerId_agent: id },
    create: { ...id, ...rest, asked: false },
    update: rest,
  });
  write.changedProject(projectId);
  write.wakeAt("runners", rest.until);
  write.wakeAt("consultations", now);
  return { wait, seconds: rest.seconds, asked: before?.asked ?? false };
}

export type RestingRunner = Runner & { rests: Rest[] };

export async function withRests(queries: Queries, runner: Runner): Promise<RestingRunner> {
  return { ...runner, rests: await queries.rest.findMany({ where: { runnerId: runner.id } }) };
}

function agentsOf({ agent, fallbackAgent }: Runner): string[] {
  return fallbackAgent ? [agent, fallbackAgent] : [agent];
}

function restEnd({ rests }: RestingRunner, agent: string, now: Date): Date | undefined {
  const until = rests.find((rest) => rest.agent === agent)?.until;
  return until && until > now ? until : undefined;
}

/** The agent that takes the runner's next ticket. Undefined while all of its agents rest. */
export function workingAgent(runner: RestingRunner, now: Date): string | undefined {
  return agentsOf(runner).find((agent) => !restEnd(runner, agent, now));
}

/** When the first of these runners can work again. Null if one can now, or there is none. */
export function firstRestEnd(runners: RestingRunner[], now: Date): Date | null {
  const ends = runners.flatMap((runner) =>
    agentsOf(runner).map((agent) => Number(restEnd(runner, agent, now) ?? 0)),
  );
  return ends.length > 0 && !ends.includes(0) ? new Date(Math.min(...ends)) : null;
}
