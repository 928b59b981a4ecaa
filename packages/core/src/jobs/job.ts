import { setImmediate } from "node:timers/promises";
import { Prisma } from "@cuebox/db/generated/client";
import { NIL as noSubject } from "uuid";
import type { Core } from "../base/core.ts";
import type { EventOf, EventType } from "../base/events.ts";
import type { Subscriber } from "../base/job-queue.ts";
import { theServer, transact, type Write } from "../base/write.ts";

/** Background work. Any server may run it, and after a crash it may run twice. */
export interface Job extends Subscriber {
  /** If it throws, each of its subjects is tried again later. */
  run: (core: Core, subjectIds: string[]) => Promise<void>;
  /** A query for `id` and `at`. Each row queues the job for that subject at that time. */
  deadlines?: Prisma.Sql;
  /** The most subjects in one call of `run`. */
  batchSize?: number;
  /** How many calls one server makes side by side. */
  concurrency?: number;
  /** A crash holds it up for this long. */
  leaseSeconds?: number;
  /** The wait after that many failures. */
  retrySeconds?: (failures: number) => number;
  /** Called in place of a second try, for work that must not be repeated. */
  giveUp?: (core: Core, subjectId: string) => Promise<void>;
}

/** Thrown for a failure that is expected, and so is not logged. */
export class TryAgain extends Error {}

/** For a job that takes its subjects one at a time. */
export function oneByOne(work: (core: Core, subjectId: string) => Promise<unknown>): Job["run"] {
  return async (core, subjectIds) => {
    for (const id of subjectIds) {
      await work(core, id);
      // The embedded database shares the event loop, so requests get a turn.
      await setImmediate();
    }
  };
}

/** A job that updates every row whose time has come. `earliest` is a query for the first such time. */
export function sweepJob(
  name: string,
  earliest: Prisma.Sql,
  sweep: (write: Write) => Promise<void>,
): Job {
  return {
    name,
    deadlines: Prisma.sql`SELECT ${noSubject}::uuid AS id, (${earliest}) AS at`,
    run: (core) => transact(core, theServer, sweep),
  };
}

type StoredEvent<Type extends EventType> = EventOf<Type> & { ticketId: string; createdAt: Date };

interface EventJob<Type extends EventType> extends Omit<Job, "run"> {
  on: Type[];
  run: (core: Core, events: StoredEvent<Type>[]) => Promise<void>;
}

/** A job that follows stored events. The code that records them does not know of it. */
export function eventJob<Type extends EventType>(job: EventJob<Type>): Job {
  return {
    ...job,
    async run(core, ids) {
      const rows = await core.database.client.$queryRaw<
        { event: EventOf<Type>; ticketId: string; createdAt: Date }[]
      >`
        SELECT data || jsonb_build_object('type', type) AS event, "ticketId", "createdAt"
        FROM "Event" WHERE id = ANY (${ids}::uuid[]) ORDER BY id`;
      await job.run(
        core,
        rows.map(({ event, ...row }) => Object.assign(event, row)),
      );
    },
  };
}
