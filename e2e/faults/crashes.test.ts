// Each party is killed, or cut off, in each phase of a run.
import { join } from "node:path";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { test } from "../runner/fixtures.ts";
import { startLine } from "../runner/line.ts";
import { createGate, openWorkshop, processesIn } from "../runner/workshop.ts";
import { serve } from "../support/command.ts";

const phases = ["running", "holding", "parking", "resuming"];
// By the time its work is pushed, the agent has ended.
const cases = ["agent", "runner", "server", "connection"]
  .flatMap((victim) => phases.map((phase) => [victim, phase]))
  .filter(([victim, phase]) => victim !== "agent" || phase !== "parking");

test.for(cases)(
  "the %s dies while %s",
  async ([victim, phase], { server: shared, expect, onTestFinished }) => {
    let server = victim === "server" ? await serve() : shared;
    const line = await startLine(server.port);
    const parks = phase === "parking" || phase === "resuming";
    const shop = await openWorkshop(server.api, { answerWindowSeconds: parks ? 1 : 900 });
    onTestFinished(() =>
      Promise.all([shop.close(), server === shared || server.stop(), line.close()]),
    );
    const gate = createGate(
      phase === "parking" ? join(shop.remote, "hooks/pre-receive") : undefined,
    );
    const gateIn = (wanted) => (phase === wanted ? [`run ${gate.path}`] : []);
    const steps = [
      "write work.md | Begun",
      ...gateIn("running"),
      "ask Which port?",
      ...gateIn("resuming"),
      "recall heard.md",
    ];
    const ticket = await shop.ticket(steps);
    const options = {
      home: scratchDirectory(),
      args: ["--allow-all"],
      env: { CUEBOX_URL: line.url },
    };
    const runner = shop.runner(options);
    if (phase === "resuming") await ticket.runIs("PARKED").then(() => ticket.answer("Eighty"));
    if (phase === "holding") await ticket.runIs("HELD");
    else await expect.poll(gate.isReached, { timeout: 90_000 }).toBe(true);

    if (victim === "agent") {
      const agent = processesIn(options.home).find(({ command }) =>
        command.includes("scripted-agent"),
      );
      process.kill(agent.pid, "SIGKILL");
    }
    if (victim === "runner") await runner.stop("SIGKILL").then(() => shop.runner(options));
    if (victim === "server") server = await server.stop("SIGKILL").then(server.startAgain);
    if (victim === "connection") line.cut();
    gate.open();
    if (phase !== "resuming") await ticket.answer("Eighty");

    const { runs, questions } = await ticket.reaches("DONE");
    expect(questions).toMatchObject([{ answer: { receipt: "DELIVERED" } }]);
    expect(ticket.pushed("heard.md").match(/Answer: Eighty/g)).toHaveLength(1);
    expect(ticket.pushed("work.md")).toContain("Begun");
    expect(runs.filter(({ state }) => state === "FINISHED")).toHaveLength(1);
    const endsRun = victim === "agent" || victim === "runner";
    expect(runs.length).toBeLessThanOrEqual(1 + Number(parks) + Number(endsRun));
    await expect.poll(() => processesIn(options.home)).toEqual([]);
  },
);
