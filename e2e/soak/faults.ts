import { setTimeout } from "node:timers/promises";
import { anyOf, eventually } from "./persist.ts";

/** A runner that meets an outage as it starts says so and ends, and is started again. Once online it must last. */
export function keepRunner(shop, url, ledger) {
  let runner;
  function start() {
    const own = shop.runner({
      home: runner?.home,
      args: ["--sandbox", "--slots", "2"],
      env: { CUEBOX_URL: url },
    });
    runner = own;
    void own.ended.then(async ({ stdout, stderr }) => {
      if (own.child.killed) return;
      if (stdout.includes("is online")) ledger.faults.push(`A runner gave up: ${stderr}`);
      await setTimeout(1000);
      if (runner === own && !own.child.killed) start();
    });
  }
  start();
  return {
    isOnline: () => runner.prints(/is online/),
    async kill() {
      const killed = runner;
      await killed.stop("SIGKILL");
      if (runner === killed) start();
    },
  };
}

export function faultsOf({ servers, lines, runners, postgres }) {
  return {
    async server() {
      const index = anyOf([...servers.keys()]);
      await servers[index].stop("SIGKILL");
      servers[index] = await servers[index].startAgain();
    },
    runner: () => anyOf(runners).kill(),
    stall() {
      const { forRunners, forCrowd } = anyOf(lines);
      forRunners.stall();
      // The runners must notice by themselves. Waiting out the crowd's time-outs would test only the soak.
      forCrowd.stall(2000);
    },
    ...(postgres && { database: postgres.crash }),
  };
}

/**
 * Each kind comes once before any comes again, so that a short run has them all. Each also waits until
 * `progress` has grown by one, or a slow machine would spend its time on nothing but restarts.
 */
export async function doHarm(faults, { everySeconds, progress, isOver }) {
  const done = {};
  let left = [];
  while (!isOver() || Object.keys(done).length < Object.keys(faults).length) {
    const before = progress();
    await setTimeout(everySeconds * 1000 * (0.5 + Math.random()));
    await eventually(() => progress() >= before + 1 || isOver());
    if (left.length === 0) left = Object.keys(faults);
    const kind = anyOf(left);
    left = left.filter((other) => other !== kind);
    await faults[kind]();
    done[kind] = (done[kind] ?? 0) + 1;
  }
  return done;
}
