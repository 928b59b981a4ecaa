import { setMaxListeners } from "node:events";
import { join } from "node:path";
import { type DatabaseOptions, openDatabase } from "@cuebox/db/open-database";
import { createEmbedder } from "@cuebox/embedding/embedder";
import type { EmbeddingSettings } from "@cuebox/embedding/settings";
import { listenForChanges } from "./base/changes.ts";
import type { Clock } from "./base/clock.ts";
import type { Core } from "./base/core.ts";
import type { NotifierSettings, PlannerSettings } from "./base/settings.ts";
import { createWriteMeter } from "./base/write-meter.ts";
import { ensureOwner } from "./domains/access/owner.ts";
import { hashSecret } from "./domains/access/secrets.ts";
import { cacheCounts, type CountCache } from "./domains/inbox/count-inbox.ts";
import { serverStopped } from "./domains/planner/attempts.ts";
import { byMeaning } from "./domains/search/by-meaning.ts";
import { allJobs } from "./jobs/all-jobs.ts";
import { startEmbedding } from "./jobs/embedding-jobs.ts";
import { startExpiring } from "./jobs/expire-records.ts";
import { runMessengers } from "./jobs/messengers/run-messengers.ts";
import { expireJobLeases } from "./jobs/queue.ts";
import { runWorker } from "./jobs/worker.ts";
import {
  awaitReconnections,
  type Connections,
  keepConnections,
} from "./use-cases/agents/connections.ts";
import { finishImports } from "./use-cases/imports/publish.ts";
import { awaitRunners } from "./use-cases/runs/renew-lease.ts";

export interface CoreOptions extends DatabaseOptions {
  clock: Clock;
  ownerTokens: string[];
  writesPerSecond: number;
  planner?: PlannerSettings | undefined;
  notifications: NotifierSettings;
  embedding?:
    | (Omit<EmbeddingSettings, "directory"> & { directory?: string | undefined })
    | undefined;
  onWarning: (message: string) => void;
}

export interface RunningCore extends Core {
  connections: Connections;
  countCache: CountCache;
  /** Resolves once the jobs in hand have ended. */
  stopJobs: () => Promise<void>;
  close: () => Promise<void>;
}

/** Opens the database, makes the owner on the first start, and starts the background work. */
export async function openCore(options: CoreOptions): Promise<RunningCore> {
  const database = await openDatabase(options);
  const stopping = new AbortController();
  // Every worker, and every send in hand, listens to it.
  setMaxListeners(0, stopping.signal);
  const planner = options.planner ?? null;
  const jobs = allJobs(planner);
  const { embedding, dataDirectory } = options;
  const embedder = createEmbedder(
    embedding && { ...embedding, directory: embedding.directory ?? join(dataDirectory, "models") },
  );
  const changes = await listenForChanges(database);
  const core: Core = {
    database,
    clock: options.clock,
    changes,
    writeMeter: createWriteMeter(options.writesPerSecond),
    ownerTokenHashes: new Set(options.ownerTokens.map(hashSecret)),
    onError: options.onError,
    embedder,
    retrieval: byMeaning({ ...options, embedder, changes }),
    subscribers: jobs,
    stopping: stopping.signal,
    notifier: options.notifications,
    planner,
  };
  await ensureOwner(core);
  if (!database.isShared) await finishImports(core).catch(core.onError);
  await awaitReconnections(core);
  await awaitRunners(core);
  if (!database.isShared) await expireJobLeases(core);
  const workers = jobs.map((job) => runWorker(core, job));
  workers.push(...runMessengers(core, options.onWarning));
  startEmbedding(core, options.onWarning);
  startExpiring(core);
  async function stopJobs(): Promise<void> {
    stopping.abort(serverStopped);
    await Promise.all(workers);
  }
  const connections = keepConnections(core);
  return {
    ...core,
    connections,
    countCache: cacheCounts(core),
    stopJobs,
    async close() {
      await Promise.all([stopJobs(), connections.stop()]);
      await database.close();
    },
  };
}
