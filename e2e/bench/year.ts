import { setTimeout } from "node:timers/promises";
// A year of nights on a clock that is moved, with the server in this process. The runner is played step by step.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { openDock } from "../../apps/server/test/support/landing.ts";
import { startTestServer } from "../../apps/server/test/support/server.ts";
import { createTenant } from "../../apps/server/test/support/tenant.ts";
import { report } from "./measure.ts";
import { randomPrompt, sentence } from "./seed.ts";

const passing = ["RunEntry", "TicketDiff", "Transcript", "Job", "Request"];

function heapMegabytes() {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return process.memoryUsage().heapUsed / 1e6;
}

/** The bytes of rows, since files keep their freed space for reuse. */
async function megabytesByTable(database) {
  const tables = await database.$queryRaw`SELECT relname::text AS name FROM pg_stat_user_tables`;
  const sizes = {};
  for (const { name } of tables) {
    const sum = `SELECT COALESCE(sum(length(t::text)), 0)::float8 AS bytes FROM "${name}" t`;
    sizes[name] = (await database.$queryRawUnsafe(sum))[0].bytes / 1e6;
  }
  return sizes;
}

async function playNight(shop, dock) {
  const entries = Array.from({ length: 100 }, (_, number) => ({
    number,
    kind: "TOOL",
    text: sentence(30),
  }));
  dock.diff.patch = sentence(3000);
  await dock
    .finished({
      async during({ run, agent, step }) {
        await dock.runner.api.mutate("runLog", { run: run.id, entries }, "");
        await shop.answer(await agent.ask(randomPrompt()), sentence(8));
        await step();
      },
    })
    .then(() => shop.clock.advance(86_400));
}

export async function year() {
  const server = await startTestServer();
  const shop = await createTenant(server);
  const dock = await openDock(shop, { landing: "OFF" });
  const marks = [];
  for (let night = 1; night <= 365; night++) {
    await playNight(shop, dock);
    if (night !== 120 && night !== 365) continue;
    await setTimeout(3000);
    marks.push({ heap: heapMegabytes(), sizes: await megabytesByTable(shop.database) });
  }
  await server.close();

  const [spring, winter] = marks;
  const sum = ({ sizes }) => passing.reduce((all, name) => all + sizes[name], 0);
  const growing = Object.keys(winter.sizes)
    .map((name) => [name, (winter.sizes[name] - spring.sizes[name]) / 0.245])
    .toSorted((a, b) => b[1] - a[1])
    .slice(0, 8);
  report(
    "The heap after 365 nights, against 120",
    winter.heap / spring.heap,
    1.1,
    "x",
    `${winter.heap.toFixed(0)} MB`,
  );
  report(
    "Logs, diffs and jobs on disk, likewise",
    sum(winter) / sum(spring),
    1.1,
    "x",
    `${sum(winter).toFixed(1)} MB`,
  );
  console.log(
    `     KB that stay for each night: ${growing.map(([name, size]) => `${name} ${size.toFixed(1)}`).join(", ")}`,
  );
}
