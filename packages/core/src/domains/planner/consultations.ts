// A consultation is one conversation with the agent that a runner lends. The planner closes it when
// it has heard enough, and the runner ends it when the agent has stopped. Then its row goes.
import { Prisma } from "@cuebox/db/generated/client";
import { v7 as newId } from "uuid";
import { z } from "zod";
import { addSeconds } from "../../base/clock.ts";
import { dropCalls } from "../../base/remote-calls.ts";
import type { Write } from "../../base/write.ts";
import { hasLender } from "../runs/lenders.ts";
import type { Subject } from "./attempts.ts";

export const consultationRequest = z.object({
  prompt: z.string(),
  /** JSON, as MCP lists them. */
  tools: z.string(),
  readsRepository: z.boolean(),
  /** Someone reads what the agent says. */
  streams: z.boolean(),
});

export type ConsultationRequest = z.output<typeof consultationRequest>;

export const toolCall = z.object({ name: z.string(), input: z.unknown() });
export const toolResult = z.object({ text: z.string(), isError: z.boolean() });
export type ToolResult = z.output<typeof toolResult>;

/** After the deadline, the runner has this long to report the tokens. */
const reportSeconds = 60;

/** The condition on a consultation `c` under which no runner works on it, or will. */
export const isOrphaned = Prisma.sql`NOT c.ended AND NOT c.closed AND CASE
  WHEN c."runnerId" IS NULL THEN NOT ${hasLender(Prisma.sql`c."projectId"`)}
  ELSE NOT EXISTS (SELECT FROM "Runner" r WHERE r.id = c."runnerId" AND r."presentUntil" IS NOT NULL) END`;

/** The project's lenders listen to its id as a topic. */
export async function openConsultation(
  write: Write,
  { deadline, ...given }: Subject & { deadline: Date; priority: number },
  request: ConsultationRequest,
): Promise<string> {
  const id = newId();
  const expiresAt = addSeconds(deadline, reportSeconds);
  await write.queries.consultation.createMany({
    data: { ...given, id, expiresAt, request: JSON.stringify(request) },
  });
  write.changedTopic(given.projectId);
  // Its lender may have gone since the question was asked.
  write.wakeAt("consultations", write.now);
  return id;
}

async function update(
  write: Write,
  where: Prisma.ConsultationWhereInput,
  data: Prisma.ConsultationUpdateManyMutationInput,
): Promise<void> {
  const { consultation } = write.queries;
  const changed = await consultation.updateManyAndReturn({
    where,
    // The agent's token dies at the first of the two steps.
    data: { ...data, secretHash: null },
    select: { id: true, projectId: true, runnerId: true, closed: true, ended: true },
  });
  for (const { id, projectId, runnerId, closed, ended } of changed) {
    if (closed && (ended || !runnerId)) await consultation.deleteMany({ where: { id } });
    await dropCalls(write, { addressee: id, reply: null });
    write.changedTopic(id);
    write.changedTopic(projectId);
  }
}

/** With a failure, the agent is stopped at once. Without, it may end its turn. */
export function closeConsultations(
  write: Write,
  where: Prisma.ConsultationWhereInput,
  failure: string | null,
): Promise<void> {
  return update(write, where, { closed: true, failure });
}

export function endConsultations(
  write: Write,
  where: Prisma.ConsultationWhereInput,
  failure: string | null,
): Promise<void> {
  return update(write, { ...where, ended: false }, { ended: true, failure });
}
