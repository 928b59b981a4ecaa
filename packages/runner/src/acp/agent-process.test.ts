import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { knownAgents } from "../agents/known-agents.ts";
import { AgentProcess } from "./agent-process.ts";

// The shell notes the start at once, long before Node can reply.
const noteStart = 'echo start >> steps; exec "$0" -e "$1"';
const replies = `
  require("node:readline").createInterface(process.stdin).on("line", (line) => {
    const { id, method } = JSON.parse(line);
    if (method === "session/new") require("node:fs").appendFileSync("steps", "open\\n");
    console.log(JSON.stringify({ jsonrpc: "2.0", id, result: { protocolVersion: 1, sessionId: "s" } }));
  });`;
const scripted = ["sh", "-c", noteStart, process.execPath, replies];

function newMachine(name) {
  const cwd = mkdtempSync(join(tmpdir(), "cuebox-test-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const profile = knownAgents.find((agent) => agent.name === name);
  return {
    steps: () => readFileSync(join(cwd, "steps"), "utf8").trim().split("\n"),
    open: async (command) => {
      const agent = await AgentProcess.start(
        { ...profile, command },
        { cwd, env: process.env },
        {},
      );
      onTestFinished(() => agent.end());
      await agent.open(["bridge"], undefined);
      return agent.sessionId;
    },
  };
}

test.for(["codex", "opencode"])(
  "%s starts only when the one before has a session",
  async (name) => {
    const { open, steps } = newMachine(name);
    await Promise.all([open(scripted), open(scripted), open(scripted)]);
    expect(steps()).toEqual(["start", "open", "start", "open", "start", "open"]);
  },
);

test("an agent that cannot start says why in plain text, and the next one starts", async () => {
  const { open } = newMachine("opencode");
  const [missing, failing, sound] = await Promise.allSettled([
    open(["no-such-agent"]),
    open(["sh", "-c", String.raw`printf '\033[91mError: \033[0mlocked' >&2; read -r _; exit 1`]),
    open(scripted),
  ]);
  expect(missing.reason.message).toContain("Cannot start no-such-agent");
  expect(failing.reason.message).toBe("The agent ended with 1.\nError: locked");
  expect(sound.value).toBe("s");
});
