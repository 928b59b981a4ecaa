import type { Queries } from "@cuebox/db/database";
import type { Run, RunEntry, Runner } from "@cuebox/db/generated/client";
import { z } from "zod";
import type { Core } from "../../base/core.ts";
import { asId, pageSize } from "../../base/fields.ts";
import { type Input, parse } from "../../base/parse.ts";
import { type Actor, requirePerson, type RunnerToken } from "../access/actor.ts";
import { notFound, readable } from "../access/policy.ts";
import { anyone, useCase } from "../access/use-case.ts";
import type { TicketRecord } from "../tickets/read-tickets.ts";
import { resolvedStates } from "../tickets/states.ts";
import { firstRestEnd, withRests } from "./rests.ts";

export type RunRecord = Run;
export type RunEntryRecord = RunEntry;

const listInput = z.object({ first: pageSize });
const entriesInput = listInput.extend({ before: z.int32().optional() });

export function listRuns(
  { database }: Core,
  ticketId: string,
  input: Input<typeof listInput>,
): Promise<Run[]> {
  return database.client.run.findMany({
    where: { ticketId },
    orderBy: { id: "desc" },
    take: parse(listInput, input).first,
  });
}

export function findRun({ database }: Core, actor: Actor, id: string): Promise<Run | null> {
  return database.client.run.findFirst({ where: { id: asId(id), projectId: readable(actor) } });
}

export function listLiveRuns({ database }: Core, runnerId: string): Promise<Run[]> {
  return database.client.run.findMany({
    where: { runnerId, leaseUntil: { not: null } },
    orderBy: { id: "asc" },
  });
}

/** The latest entries, oldest first. */
export async function listRunEntries(
  { database }: Core,
  actor: Actor,
  runId: string,
  input: Input<typeof entriesInput>,
): Promise<RunEntry[]> {
  requirePerson(actor, "read a run's log");
  const { first, before } = parse(entriesInput, input);
  const entries = await database.client.runEntry.findMany({
    where: { runId, number: { lt: before } },
    orderBy: { number: "desc" },
    take: first,
  });
  return entries.toReversed();
}

/** Tickets that are meant for runners and that none has now, longest waiting first. */
export const listUnclaimed = useCase({
  by: anyone,
  input: listInput,
  async run({ database }, actor, given): Promise<TicketRecord[]> {
    const projectId = readable(requirePerson(actor, "read the inbox"));
    const served = await database.client.runner.groupBy({
      by: ["projectId"],
      where: { projectId, slots: { gt: 0 } },
    });
    return database.client.ticket.findMany({
      where: {
        projectId,
        project: { paused: false },
        state: { in: ["READY", "NEEDS_REVISION"] },
        // Where no runner has ever been, a ready ticket waits for a person to start an agent.
        OR: [
          { driver: "RUNNER" },
          { driver: null, projectId: { in: served.map((runner) => runner.projectId) } },
        ],
        linksIn: { none: { kind: "BLOCKS", from: { state: { notIn: resolvedStates } } } },
      },
      orderBy: { readyAt: "asc" },
      take: given.first,
      omit: { description: true },
    });
  },
});

export type RunnerRecord = Runner;

export async function requireRunner(
  queries: Queries,
  token: RunnerToken,
  id: string,
): Promise<Runner> {
  const runner = await queries.runner.findFirst({
    where: { id: asId(id), projectId: token.projectId },
  });
  if (!runner) throw notFound("such runner");
  return runner;
}

export function listOnlineRunners({ database }: Core, projectId: string): Promise<Runner[]> {
  return database.client.runner.findMany({
    where: { projectId, presentUntil: { not: null } },
    orderBy: { name: "asc" },
  });
}

export async function findRestEnd({ database, clock }: Core, runner: Runner): Promise<Date | null> {
  return firstRestEnd([await withRests(database.client, runner)], clock.now());
}

export function loadRunners({ database }: Core, ids: string[]): Promise<Runner[]> {
  return database.client.runner.findMany({ where: { id: { in: ids } } });
}
