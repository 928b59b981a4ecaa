import type { Database } from "@cuebox/db/database";
import type { Embedder } from "@cuebox/embedding/embedder";
import type { ChangeFeed } from "./changes.ts";
import type { Clock } from "./clock.ts";
import type { Subscriber } from "./job-queue.ts";
import type { Retrieval } from "./retrieval.ts";
import type { NotifierSettings, PlannerSettings } from "./settings.ts";
import type { WriteMeter } from "./write-meter.ts";

/** What every use case works with. */
export interface Core {
  database: Database;
  clock: Clock;
  changes: ChangeFeed;
  writeMeter: WriteMeter;
  embedder: Embedder;
  retrieval: Retrieval;
  /** The jobs that events queue. */
  subscribers: Subscriber[];
  /** Aborts when the server stops. */
  stopping: AbortSignal;
  notifier: NotifierSettings;
  /** Null when no model is set. */
  planner: PlannerSettings | null;
  /** Hashes of the owner's tokens that come from settings. They hold only while they are set. */
  ownerTokenHashes: ReadonlySet<string>;
  /** Hears of faults that belong to no request. */
  onError: (error: unknown) => void;
}
