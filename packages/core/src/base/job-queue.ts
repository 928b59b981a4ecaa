import { Prisma } from "@cuebox/db/generated/client";
import { asJson } from "@cuebox/db/sql";
import type { Core } from "./core.ts";
import type { EventType } from "./events.ts";

/** The jobs that code asks for by name. A job that follows events needs no entry here. */
export type JobName =
  | "release"
  | "windows"
  | "presumptions"
  | "dependents"
  | "stalls"
  | "recount"
  | "index-long-entries"
  | "embed-entries"
  | "embed-sweep"
  | "imports"
  | "leases"
  | "runners"
  | "standstills"
  | "permissions"
  | "attempts"
  | "attempt-deadlines"
  | "replies"
  | "readings"
  | "consultations"
  | "remote-calls"
  | "snoozes"
  | "messengers"
  | "expire"
  | "notices";

export interface Subscriber {
  name: string;
  /** Each of these events queues the job, with the event's id as its subject. */
  on?: readonly EventType[];
  /** It starts this long after the first event, and then takes all that have come. */
  gatherSeconds?: number;
  /** While this holds, this server neither queues the job nor takes it. */
  isOff?: (core: Core) => boolean;
}

export interface QueuedJob {
  name: string;
  subjectId: string;
  priority: number;
  runAt: Date;
}

/** A job that is queued already stays one job. One that is running will run again. */
export function insertJobs(jobs: QueuedJob[]): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO "Job" AS j (name, "subjectId", priority, "runAt")
    SELECT * FROM jsonb_to_recordset(${asJson(jobs)})
      AS job (name text, "subjectId" uuid, priority int, "runAt" timestamp)
    ON CONFLICT (name, "subjectId") DO UPDATE SET "runAt" = LEAST(j."runAt", EXCLUDED."runAt")`;
}
