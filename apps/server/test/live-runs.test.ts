import { newRunner } from "./support/runner.ts";
import { expect, longTest, times } from "./support/test.ts";

longTest("of 50 live runs, only what has changed is pushed", async ({ shop }) => {
  const tickets = await Promise.all(times(50, () => shop.newTicket()));
  await shop.api.mutate("ticketsMove", { tickets, state: "READY" });
  const { id: runner, api } = await newRunner(shop, { slots: 50 });
  const ids = [];
  while (ids.length < 50)
    ids.push((await api.mutate("runClaim", { runner }, "{ run { id } }")).run.id);
  const live = shop.api.subscribe(
    `subscription { liveRuns(project: "${shop.key}") { isWhole ended changed { id activity tokensUsed } } }`,
  );
  const night = shop.api.subscribe(
    `subscription { tonight(project: "${shop.key}") { obstacles { kind problem } tickets { key outlook cause reason } } }`,
  );
  expect((await live.until(({ isWhole }) => isWhole)).changed.map(({ id }) => id)).toEqual(ids);
  await night.until(() => true);

  const entries = [{ number: 1, kind: "REPLY", text: `${"x".repeat(5000)} the end` }];
  await api.mutate("runLog", { run: ids[7], entries }, "");
  await live.until(({ isWhole }) => !isWhole);
  await api.mutate("runLog", { run: ids[7], entries }, "");
  await api.mutate("runRenew", { run: ids[8] }, "");
  await api.mutate("runMeter", { run: ids[9], turns: 1, tokens: 40 }, "");
  await live.until(({ changed }) => changed[0]?.id === ids[9]);
  await shop.configure({ paused: true });
  await night.until(({ obstacles }) => obstacles.some(({ kind }) => kind === "PAUSED"));
  expect(night.seen).toHaveLength(2);
  await api.mutate("runEnd", { run: ids[3] });
  await live.until(({ ended }) => ended.length > 0);
  for (const one of [live, night]) one.close();

  const activity = expect.stringMatching(/^…x{152} the end$/);
  expect(live.seen.slice(1)).toEqual([
    { isWhole: false, ended: [], changed: [{ id: ids[7], activity, tokensUsed: 0 }] },
    { isWhole: false, ended: [], changed: [{ id: ids[9], activity: null, tokensUsed: 40 }] },
    { isWhole: false, ended: [ids[3]], changed: [] },
  ]);
});
