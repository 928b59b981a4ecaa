import { startPostgres } from "@cuebox/testing/postgres";
import { postgresStorage } from "@cuebox/testing/storage";
import { expect, onTestFinished, test } from "vitest";
import { startLine } from "../runner/line.ts";
import { createGate, openWorkshop } from "../runner/workshop.ts";
import { serve } from "../support/command.ts";

const patiently = (read) => expect.poll(read, { timeout: 60_000 });

// A call that the server fails eight times in a row is given up.
const tooMany = 9;

test("a runner outlasts many faults of the database, and a long outage in a run", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const storage = await postgresStorage(postgres.url);
  const server = await serve({ storage });
  onTestFinished(() => server.stop("SIGKILL"));
  const line = await startLine(server.port);
  onTestFinished(line.close);
  const shop = await openWorkshop(server.api);
  onTestFinished(shop.close);
  const runner = shop.runner({ args: ["--allow-all"], env: { CUEBOX_URL: line.url } });
  await runner.prints(/is online/);

  const database = new URL(storage.databaseUrl).pathname.slice(1);
  for (let count = 1; count <= tooMany; count++) {
    await postgres.run(`ALTER TABLE "Rest" RENAME TO "Gone"`, database);
    await shop.configure({ name: `Name ${count}` });
    await runner.prints(new RegExp(`(?:is away[^]*?){${count}}`));
    await postgres.run(`ALTER TABLE "Gone" RENAME TO "Rest"`, database);
    await runner.prints(new RegExp(`(?:is back[^]*?){${count}}`));
  }

  const gate = createGate();
  const ticket = await shop.ticket([`run ${gate.path}`, "overwrite work.md | Done"]);
  await patiently(gate.isReached).toBe(true);
  const countLogs = () => line.sent().split("runLog").length;
  await postgres.crash(async () => {
    const before = countLogs();
    gate.open();
    await patiently(() => countLogs() - before).toBeGreaterThan(tooMany);
  });

  await runner.prints(/implement finished/);
  expect(ticket.pushed("work.md")).toBe("Done");
  expect(await ticket.log()).toContain(`Ran ${gate.path}`);
}, 180_000);
