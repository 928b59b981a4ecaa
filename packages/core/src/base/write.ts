import type { Queries } from "@cuebox/db/database";
import { Prisma } from "@cuebox/db/generated/client";
import { asJson, onePlan } from "@cuebox/db/sql";
import { v7 as newId } from "uuid";
import { type Change, changeChannel, type Ids } from "./changes.ts";
import { addSeconds } from "./clock.ts";
import type { Core } from "./core.ts";
import type { TicketEvent } from "./events.ts";
import { insertJobs, type JobName, type QueuedJob, type Subscriber } from "./job-queue.ts";
import type { Retrieval } from "./retrieval.ts";

/** Who an event is put down to. */
export interface Author {
  id: string | null;
  name: string;
}

export const theServer: Author = { id: null, name: "Cuebox" };

// A notification holds 8,000 bytes.
const mostIdsInList = 45;

function listed(ids: Set<string>): Ids {
  return ids.size > mostIdsInList ? "all" : [...ids];
}

/** One transaction. It gathers events, jobs and nudges, and saves them in one statement at its end. */
export class Write {
  readonly #events: object[] = [];
  readonly #projects = new Set<string>();
  readonly #tickets = new Set<string>();
  readonly #credentials = new Set<string>();
  readonly #topics = new Set<string>();
  readonly #unhandled = new Map<string, TicketEvent[]>();
  readonly #jobs = new Map<string, QueuedJob>();
  readonly #due: Record<string, number> = {};
  readonly #subscribers: Subscriber[];
  readonly #jobsOff: string[];
  readonly retrieval: Retrieval;
  readonly now: Date;

  constructor(
    core: Core,
    readonly queries: Queries,
    readonly author: Author,
  ) {
    this.#subscribers = core.subscribers;
    this.#jobsOff = core.subscribers.flatMap(({ name, isOff }) => (isOff?.(core) ? name : []));
    this.retrieval = core.retrieval;
    this.now = core.clock.now();
  }

  record(ticket: { id: string; projectId: string }, event: TicketEvent, by = this.author): void {
    const id = newId();
    const { type, ...data } = event;
    this.#events.push({ id, ticketId: ticket.id, type, actorId: by.id, actorName: by.name, data });
    this.#tickets.add(ticket.id);
    this.#projects.add(ticket.projectId);
    this.#unhandled.set(ticket.id, [...(this.#unhandled.get(ticket.id) ?? []), event]);
    for (const { name, on, gatherSeconds = 0 } of this.#subscribers) {
      const runAt = addSeconds(this.now, gatherSeconds);
      if (on?.includes(type)) this.#queue({ name, subjectId: id, priority: 0, runAt });
    }
  }

  /** Hands the workflow the oldest event on the ticket that it has not reacted to. */
  takeEvent(ticketId: string): TicketEvent | undefined {
    return this.#unhandled.get(ticketId)?.shift();
  }

  changedProject(id: string): void {
    this.#projects.add(id);
  }

  changedCredential(id: string): void {
    this.#credentials.add(id);
  }

  changedTopic(id: string): void {
    this.#topics.add(id);
  }

  enqueue(name: JobName, subjectId: string, priority = 0): void {
    this.#queue({ name, subjectId, priority, runAt: this.now });
  }

  /** Ends the wait of a job that has failed. */
  async retryNow(name: JobName, subjectId: string): Promise<void> {
    const where = { name, subjectId, attempts: { gt: 0 } };
    await this.queries.job.updateMany({ where, data: { runAt: this.now, attempts: 0 } });
    this.#wake(name, this.now);
  }

  /** Tells a job of a deadline that this transaction stores, so that it is met on time. */
  wakeAt(name: JobName, deadline: Date): void {
    this.#wake(name, deadline);
  }

  #queue(job: QueuedJob): void {
    if (this.#jobsOff.includes(job.name)) return;
    this.#jobs.set(`${job.name} ${job.subjectId}`, job);
    this.#wake(job.name, job.runAt);
  }

  #wake(name: string, time: Date): void {
    this.#due[name] = Math.min(this.#due[name] ?? Infinity, time.getTime());
  }

  async finish(): Promise<void> {
    const ids = this.#projects.size + this.#credentials.size + this.#topics.size;
    if (ids + Object.keys(this.#due).length === 0) return;
    const change: Change = {
      projects: listed(this.#projects),
      tickets: listed(this.#tickets),
      credentials: listed(this.#credentials),
      topics: listed(this.#topics),
      due: this.#due,
    };
    const jobs = [...this.#jobs.values()];
    const queued = jobs.length > 0 ? Prisma.sql`, queued AS (${insertJobs(jobs)})` : Prisma.empty;
    await this.queries.$executeRaw`
      ${onePlan} WITH recorded AS (
        INSERT INTO "Event" (id, "ticketId", type, "actorId", "actorName", data, "createdAt")
        SELECT event.*, ${this.now}::timestamp
        FROM jsonb_to_recordset(${asJson(this.#events)}) AS event
          (id uuid, "ticketId" uuid, type text, "actorId" uuid, "actorName" text, data jsonb)
      ) ${queued}
      SELECT pg_notify(${changeChannel}, ${JSON.stringify(change)})`;
  }
}

type Work<Result> = (write: Write) => Promise<Result>;

/** A transaction that counts against nobody's write limit: the server's own, or bookkeeping. */
export function transact<Result>(core: Core, author: Author, work: Work<Result>): Promise<Result> {
  return core.database.transaction(async (queries) => {
    const write = new Write(core, queries, author);
    const result = await work(write);
    await write.finish();
    return result;
  });
}

/** A transaction that `actor` asked for. */
export async function writeAs<Result>(
  core: Core,
  actor: Author & { credentialId: string },
  work: Work<Result>,
): Promise<Result> {
  await core.writeMeter.spend(actor.credentialId);
  return transact(core, actor, work);
}
