import { connectAgent, overHttp } from "@cuebox/testing/agent";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { expect, onTestFinished, test, vi } from "vitest";
import { run, serve } from "../support/command.ts";
import { apiKey, calls, hangs, startModel } from "../support/planner.ts";
import { createProject } from "../support/project.ts";

test.for([
  [{ CUEBOX_PLANNER_MODEL: apiKey }, "must be anthropic/MODEL"],
  [{ CUEBOX_PLANNER_MODEL: "openai/any" }, "CUEBOX_PLANNER_API_KEY must be set"],
  [{ CUEBOX_PLANNER_MODEL: "compatible/any", CUEBOX_PLANNER_BASE_URL: apiKey }, "an address"],
])("a wrong planner setting is named, and its value is not repeated", async ([env, words]) => {
  const { code, stderr } = await run(["serve", "--data-dir", scratchDirectory()], { env });
  expect([code, stderr]).toEqual([1, expect.stringContaining(words)]);
  expect(stderr).not.toContain(apiKey);
});

test("a server killed mid-attempt hands the question to a human, and never shows the key", async () => {
  const model = await startModel(hangs);
  onTestFinished(model.close);
  const first = await serve({ env: model.env });
  const { project, ticket, token } = await createProject(first.api);
  const agent = await connectAgent(overHttp(first.url, token), ticket);
  const { id } = await agent.ask("Which logger do we use?");
  await vi.waitUntil(() => model.requests.length > 0, { timeout: 30_000 });
  await first.stop("SIGKILL");

  const second = await first.startAgain();
  const live = second.api.subscribe(
    `subscription { question(id: "${id}") { status route plannerAttempt { reason } } }`,
  );
  expect(await live.until(({ route }) => route === "HUMAN")).toMatchObject({
    status: "OPEN",
    plannerAttempt: { reason: expect.stringContaining("The server stopped") },
  });
  live.close();

  model.script = async () => ({ status: 401, body: { error: { message: `Bad key ${apiKey}` } } });
  const check = await second.api.mutate("plannerCheck", { project }, "{ works message }");
  expect(check).toEqual({ works: false, message: expect.stringContaining("401") });
  expect(JSON.stringify([check, first.output, await second.stop()])).not.toContain(apiKey);
});

test("planner eval scores a model that escalates everything below full marks", async () => {
  const model = await startModel(async ({ tools }) =>
    tools.includes("confirm_ready")
      ? calls("confirm_ready", {})
      : calls("escalate", { reason: "I cannot tell." }),
  );
  onTestFinished(model.close);
  const { code, stdout } = await run(["planner", "eval"], { env: model.env });
  expect(code).toBe(0);
  expect(stdout).toMatch(/Should answer: 0 of [1-9]/);
  expect(stdout).toMatch(/repository's documents: 0 of [1-9]/);
  expect(stdout).toMatch(/Should escalate: ([1-9]\d*) of \1\n/);
});

test("planner eval puts every case to a coding agent, and gives no marks for saying nothing", async () => {
  const { code, stdout } = await run(["planner", "eval", "--agent", "scripted"]);
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/from its code: 0 of [1-9][^]*Score: 0 of \d+, for [1-9]/),
  ]);
});
