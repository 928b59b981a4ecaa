import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { startScriptedModel } from "@cuebox/demo/model/scripted-model";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { connectIn } from "../command/repository.ts";
import { openWorkshop, processesIn } from "../runner/workshop.ts";
import { serve } from "../support/command.ts";
import { newMachine, programs } from "./machine.ts";
import { requireLoopbackOnly } from "./network.ts";

let server;
beforeAll(async () => (server = await serve()));
afterAll(() => server.stop());

/** Asks twice, and then reports. Only its own earlier words tell it how far it is. */
function scriptWith(secret) {
  return async ({ tools, messages }) => {
    const offered = (name) => tools.find((tool) => tool.endsWith(name));
    const usage = { inputTokens: 90, outputTokens: 10 };
    const call = (name, input) => ({
      toolCalls: [{ name: offered(name), arguments: input }],
      usage,
    });
    if (!offered("raise_question")) return { text: "No tools" };
    const turns = messages.filter(
      ({ role, text }) => role === "assistant" && text.includes(secret),
    ).length;
    const results = messages.filter(({ role }) => role === "tool").length;
    if (results > turns) return { text: `I keep ${secret} in mind.`, usage };
    if (turns === 2) return call("submit_stage_report", { outcome: "done", summary: "Done" });
    if (turns === 0 && tools.includes("AskUserQuestion")) {
      const options = ["80", "443"].map((label) => ({ label, description: label }));
      return call("AskUserQuestion", {
        questions: [{ question: "Which port?", header: "Port", multiSelect: false, options }],
      });
    }
    return call("raise_question", { question: turns === 0 ? "Which port?" : "Who may sign in?" });
  };
}

const ways = Object.keys(programs).flatMap((name) => [
  [name, "KNOWN_AGENTS"],
  [name, "OFF"],
]);

test.for(ways)(
  "%s holds, parks and resumes elsewhere, with the sandbox on for %s",
  async ([name, sandbox]) => {
    requireLoopbackOnly();
    const secret = randomUUID();
    const model = await startScriptedModel(scriptWith(secret));
    const shop = await openWorkshop(server.api, { sandbox });
    onTestFinished(() => Promise.all([shop.close(), model.close()]));
    const ticket = await shop.ticket([]);
    const first = newMachine(name, model.url);
    // The bridge and the hook that this installs cover the runner's workspaces too.
    await connectIn(first.home, [name, "--project", shop.project], { server, home: first.home });
    async function ran(state) {
      const { runs, questions } = await ticket.until(
        (now) =>
          [state, "FAILED"].includes(now.runs[0]?.state) ||
          now.questions.some(({ purpose }) => purpose),
      );
      const log = `${JSON.stringify([runs, questions])}\n${await ticket.log()}`;
      expect([runs[0].state, questions.filter(({ purpose }) => purpose)], log).toEqual([state, []]);
      return runs;
    }

    const runner = shop.runner({ ...first, args: ["--no-planner"] });
    await runner.prints(sandbox === "OFF" ? /with no sandbox/ : /works in the sandbox/);
    await ran("HELD");
    await shop.configure({ answerWindowSeconds: 1 });
    await ticket.answer("Eighty");
    expect(await ran("PARKED")).toHaveLength(1);
    await runner.stop();
    expect(processesIn(first.home)).toEqual([]);
    rmSync(first.home, { recursive: true });
    await ticket.answer("Members only");
    const before = model.requests.length;
    shop.runner(newMachine(name, model.url));

    expect(await ran("FINISHED"), await ticket.log()).toMatchObject([
      { resumed: true },
      { resumed: false },
    ]);
    const { rawBody } = model.requests.slice(before).find(({ tools }) => tools.length > 0);
    for (const words of [secret, "Answer: Eighty", "Answer: Members only", "questions_answered"])
      expect(rawBody).toContain(words);
    const { questions, tokensUsed } = await ticket.read();
    expect(questions.map(({ answer }) => answer.receipt)).toEqual(["DELIVERED", "DELIVERED"]);
    // Three turns of two replies, of which opencode reports only the last.
    expect(tokensUsed).toBe(name === "opencode" ? 300 : 600);
  },
);

// Codex edits and runs commands inside its sandbox without asking anyone.
test.for([
  ["claude", "Write", "file_path", "Bash"],
  ["opencode", "write", "filePath", "bash"],
  ["gemini", "write_file", "file_path", "run_shell_command"],
])("%s edits unasked, and asks before a command", async ([name, write, pathField, shell]) => {
  requireLoopbackOnly();
  const command = "git tag probe";
  const model = await startScriptedModel(async ({ tools, messages, rawBody }) => {
    const report = tools.find((tool) => tool.endsWith("submit_stage_report"));
    const workspace = /\/[\w/.-]+\/workspaces\/[\w-]+/.exec(rawBody)?.[0];
    const calls = [
      { name: write, arguments: { [pathField]: `${workspace}/work.md`, content: "Begun\n" } },
      { name: shell, arguments: { command, description: "Tag it" } },
      { name: report, arguments: { outcome: "done", summary: "Done" } },
    ];
    const next = report && calls[messages.filter(({ role }) => role === "tool").length];
    return next ? { toolCalls: [next] } : { text: "Done" };
  });
  const shop = await openWorkshop(server.api, { sandbox: "OFF" });
  onTestFinished(() => Promise.all([shop.close(), model.close()]));
  const ticket = await shop.ticket([]);
  shop.runner(newMachine(name, model.url));

  expect((await ticket.question()).prompt).toBe(
    `May the agent on ${ticket.key} do this: ${command}`,
  );
  await ticket.answer("Allow once");

  await ticket.reaches("DONE");
  expect(ticket.pushed("work.md")).toBe("Begun\n");
});

test.for(Object.keys(programs))("%s is seen to be signed out", async (name) => {
  requireLoopbackOnly();
  const error = { type: "authentication_error", code: 401, message: "Invalid API key" };
  const model = await startScriptedModel(async () => ({
    status: 401,
    body: { type: "error", error },
  }));
  const shop = await openWorkshop(server.api);
  onTestFinished(() => Promise.all([shop.close(), model.close()]));
  const ticket = await shop.ticket([]);
  const machine = newMachine(name, model.url);
  // Claude Code would try the key for minutes.
  shop.runner({ ...machine, env: { ...machine.env, CLAUDE_CODE_MAX_RETRIES: "0" } });

  const { runs } = await ticket.until(
    (now) => now.runs[0]?.state === "FAILED" || now.questions.length > 0,
  );
  expect((await ticket.read()).questions, `${runs[0].note}\n${await ticket.log()}`).toMatchObject([
    { purpose: "AGENT_UNAVAILABLE" },
  ]);
});
