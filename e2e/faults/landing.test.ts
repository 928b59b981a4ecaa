// The runner or the server is killed at each step of landing.
import { join } from "node:path";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { git } from "../command/repository.ts";
import { test } from "../runner/fixtures.ts";
import { openForge } from "../runner/forge.ts";
import { createGate, openWorkshop, processesIn, writeProgram } from "../runner/workshop.ts";
import { serve } from "../support/command.ts";

/** Has a landing stop at each step in turn. After the last, the base has moved and nobody has been told. */
async function gateEachStep(shop) {
  const gates = Array.from({ length: 5 }, () => createGate());
  const [setupCommand, checkCommand, ...hooks] = gates.map(({ path }) => path);
  await shop.configure({ setupCommand, checkCommand });
  const paths = [
    join(shop.checkout, ".git/hooks/pre-push"),
    join(shop.remote, "hooks/pre-receive"),
    join(shop.remote, "hooks/post-receive"),
  ];
  paths.forEach((path, index) => writeProgram(path, hooks[index]));
  return gates;
}

test.for(["runner", "server"])(
  "work lands once, though the %s is killed at each step",
  async (victim, { server: shared, expect, onTestFinished }) => {
    let server = victim === "server" ? await serve() : shared;
    const shop = await openWorkshop(server.api, { landing: "MERGE" });
    onTestFinished(() => Promise.all([shop.close(), server === shared || server.stop()]));
    const ticket = await shop.ticket(["write work.md | Work"]);
    const options = { home: scratchDirectory() };
    let runner = shop.runner(options);
    await ticket.landingIs("READY");
    const gates = await gateEachStep(shop);

    await shop.land(ticket);
    for (const [index, gate] of gates.entries()) {
      await expect.poll(gate.isReached, { timeout: 90_000 }).toBe(true);
      expect(shop.merged()).toEqual(gate === gates.at(-1) ? [ticket.key] : []);
      if (victim === "server") {
        // The runner next needs it for the check's log, for leave to push, and for its report.
        const isNeeded = index % 2 === 0;
        if (isNeeded) await server.stop("SIGKILL");
        gate.open();
        if (isNeeded) server = await server.startAgain();
        continue;
      }
      await runner.stop("SIGKILL");
      await expect
        .poll(() => processesIn(options.home).concat(processesIn(shop.remote)))
        .toEqual([]);
      gate.open();
      runner = shop.runner(options);
      if (index !== 2) continue;
      expect((await ticket.question()).prompt).toContain("has not landed. It has failed 3 times.");
      await ticket.answer("Retry");
    }

    await ticket.landingIs("LANDED");
    expect(shop.merged()).toEqual([ticket.key]);
    expect(git(shop.remote, "show", "main:work.md")).toBe("Work\n");
  },
);

test("a pull request is opened once, though the runner is killed after the push and after opening it", async ({
  shop,
  expect,
  onTestFinished,
}) => {
  const { github, env } = await openForge(shop, onTestFinished);
  const ticket = await shop.ticket(["write work.md | Work"]);
  const options = { env, home: scratchDirectory() };
  let runner = shop.runner(options);
  const restart = async () => {
    await runner.stop("SIGKILL");
    runner = shop.runner(options);
    return true;
  };
  await ticket.landingIs("READY");
  // The merge then has a commit of its own, which differs in each try.
  shop.push({ "other.md": "Other" });
  const gate = createGate(join(shop.remote, "hooks/post-receive"));
  github.dropsAnswer = async ({ method }) => method === "POST" && restart();

  await shop.land(ticket);
  await expect.poll(gate.isReached).toBe(true);
  await restart();
  gate.open();
  const { landing, runs } = await ticket.landingIs("PULL_REQUEST");
  expect(runs.map(({ state }) => state)).toEqual(["FINISHED", "LOST", "LOST", "FINISHED"]);
  expect(github.pulls).toMatchObject([{ html_url: landing.url }]);
  expect(github.calls.filter(({ method }) => method === "POST")).toHaveLength(1);
});
