import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect, test } from "vitest";
import { answer, askedBy, receiptOf } from "../command/asked.ts";
import { serve } from "../support/command.ts";
import { agents, codexExec } from "./agents.ts";
import { connectedAgent } from "./connected-agent.ts";

let server;
beforeAll(async () => (server = await serve()));
afterAll(() => server.stop());

const question = "Does a renewal clear the late fee?";

/** Asks, waits, and then says what the wait returned. */
async function askAndRepeat({ tools, messages }) {
  // Each agent puts its own prefix before a tool's name.
  const offered = (name) => tools.find((tool) => tool.endsWith(name));
  const call = (name, input) => ({ toolCalls: [{ name: offered(name), arguments: input }] });
  // Some also have the model think of a title.
  if (!offered("raise_question")) return { text: "No tools" };
  const results = messages.filter(({ role }) => role === "tool");
  if (results.length === 0) return call("raise_question", { question });
  if (results.length === 1) return call("wait_for_answer", {});
  return { text: results[1].text };
}

test.for(Object.keys(agents))("%s asks, waits and receives the answer", async (name) => {
  const agent = await connectedAgent(name, { server, script: askAndRepeat });
  const running = agent.runHeadless("Add renewals.");

  const [asked] = await askedBy(running, server, agent.project);
  expect(asked).toMatchObject({
    prompt: question,
    asker: { directory: agent.cwd, branch: "renewals" },
  });
  const text = `Keep it ${randomUUID()}`;
  await answer(server, asked, text);

  expect(await running.ended).toMatchObject({ code: 0, stdout: expect.stringContaining(text) });
  expect(await receiptOf(server, asked)).toMatchObject({ receipt: "DELIVERED" });
  expect(agent.model.errors).toEqual([]);
  const { rawBody } = agent.model.requests.findLast(({ tools }) => tools.length > 0);
  expect(rawBody, "the skill").toMatch(/assume-or-ask(?::|<\/name>)/);
  expect(rawBody, "the instructions").toContain("Cuebox carries your questions");
});

test("the default model of Codex, which calls tools from code, can come back to a wait", async () => {
  const code = `// @exec: {"yield_time_ms": 1}
    await tools.mcp__cuebox__raise_question(${JSON.stringify({ question })});
    text(await tools.mcp__cuebox__wait_for_answer({}));`;
  async function script({ messages }) {
    const last = messages.findLast(({ role }) => role === "tool");
    if (!last) return { toolCalls: [{ name: "functions__exec", arguments: code }] };
    const cell = /running with cell ID (\w+)/.exec(last.text)?.[1];
    if (!cell) return { text: last.text };
    return { toolCalls: [{ name: "functions__wait", arguments: { cell_id: cell } }] };
  }
  const agent = await connectedAgent("codex", { server, script });
  const running = agent.launch([...codexExec, "Add renewals."]);
  running.child.stdin.end();

  const [asked] = await askedBy(running, server, agent.project);
  const text = `Keep it ${randomUUID()}`;
  await answer(server, asked, text);

  expect(await running.ended).toMatchObject({ code: 0, stdout: expect.stringContaining(text) });
  expect(agent.model.requests.length).toBeGreaterThan(2);
});
