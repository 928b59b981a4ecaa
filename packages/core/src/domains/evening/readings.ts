// A reading has a lent agent go through a ready ticket ahead of its run, and ask what it would stop for.
import { Prisma, type ReadingState } from "@cuebox/db/generated/client";
import type { Write } from "../../base/write.ts";
import { closeConsultations } from "../planner/consultations.ts";

export const pendingStates: ReadingState[] = ["WAITING", "READING"];

/** The condition on a ticket `t` under which its work has yet to begin, so that the base shows its code. */
export const isReadable = Prisma.sql`t.state = 'READY' AND t.stage IS NULL AND NOT t.interrupted
  AND t."runId" IS NULL AND t.driver IS DISTINCT FROM 'ATTACHED'`;

/** Of all that people have written on a ticket `t`. Answers are left out, or each would bring a new reading. */
export const fingerprint = Prisma.sql`encode(sha256(convert_to(json_build_array(
  t.title, t.description, t.type,
  (SELECT count(*) FROM "Comment" c WHERE c."ticketId" = t.id AND c."byHuman"))::text, 'UTF8')), 'base64')`;

/** Every ready ticket that has not been read as it is now. */
export async function queueReadings(write: Write, projectId: string): Promise<void> {
  await write.queries.$executeRaw`
    INSERT INTO "Reading" (id, "ticketId", "projectId", state)
    SELECT gen_random_uuid(), t.id, t."projectId", 'WAITING' FROM "Ticket" t
    WHERE t."projectId" = ${projectId}::uuid AND ${isReadable} AND NOT EXISTS (
      SELECT FROM "Reading" r WHERE r."ticketId" = t.id
        AND (r.state IN ('WAITING', 'READING') OR r.state = 'READ' AND r.fingerprint = ${fingerprint}))
    ORDER BY t.id
    ON CONFLICT ("ticketId") DO UPDATE SET id = EXCLUDED.id, state = 'WAITING', note = NULL, questions = 0`;
  write.enqueue("readings", projectId);
  write.changedProject(projectId);
}

/** `why` is null if a person stopped them. */
export async function stopReadings(
  write: Write,
  projectId: string,
  why: string | null,
): Promise<void> {
  const stopped = await write.queries.reading.updateManyAndReturn({
    where: { projectId, state: { in: pendingStates } },
    data: { state: "STOPPED", note: why },
    select: { id: true },
  });
  if (stopped.length === 0) return;
  const subjectId = { in: stopped.map(({ id }) => id) };
  await closeConsultations(write, { subjectId }, why ?? "It was stopped.");
  write.changedProject(projectId);
}
