import { randomUUID } from "node:crypto";
import { theServer, transact } from "@cuebox/core/base/write";
import { runWorker } from "@cuebox/core/jobs/worker";
import { onTestFinished } from "vitest";
import { expect, test as base, times } from "./support/test.ts";

const test = base.extend({
  /** A kind of job of the test's own, on the real queue. */
  async queue({ server: { core } }, use) {
    const name = randomUUID();
    const errors = [];
    await use({
      errors,
      rows: () => core.database.client.job.findMany({ where: { name } }),
      add: (...ids) =>
        transact(core, theServer, async (write) => ids.forEach((id) => write.enqueue(name, id))),
      leaveBehind: (subjectId, leaseUntil) =>
        core.database.client.job.create({ data: { name, subjectId, leaseUntil, attempts: 1 } }),
      startWorker(job) {
        const stopping = new AbortController();
        const own = { ...core, stopping: stopping.signal, onError: (error) => errors.push(error) };
        const working = runWorker(own, { name, ...job });
        onTestFinished(() => {
          stopping.abort();
          return working;
        });
      },
    });
  },
});

test("two workers run each job once between them", async ({ queue }) => {
  const ids = times(120, () => randomUUID());
  const done = [];
  const job = { batchSize: 7, run: async (_core, batch) => void done.push(...batch) };
  queue.startWorker(job);
  queue.startWorker(job);

  await queue.add(...ids);

  await expect.poll(queue.rows).toEqual([]);
  expect(done).toHaveLength(ids.length);
  expect(new Set(done)).toEqual(new Set(ids));
});

test("a subject that fails holds up no other, and is tried again after a longer wait each time", async ({
  queue,
  clock,
}) => {
  const [bad, good] = [randomUUID(), randomUUID()];
  const done = [];
  await queue.add(bad, good);
  queue.startWorker({
    async run(_core, batch) {
      if (batch.includes(bad) && queue.errors.length < 2) throw new Error("Not yet");
      done.push(...batch);
    },
  });

  for (const seconds of [1, 2]) {
    const runAt = new Date(clock.now().getTime() + seconds * 1000);
    await expect.poll(queue.rows).toMatchObject([{ subjectId: bad, runAt }]);
    expect(done).toEqual([good]);
    clock.advance(seconds);
  }

  await expect.poll(queue.rows).toEqual([]);
  expect(done).toEqual([good, bad]);
});

test("a job that is queued while it runs is run again", async ({ queue }) => {
  const id = randomUUID();
  let runs = 0;
  queue.startWorker({ run: async () => (++runs === 1 ? queue.add(id) : undefined) });

  await queue.add(id);

  await expect.poll(queue.rows).toEqual([]);
  expect(runs).toBe(2);
});

test.for(["run", "giveUp"])(
  "what a crash left goes to `%s` once its lease has run out",
  async (step, { queue, clock }) => {
    const steps = [];
    await queue.leaveBehind(randomUUID(), new Date(clock.now().getTime() + 13_001));
    queue.startWorker({
      run: async () => void steps.push("run"),
      [step]: async () => void steps.push(step),
    });
    await clock.hasTimerIn(13.001);
    expect(steps).toEqual([]);

    clock.advance(14);

    await expect.poll(queue.rows).toEqual([]);
    expect(steps).toEqual([step]);
  },
);

test("a released answer's decision is indexed by a job, with nobody searching", async ({
  server,
  shop,
  agent,
  clock,
}) => {
  const { answer } = await shop.answer(await agent.ask("Which port?"), "8080");
  const indexed = () =>
    server.core.database.client.searchText.count({ where: { id: answer.decision.id } });
  expect(await indexed()).toBe(0);

  clock.advance(1);

  await expect.poll(indexed).toBe(1);
});
