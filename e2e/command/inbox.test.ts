import { connectAgent, overHttp } from "@cuebox/testing/agent";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ownerToken, run, serve } from "../support/command.ts";
import { createProject } from "../support/project.ts";
import { standInRunner } from "../support/stand-in-runner.ts";

let server;
beforeAll(async () => (server = await serve()));
afterAll(() => server.stop());

const cuebox = (...args) =>
  run(args, { env: { CUEBOX_URL: server.url, CUEBOX_TOKEN: ownerToken } });
const failure = (words) => ({ code: 1, stdout: "", stderr: expect.stringContaining(words) });

async function newAgent() {
  const { project, ticket, token } = await createProject(server.api);
  return { project, ticket, agent: await connectAgent(overHttp(server.url, token), ticket) };
}

test("questions are listed and answered from the terminal, with no control code let through", async () => {
  const { project, ticket, agent } = await newAgent();
  const prompt = "Keep \u001B]0;title\u0007\u001B[31mthe\u009B0m rows?";
  const picked = await agent.ask(prompt, { suggested_answers: ["Keep", "Drop"] });
  const accepted = await agent.ask("Sort?", { blocking: false, recommended_answer: "By name" });
  const [plain, json] = await Promise.all([
    cuebox("inbox", "--project", project),
    cuebox("inbox", "--project", project, "--json", "--limit", "1"),
  ]);
  expect(plain.stdout).toContain(`${ticket}/Q1  Import products (blocking)\n    Keep the rows?`);
  expect(plain.stdout).toContain("2. Drop");
  expect(JSON.parse(json.stdout)).toMatchObject({ hasMore: true, questions: [{ prompt }] });
  expect(plain.stdout + json.stdout).not.toMatch(/[^\P{Cc}\n]/u);

  const [, byId] = await Promise.all([
    cuebox("answer", `${ticket}/q1`, "--pick", "2", "but", "log them"),
    cuebox("answer", accepted.id, "--accept", "--json"),
  ]);
  expect(await agent.answerTo(picked)).toBe("Drop\nbut log them");
  expect(JSON.parse(byId.stdout).answer.text).toBe("By name");
  expect(await cuebox("answer", picked.id, "No")).toMatchObject(failure("already answered"));
});

test("a bad answer is refused, and so is the data directory's credential away from a terminal", async () => {
  const { ticket, agent } = await newAgent();
  const { id } = await agent.ask("Which?", { suggested_answers: ["This"] });
  expect(
    await Promise.all([
      cuebox("answer", `${ticket}/Q9`, "Yes"),
      cuebox("answer", id, "--pick", "2"),
      cuebox("answer", id, "1"),
      cuebox("answer", id, "Yes", "--revision", "7"),
      run(["answer", id, "Yes", "--data-dir", server.storage.dataDirectory]),
    ]),
  ).toMatchObject(
    ["no question", "no suggestion 2", "use --pick 1", "changed", "at a terminal"].map(failure),
  );
  expect(await server.api(`{ question(id: "${id}") { status } }`)).toEqual({ status: "OPEN" });
});

test("a permission's command is listed once and whole, with nothing hidden in a control code", async () => {
  const { project } = await createProject(server.api);
  const runner = await standInRunner(server.api, project);
  const command = "make \u001B]0;; rm x\u0007\nls";
  await runner.ask("Build", command, { details: JSON.stringify({ command }) });
  const { stdout } = await cuebox("inbox", "--project", project).finally(runner.close);
  expect(stdout).toContain("do this?\n        make \uFFFD]0;; rm x\uFFFD\n        ls\n");
  expect(stdout.match(/make/g)).toHaveLength(1);
});

test("tickets are added, made ready and counted from the terminal", async () => {
  const { project, ticket } = await createProject(server.api);
  const flags = ["--project", project, "--priority", "High", "--blocked-by", ticket, "--json"];
  const added = JSON.parse((await cuebox("ticket", "add", "Fix", "it", ...flags)).stdout).ticket;
  expect(added).toMatchObject({ title: "Fix it", priority: "HIGH", state: "BACKLOG" });
  await server.api.mutate("ticketMove", { ticket, state: "PAUSED" });
  const [refused, ready] = await Promise.all([
    cuebox("ticket", "ready", ticket),
    cuebox("ticket", "ready", added.key.toLowerCase()),
  ]);
  expect(refused).toMatchObject(failure("not in the backlog"));
  expect(ready.stdout).toBe(`${added.key} is ready. ${added.key} waits for ${ticket}.\n`);
  const status = JSON.parse((await cuebox("status", "--project", project, "--json")).stdout);
  expect(status).toMatchObject({ tickets: { READY: 1, PAUSED: 1 }, runners: [] });
});
