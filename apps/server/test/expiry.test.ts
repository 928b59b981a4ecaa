import { openDock } from "./support/landing.ts";
import { startTestServer } from "./support/server.ts";
import { createTenant } from "./support/tenant.ts";
import { entry, expect, test } from "./support/test.ts";

const days = (count) => count * 86_400;

test("logs, diffs, agents and tokens of finished work go after 90 days, and its answers stay", async ({
  onTestFinished,
}) => {
  const server = await startTestServer();
  onTestFinished(server.close);
  const shop = await createTenant(server);
  const dock = await openDock(shop, { landing: "OFF" });
  const log = ({ run }) =>
    dock.runner.api.mutate(
      "runLog",
      { run: run.id, entries: [{ number: 0, kind: "REPLY", text: "Hello" }] },
      "",
    );
  const silent = await dock.finished({ during: log });
  const asking = await dock.finished({
    async during(run) {
      const { questions } = await run.agent.call("record_open_questions", {
        questions: [entry("Which port?")],
      });
      await shop.answer(questions[0], "443");
      await run.step();
    },
  });
  server.clock.advance(days(60));
  const recent = await dock.finished({ during: log });
  const read = (key) => shop.read("{ diff { patch } runs { entries { text } } }", key);
  const whole = { diff: { patch: "+work" }, runs: [{ entries: [{ text: "Hello" }] }] };
  expect(await read(silent)).toEqual(whole);

  server.clock.advance(days(31));

  await expect
    .poll(() => shop.database.credential.count({ where: { kind: "RUN" } }), { timeout: 20_000 })
    .toBe(2);
  expect([await read(silent), await read(recent)]).toEqual([
    { diff: { patch: "" }, runs: [{ entries: [] }] },
    whole,
  ]);
  expect((await shop.read("{ questions { answer { text receipt } } }", asking)).questions).toEqual([
    { answer: { text: "443", receipt: "DELIVERED" } },
  ]);
  await shop.move("IN_REVIEW", silent);
  await dock.answer(silent, "Request changes: once more");
  expect((await dock.work("again")).opening.message).toContain("once more");
  expect(server.faults).toEqual([]);
});
