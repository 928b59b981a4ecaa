// What a runner does for the planner.
import type { Consultation } from "@cuebox/db/generated/client";
import { z } from "zod";
import { includes, watch } from "../../base/changes.ts";
import type { Core } from "../../base/core.ts";
import { anyText, asId, text } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { lockRow } from "../../base/locks.ts";
import { dropCalls, listOpenCalls, replyTo } from "../../base/remote-calls.ts";
import { abridged } from "../../base/wording.ts";
import { transact, type Write } from "../../base/write.ts";
import { type Actor, requireRunnerToken } from "../../domains/access/actor.ts";
import { hashSecret, newSecret } from "../../domains/access/secrets.ts";
import { transaction, useCase } from "../../domains/access/use-case.ts";
import { meterPlanner } from "../../domains/planner/attempts.ts";
import {
  type ConsultationRequest,
  consultationRequest,
  endConsultations,
} from "../../domains/planner/consultations.ts";
import { noteAgentHealth } from "../../domains/runs/agent-health.ts";
import { listLenders } from "../../domains/runs/lenders.ts";
import { requireRunner } from "../../domains/runs/read-runs.ts";
import { beginRest } from "../../domains/runs/rests.ts";
import { failureInput, limitCauses } from "../runs/end-run.ts";

export interface PlannerNews {
  hasWork: boolean;
  /** Its consultation, once the planner has what it wanted. */
  finished: string | null;
  /** Its consultation, once the planner has given it up. */
  abandoned: string | null;
  files: { id: string; path: string }[];
}

const unclaimed = { runnerId: null, closed: false, ended: false };
const fileRequest = z.object({ path: z.string() });

export async function* watchAsLender(
  core: Core,
  actor: Actor,
  runner: string,
  signal: AbortSignal,
): AsyncGenerator<PlannerNews> {
  const { consultation } = core.database.client;
  const { id, projectId } = await requireRunner(
    core.database.client,
    requireRunnerToken(actor),
    runner,
  );
  const changes = watch(
    core.changes,
    ({ topics }) => includes(topics, projectId) || includes(topics, id),
    signal,
  );
  try {
    for await (const _ of changes) {
      const found = await consultation.findMany({
        where: { projectId, OR: [unclaimed, { runnerId: id, closed: true }] },
        select: { id: true, closed: true, failure: true },
      });
      const calls = await listOpenCalls(core, id);
      yield {
        hasWork: found.some(({ closed }) => !closed),
        finished: found.find(({ closed, failure }) => closed && !failure)?.id ?? null,
        abandoned: found.find(({ closed, failure }) => closed && failure)?.id ?? null,
        files: calls.map((call) => ({ id: call.id, ...fileRequest.parse(call.request) })),
      };
    }
  } finally {
    // If the server is closing, they expire.
    await transact(core, actor, (write) => dropCalls(write, { addressee: id, reply: null })).catch(
      () => {},
    );
  }
}

export interface ClaimedConsultation extends ConsultationRequest {
  id: string;
  /** For the agent. It can call the tools of this consultation, and nothing else. */
  token: string;
  /** The runner stops the agent after this long, also if it hears nothing from the server. */
  seconds: number;
}

export const claimConsultation = transaction({
  by: requireRunnerToken,
  input: z.object({ runner: z.string() }),
  async run(write, token, given): Promise<ClaimedConsultation | null> {
    const { queries, now } = write;
    const { id: runnerId, projectId } = await requireRunner(queries, token, given.runner);
    // It has one slot, so it no longer works on an earlier one.
    await endConsultations(write, { runnerId }, "The planner's runner lost track of it.");
    const lenders = await listLenders(queries, projectId);
    if (!lenders.some(({ id, restsUntil }) => id === runnerId && !restsUntil)) return null;
    const secret = newSecret("planner");
    const [claimed] = await queries.$queryRaw<Consultation[]>`
      UPDATE "Consultation" SET "runnerId" = ${runnerId}::uuid, "secretHash" = ${hashSecret(secret)}
      WHERE id = (SELECT id FROM "Consultation"
                  WHERE "projectId" = ${projectId}::uuid AND "runnerId" IS NULL AND NOT closed AND NOT ended
                  ORDER BY priority DESC, id LIMIT 1 FOR UPDATE SKIP LOCKED)
      RETURNING *`;
    if (!claimed) return null;
    return {
      ...consultationRequest.parse(JSON.parse(claimed.request)),
      id: claimed.id,
      token: secret,
      seconds: Math.ceil((Number(claimed.expiresAt) - Number(now)) / 1000),
    };
  },
});

const ownInput = z.object({ runner: z.string(), consultation: z.string() });
const said = anyText(limits.context);

/** All that the agent has said so far. It comes many times a second, so it is free of the write limit. */
export const streamConsultation = useCase({
  by: requireRunnerToken,
  input: ownInput.extend({ text: said }),
  run: (core, token, given) =>
    transact(core, token, async (write) => {
      const { id: runnerId } = await requireRunner(write.queries, token, given.runner);
      const id = asId(given.consultation);
      const { count } = await write.queries.consultation.updateMany({
        where: { id, runnerId, ended: false },
        data: { text: given.text },
      });
      if (count > 0) write.changedTopic(id);
      return count > 0;
    }),
});

type Failure = z.output<typeof failureInput>;

function describeFailure({ cause, message }: Failure): string {
  const what = cause === "SIGNED_OUT" ? "is signed out" : "failed";
  return `The planner's agent ${limitCauses.has(cause) ? "is at a limit" : what}: ${abridged(message, 500)}`;
}

/** The agent's limit is one for tickets and the planner. */
export async function noteLimit(
  write: Write,
  { id: runnerId, projectId, agent }: { id: string; projectId: string; agent: string },
  failure: Failure | undefined,
): Promise<void> {
  if (!failure) await write.queries.rest.deleteMany({ where: { runnerId, agent, until: null } });
  else if (limitCauses.has(failure.cause))
    await beginRest(write, projectId, { runnerId, agent }, failure.retryAfterSeconds);
}

/** False if it had ended already. */
export const endConsultation = transaction({
  by: requireRunnerToken,
  input: ownInput.extend({ tokens: z.number().min(0).max(1e12), failure: failureInput.optional() }),
  async run(write, token, { tokens, failure, ...given }): Promise<boolean> {
    const runner = await requireRunner(write.queries, token, given.runner);
    const consultation = await lockRow(write, "Consultation", given.consultation);
    if (consultation?.runnerId !== runner.id || consultation.ended) return false;
    await meterPlanner(write, consultation, tokens);
    await noteLimit(write, runner, failure);
    const own = { runnerId: runner.id, projectId: runner.projectId };
    if (failure?.cause === "SIGNED_OUT")
      await noteAgentHealth(write, own, { signedOut: true, message: failure.message });
    else if (!failure && tokens > 0) await noteAgentHealth(write, own, null);
    await endConsultations(
      write,
      { id: consultation.id },
      failure ? describeFailure(failure) : null,
    );
    return true;
  },
});

export const sendFile = transaction({
  by: requireRunnerToken,
  input: z.object({
    runner: z.string(),
    request: z.string(),
    file: z
      .object({
        path: text(limits.path),
        commit: text(limits.name),
        text: anyText(limits.documentBytes),
      })
      .optional(),
  }),
  async run(write, token, { runner, request, file }): Promise<boolean> {
    const { id } = await requireRunner(write.queries, token, runner);
    await replyTo(write, { id: asId(request), addressee: id }, file ?? {});
    return true;
  },
});
