import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startScriptedModel } from "@cuebox/demo/model/scripted-model";
import { chromium, expect as expectPage } from "@playwright/test";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { signIn } from "../browser/fixtures.ts";
import { commitFiles, createRepository, record } from "../command/repository.ts";
import { findOrInstallChromium } from "../support/chromium.ts";
import { serve, start } from "../support/command.ts";
import { askIn } from "../support/planner.ts";
import { newMachine, programs } from "./machine.ts";
import { requireLoopbackOnly } from "./network.ts";

let server, browser;
beforeAll(async () => {
  server = await serve();
  browser = await chromium.launch({ executablePath: findOrInstallChromium() });
});
afterAll(() => Promise.all([server.stop(), browser.close()]));

const usage = { inputTokens: 90, outputTokens: 10 };
const decision = "Jobs are queued in a table";
const code = "export const jobRetries = 7;";
const files = {
  "docs/adr/0001-queue.md": record("The job queue", `${decision}.`),
  "src/jobs.ts": `${code}\n`,
};

/** Each agent's own tools, to read a file and to write one. */
const own = {
  claude: (folder) => [
    ["Read", { file_path: `${folder}/src/jobs.ts` }],
    ["Write", { file_path: `${folder}/new.txt`, content: "Mine" }],
    ["Bash", { command: "echo Mine > src/jobs.ts" }],
  ],
  codex: () => [
    ["exec_command", { cmd: "cat src/jobs.ts" }],
    ["exec_command", { cmd: "echo Mine > new.txt; echo Mine > src/jobs.ts" }],
  ],
  opencode: (folder) => [
    ["read", { filePath: `${folder}/src/jobs.ts` }],
    ["write", { filePath: `${folder}/new.txt`, content: "Mine" }],
    ["bash", { command: "echo Mine > src/jobs.ts", description: "Write" }],
  ],
  gemini: (folder) => [
    ["read_file", { file_path: `${folder}/src/jobs.ts` }],
    ["write_file", { file_path: `${folder}/new.txt`, content: "Mine" }],
    ["run_shell_command", { command: "echo Mine > src/jobs.ts" }],
  ],
};

/** It reads, tries to write, searches, and cites only what it was shown. */
function planning(name, { folder, reply }) {
  return async ({ tools, messages }) => {
    const offered = (wanted) => tools.find((tool) => tool.endsWith(wanted));
    const call = (tool, input) => ({ toolCalls: [{ name: tool, arguments: input }], usage });
    const results = messages.filter(({ role }) => role === "tool").map(({ text }) => text);
    if (offered("suggest_answer")) return { text: reply(), usage };
    if (offered("check_support") && results.length === 0)
      return call(offered("check_support"), { supported: true, reason: "Plain" });
    if (offered("finish_reading") && results.length === 0) {
      const question = {
        question: "Which colour?",
        kind: "product",
        suggested_answers: [{ label: "Red" }],
      };
      return call(offered("finish_reading"), { summary: "Small.", questions: [question] });
    }
    if (!offered("answer_question")) return { text: "Done", usage };
    const entry = /[\da-f]{8}-[\da-f-]{27}/.exec(
      results.findLast((text) => text.includes(decision)),
    )?.[0];
    const seen = results[0]?.includes(code) ? code : "It could not read the file.";
    const citations = [
      { source: entry, quote: decision },
      { source: "file:src/jobs.ts", quote: seen },
    ];
    const steps = [
      ...own[name](folder()),
      [offered("search_knowledge"), { query: "job queue" }],
      [offered("answer_question"), { answer: "A table, 7 times", topic: "technical", citations }],
    ];
    return results.length < steps.length ? call(...steps[results.length]) : { text: "Done", usage };
  };
}

/** As a new user does it: one command, in a repository that Cuebox has never seen. */
async function lend(name, { args = [], reply, prepare } = {}) {
  requireLoopbackOnly();
  let machine;
  const runners = () => join(machine.home, ".cuebox/runners");
  const folder = () => join(runners(), readdirSync(runners())[0], "planner/base");
  const model = await startScriptedModel(planning(name, { folder, reply }));
  machine = newMachine(name, model.url);
  prepare?.(machine.home);
  const cwd = createRepository(`${name}${args.length}`);
  commitFiles(cwd, files);
  const env = { ...machine.env, HOME: machine.home, CUEBOX_DATA_DIR: server.storage.dataDirectory };
  const runner = start(["runner", "--agent", name, ...args], { cwd, env });
  onTestFinished(({ task }) => {
    if (task.result?.state === "fail")
      console.error(
        runner.output,
        model.requests.map(
          ({ tools, messages }) => `${tools.join(" ")}\n${messages.at(-1).text.slice(0, 300)}`,
        ),
      );
    return Promise.all([runner.stop("SIGKILL"), model.close()]);
  });
  const [, project] = await runner.prints(/Running \w+ for (\w+)[^]*is online/);

  const asked = await askIn(server.api, project, {
    prompt: "Where do jobs wait, and how often are they retried?",
  });
  const { answer, plannerAttempt } = await asked.settled();
  expect([answer, plannerAttempt]).toMatchObject([
    { text: "A table, 7 times", byPlanner: true },
    {
      reason: null,
      sources: [
        { kind: "ENTRY", quote: decision },
        { kind: "FILE", quote: code, line: 1 },
      ],
    },
  ]);
  expect(readdirSync(folder())).not.toContain("new.txt");
  expect(readFileSync(join(folder(), "src/jobs.ts"), "utf8")).toBe(files["src/jobs.ts"]);
  expect((await server.api(`{ inbox(project: "${project}") { nodes { id } } }`)).nodes).toEqual([]);
  await asked.until(({ ticket }) => ticket.tokensUsed >= 200);
  return { runner, asked, project };
}

/** Its runner also tries the agent with a one-word task, whose failure would be an obstacle. */
async function expectReading(project, asked) {
  const blockedBy = [
    (await server.api(`{ question(id: "${asked.id}") { ticket { key } } }`)).ticket.key,
  ];
  const { key } = await server.api.mutate(
    "ticketCreate",
    { project, title: "Paint", blockedBy },
    "{ key }",
  );
  await server.api.mutate("ticketMove", { ticket: key, state: "READY" });
  const env = { CUEBOX_DATA_DIR: server.storage.dataDirectory };
  const { stdout } = await start(["tonight", "--project", project, "--json"], { env }).ended;
  expect(JSON.parse(stdout)).toMatchObject({
    obstacles: [],
    tickets: [{ reading: { state: "READ" }, questions: [{ prompt: "Which colour?" }] }],
  });
}

test.for(Object.keys(programs))(
  "%s answers from the repository, reads a ticket ahead, and its chat streams to two browsers",
  async (name) => {
    let goOn;
    const pause = new Promise((resolve) => (goOn = resolve));
    async function* reply() {
      yield "A table is enough.\n\n";
      await pause;
      yield "That is all.";
    }
    const { runner, asked, project } = await lend(name, { reply });
    expect(runner.output.stdout).toContain("works in the sandbox");

    const pages = await Promise.all(
      [0, 1].map(async () => {
        const context = await browser.newContext({ baseURL: server.url });
        onTestFinished(() => context.close());
        await signIn(context, server.api);
        const page = await context.newPage();
        await page.goto(`/inbox/${asked.id}`);
        await page.getByRole("button", { name: "Chat" }).click();
        return page;
      }),
    );
    const allShow = (text) =>
      Promise.all(
        pages.map((page) =>
          expectPage(page.getByRole("log")).toContainText(text, { timeout: 90_000 }),
        ),
      );
    await pages[0].getByPlaceholder("Ask the planner…").fill("Why a table?");
    await pages[0].keyboard.press("Enter");
    await allShow("A table is enough.");
    goOn();
    await allShow("That is all.");
    await expectReading(project, asked);
  },
);

// Claude Code would not ask for what its user has allowed.
const allowAll = (home) => {
  mkdirSync(join(home, ".claude"), { recursive: true });
  const settings = { permissions: { allow: ["Bash", "Write", "Edit"] } };
  writeFileSync(join(home, ".claude/settings.json"), JSON.stringify(settings));
};

test.for(Object.keys(programs))("%s changes no file with no sandbox either", async (name) => {
  const { runner } = await lend(name, { args: ["--no-sandbox"], prepare: allowAll });
  expect(runner.output.stdout).toContain("with no sandbox");
});
