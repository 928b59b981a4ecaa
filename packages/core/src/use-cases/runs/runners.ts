import { Prisma, type Runner } from "@cuebox/db/generated/client";
import type { Landing } from "@cuebox/db/generated/enums";
import { v5 as idFromName, v7 as newId } from "uuid";
import { z } from "zod";
import { includes, watch } from "../../base/changes.ts";
import { addSeconds, repeat } from "../../base/clock.ts";
import type { Core } from "../../base/core.ts";
import { key, name, optionalText, wholeNumber } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { transact } from "../../base/write.ts";
import { type Actor, requireRunnerToken } from "../../domains/access/actor.ts";
import { transaction } from "../../domains/access/use-case.ts";
import { isLandingLive, queueOf } from "../../domains/landing/conditions.ts";
import { endConsultations } from "../../domains/planner/consultations.ts";
import { claimableBy, findHalt, waitingFor } from "../../domains/runs/claimable.ts";
import { leaseSeconds } from "../../domains/runs/live-run.ts";
import { requireRunner } from "../../domains/runs/read-runs.ts";
import { workingAgent } from "../../domains/runs/rests.ts";
import { requireTickets } from "../../domains/tickets/read-tickets.ts";
import { loseRun } from "../../workflow/close-run.ts";
import { changeRun } from "../../workflow/with-ticket.ts";

export interface RunnerNews {
  hasWork: boolean;
  /** A ticket waits for it, if only behind a back-off or a rest. */
  isAwaited: boolean;
  /** Runs that wait for a human, and so take no slot. */
  held: string[];
  /** Runs that must stop their turn and ask for their next step. */
  interrupted: string[];
  /** The project's settings, for a runner that follows its base branch. */
  repository: string | null;
  baseBranch: string | null;
  landing: Landing;
  /** A ticket is ready to be claimed for landing. */
  hasLanding: boolean;
  /** Set while it is asked to try its agent and the base branch. */
  inspection: string | null;
  /** Its agent could not work when it was last tried. */
  agentFails: boolean;
}

/** A runner that starts has no run, so any that it had need not wait for their leases to end. */
export const registerRunner = transaction({
  by: requireRunnerToken,
  input: z.object({
    identity: name,
    name,
    agent: name,
    slots: wholeNumber(0, 100),
    lendsAgent: z.boolean().default(false),
    lands: z.boolean().default(false),
    inspects: z.boolean().default(false),
    allowAll: z.boolean().default(false),
    onlyTicket: key.optional(),
    fallbackAgent: name.optional(),
  }),
  async run(
    write,
    token,
    { identity, onlyTicket = null, fallbackAgent = null, ...fields },
  ): Promise<Runner> {
    const id = idFromName(identity, token.projectId);
    if (onlyTicket)
      await requireTickets(write.queries, token.projectId, [onlyTicket], "onlyTicket");
    for (const run of await write.queries.run.findMany({
      where: { runnerId: id, leaseUntil: { not: null } },
    })) {
      await changeRun(write, token, run.id, (locked) =>
        loseRun(write, locked, "Its runner was restarted."),
      );
    }
    await endConsultations(write, { runnerId: id }, "The planner's runner was restarted.");
    // It may have been signed in to another account, so it gets a try at once.
    await write.queries.rest.updateMany({ where: { runnerId: id }, data: { until: null } });
    const unknown = { sandboxed: false, sandboxNote: null, signedOut: false, agentError: null };
    const update = { ...fields, ...unknown, onlyTicket, fallbackAgent, inspectionId: null };
    write.changedProject(token.projectId);
    return write.queries.runner.upsert({
      where: { id },
      create: { ...update, id, projectId: token.projectId },
      update,
    });
  },
});

/** What a runner has found out about its machine and the repository. What is left out stays as it is. */
export const describeRunner = transaction({
  by: requireRunnerToken,
  input: z.object({
    runner: z.string(),
    sandboxed: z.boolean().optional(),
    sandboxNote: optionalText(limits.comment).optional(),
    suggestedSetupCommand: optionalText(limits.prompt).optional(),
    suggestedCheckCommand: optionalText(limits.prompt).optional(),
  }),
  async run(write, token, { runner, sandboxed, sandboxNote, ...suggested }): Promise<Runner> {
    const { id, projectId } = await requireRunner(write.queries, token, runner);
    await write.queries.project.update({ where: { id: projectId }, data: suggested });
    write.changedProject(projectId);
    return write.queries.runner.update({ where: { id }, data: { sandboxed, sandboxNote } });
  },
});

async function readNews({ database: { client }, clock }: Core, id: string): Promise<RunnerNews> {
  const runner = await client.runner.findUniqueOrThrow({ where: { id }, include: { rests: true } });
  const agent = workingAgent(runner, clock.now());
  const liveRuns = Prisma.sql`
    SELECT r.id::text FROM "Run" r JOIN "Ticket" t ON t.id = r."ticketId"
    WHERE r."runnerId" = ${id}::uuid AND r."leaseUntil" IS NOT NULL`;
  const [news] = await client.$queryRaw<[RunnerNews]>`
    SELECT ${agent !== undefined}::boolean
        AND EXISTS (SELECT FROM "Ticket" t WHERE ${claimableBy(runner, agent ?? runner.agent)}) AS "hasWork",
      EXISTS (SELECT FROM "Ticket" t WHERE ${waitingFor(runner, runner.agent)}) AS "isAwaited",
      ARRAY(${liveRuns} AND CASE WHEN r.lands
        THEN NOT EXISTS (SELECT FROM "TicketLanding" l WHERE l."ticketId" = t.id AND l.state = 'LANDING')
        ELSE t.state NOT IN ('IN_PROGRESS', 'WAITING_FOR_ANSWER') END) AS interrupted,
      ARRAY(${liveRuns} AND r.state = 'HELD' ORDER BY r.id) AS held,
      p.repository, p."baseBranch", p.landing,
      ${runner.inspectionId}::text AS inspection, ${runner.agentError !== null}::boolean AS "agentFails",
      ${runner.lands}::boolean AND p.landing <> 'OFF' AND NOT ${isLandingLive(runner.projectId)}
        AND EXISTS (SELECT ${queueOf(runner.projectId)}) AS "hasLanding"
    FROM "Project" p WHERE p.id = ${runner.projectId}::uuid`;
  const isHalted = (news.hasWork || news.isAwaited) && (await findHalt(client, runner.projectId));
  return isHalted ? { ...news, hasWork: false, isAwaited: false } : news;
}

/** The runner is online until `signal` aborts. It hears whenever there is work, so it never polls. */
export async function* watchAsRunner(
  core: Core,
  actor: Actor,
  id: string,
  signal: AbortSignal,
): AsyncGenerator<RunnerNews> {
  const token = requireRunnerToken(actor);
  await requireRunner(core.database.client, token, id);
  const connectionId = newId();
  const mark = (
    online: boolean,
    where: { connectionId?: string; presentUntil?: null },
  ): Promise<void> =>
    transact(core, token, async (write) => {
      const presentUntil = online ? addSeconds(write.now, leaseSeconds) : null;
      const before = await write.queries.runner.findUnique({ where: { id } });
      await write.queries.runner.updateMany({
        where: { ...where, id },
        data: { connectionId, presentUntil },
      });
      if (online !== (before?.presentUntil !== null)) write.changedProject(token.projectId);
      if (presentUntil) write.wakeAt("runners", presentUntil);
      else write.wakeAt("consultations", write.now);
    });
  await mark(true, {});
  const cancelRenewal = repeat(core.clock, leaseSeconds / 3, () => {
    mark(true, { connectionId }).catch(core.onError);
  });
  try {
    let last: RunnerNews | undefined;
    for await (const _ of watch(
      core.changes,
      ({ projects }) => includes(projects, token.projectId),
      signal,
    )) {
      const news = await readNews(core, id);
      if (news.hasWork || news.hasLanding || JSON.stringify(news) !== JSON.stringify(last))
        yield news;
      last = news;
    }
  } finally {
    cancelRenewal();
    // If the server is closing, the lease says it in our place.
    await mark(false, { connectionId }).catch(() => {});
  }
}
