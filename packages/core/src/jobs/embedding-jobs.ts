import { NIL as firstId } from "uuid";
import { addSeconds, repeat } from "../base/clock.ts";
import type { Core } from "../base/core.ts";
import { theServer, transact } from "../base/write.ts";
import { embedTexts, emptyStale } from "../domains/search/embed-texts.ts";
import { findUnembedded } from "../domains/search/embedded-texts.ts";
import { matchTwins } from "../workflow/match-twins.ts";
import { eventJob, type Job, oneByOne, TryAgain } from "./job.ts";

// A server with no model neither queues these nor takes them. The sweep makes up for that.

const batchSize = 20;
const sweepSeconds = 3600;
/** By then every server has learnt that the row is empty. */
const keepEmptySeconds = 24 * 3600;

const isOff = ({ embedder }: Core): boolean => embedder.status().model === null;

/** The model's failure is told by its status, and is no fault of the job. */
async function withModel(core: Core, work: (modelId: string) => Promise<void>): Promise<void> {
  const { model } = core.embedder.status();
  if (!model) throw new TryAgain();
  await work(model.id).catch((error: unknown) => {
    throw isOff(core) ? new TryAgain() : error;
  });
}

async function embedAndMatch(core: Core, modelId: string, ids: string[]): Promise<void> {
  await embedTexts(core, modelId, ids);
  await matchTwins(core, ids);
}

async function update(core: Core, ids: string[]): Promise<void> {
  await emptyStale(core, ids);
  await withModel(core, (modelId) => embedAndMatch(core, modelId, ids));
}

const embedEntries: Job = { name: "embed-entries", isOff, batchSize, run: update };

const embedQuestions = eventJob({
  name: "embed-questions",
  on: [
    "question.asked",
    "question.updated",
    "question.withdrawn",
    "answer.released",
    "answer.undone",
  ],
  isOff,
  batchSize,
  gatherSeconds: 1,
  run: (core, events) =>
    update(
      core,
      events.map(({ questionId }) => questionId),
    ),
});

/** Its subject is the id that it has reached, and each step queues the next. */
const sweep: Job = {
  name: "embed-sweep",
  isOff,
  run: oneByOne((core, after) =>
    withModel(core, async (modelId) => {
      const { ids, next } = await findUnembedded(core, modelId, { after, most: batchSize });
      if (ids.length > 0) await embedAndMatch(core, modelId, ids);
      if (next) return queueSweep(core, next);
      await emptyStale(core, "all");
      const updatedAt = { lt: addSeconds(core.clock.now(), -keepEmptySeconds) };
      await core.database.client.embedding.deleteMany({ where: { vectors: null, updatedAt } });
    }),
  ),
};

export const embeddingJobs = [embedEntries, embedQuestions, sweep];

function queueSweep(core: Core, after: string): Promise<void> {
  return transact(core, theServer, async (write) => write.enqueue("embed-sweep", after));
}

/** Starts the model, and a sweep whenever it becomes ready, after a restore, and now and then. */
export function startEmbedding(core: Core, onFailure: (note: string) => void): void {
  if (core.embedder.status().state === "off") return;
  const begin = (): void => {
    if (!isOff(core)) queueSweep(core, firstId).catch(core.onError);
  };
  core.embedder.start(core.stopping, ({ state, note }) =>
    state === "failed" ? onFailure(note) : begin(),
  );
  core.changes.listen(({ due }) => due === "all" && begin());
  core.stopping.addEventListener("abort", repeat(core.clock, sweepSeconds, begin));
}
