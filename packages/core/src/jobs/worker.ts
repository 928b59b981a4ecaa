import { setTimeout } from "node:timers/promises";
import { createBackground } from "../base/background.ts";
import { addSeconds, repeat } from "../base/clock.ts";
import type { Core } from "../base/core.ts";
import { type Job, TryAgain } from "./job.ts";
import {
  type ClaimedJob,
  claimJobs,
  finishJobs,
  leaseOf,
  nextJobTime,
  queueDeadlines,
  renewJobs,
  retryJob,
} from "./queue.ts";

// Nudges make a job prompt. Looking again now and then makes it certain.
const longestSleepSeconds = 30;
const longestRestMs = 150;

const backOff = (failures: number): number => Math.min(2 ** (failures - 1), longestSleepSeconds);

/** A batch that fails is run again one by one, so that a bad subject holds up no other. */
async function runBatch(core: Core, job: Job, batch: ClaimedJob[]): Promise<void> {
  const [first] = batch;
  if (!first) return;
  const ids = batch.map(({ subjectId }) => subjectId);
  const giveUp = first.attempts > 1 && job.giveUp;
  try {
    await (giveUp ? giveUp(core, first.subjectId) : job.run(core, ids));
  } catch (error) {
    if (batch.length > 1) {
      for (const one of batch) await runBatch(core, job, [one]);
      return;
    }
    if (!(error instanceof TryAgain)) core.onError(error);
    const seconds = (job.retrySeconds ?? backOff)(first.attempts);
    return retryJob(core, job, first.subjectId, addSeconds(core.clock.now(), seconds));
  }
  await finishJobs(core, job, ids);
}

/** Runs one kind of job until the server stops, and resolves once the work in hand is done. */
export async function runWorker(core: Core, job: Job): Promise<void> {
  const { clock, stopping } = core;
  const { concurrency = 1, batchSize = job.concurrency === undefined && !job.giveUp ? 50 : 1 } =
    job;
  const batches = new Set<ClaimedJob[]>();
  const background = createBackground(core.onError);
  const running = (): string[] => [...batches].flat().map(({ subjectId }) => subjectId);
  const freeSlots = (): number => concurrency - batches.size;
  let dueAt = -Infinity;
  let wake: (() => void) | undefined;

  function lookAt(time: number): void {
    if (time >= dueAt) return;
    dueAt = time;
    wake?.();
  }

  async function start(batch: ClaimedJob[]): Promise<void> {
    batches.add(batch);
    const startedAt = performance.now();
    const stopRenewing = repeat(clock, leaseOf(job) / 3, () =>
      background.add(
        renewJobs(
          core,
          job,
          batch.map(({ subjectId }) => subjectId),
        ),
      ),
    );
    await runBatch(core, job, batch).catch(core.onError);
    stopRenewing();
    // Resting as long as it worked keeps a stream of batches from starving requests.
    if (batchSize > 1) await setTimeout(Math.min(performance.now() - startedAt, longestRestMs));
    batches.delete(batch);
    lookAt(-Infinity);
  }

  /** With no free slot it waits for a batch to end. */
  async function look(): Promise<void> {
    if (freeSlots() === 0 || job.isOff?.(core)) return;
    await queueDeadlines(core, job);
    const claimed = await claimJobs(core, job, running(), freeSlots() * batchSize);
    while (claimed.length > 0) background.add(start(claimed.splice(0, batchSize)));
    if (freeSlots() > 0) lookAt((await nextJobTime(core, job, running()))?.getTime() ?? Infinity);
  }

  const stopListening = core.changes.listen(({ due }) =>
    lookAt(due === "all" ? -Infinity : (due[job.name] ?? Infinity)),
  );
  stopping.addEventListener("abort", () => wake?.());
  while (!stopping.aborted) {
    if (dueAt <= clock.now().getTime()) {
      dueAt = addSeconds(clock.now(), longestSleepSeconds).getTime();
      await look().catch((error: unknown) => {
        core.onError(error);
        lookAt(addSeconds(clock.now(), 1).getTime());
      });
      await setTimeout(1);
    } else {
      let cancel: (() => void) | undefined;
      await new Promise<void>((resolve) => {
        wake = resolve;
        cancel = clock.at(new Date(dueAt), resolve);
      });
      cancel?.();
    }
  }
  stopListening();
  await background.finish();
}
