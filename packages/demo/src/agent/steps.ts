// The script is in the ticket's description, one step to a line: "- STAGE: VERB WORDS | MORE".
// Work that landing has sent back follows the stage "landing", or else resolves its conflicts.
// For the planner it is in the question, under the stages "planner", "second look" and "chat".
// A reading follows the stage "reading", and then asks what the ticket's "ask" and "recommend" steps would.
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFile, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { promisify } from "node:util";
import {
  type AgentContext,
  RequestError,
  type ToolCallUpdate,
} from "@agentclientprotocol/sdk/unstable";
import { type Conversation, saveConversation } from "./conversations.ts";

export interface Scene {
  conversation: Conversation;
  cwd: string;
  client: AgentContext;
  signal: AbortSignal;
  say: (text: string) => Promise<void>;
  callTool: (name: string, input: Record<string, unknown>) => Promise<Record<string, unknown>>;
}

/** Resolves with true if the turn ends after it. */
type Step = (scene: Scene, first: string, more: string[]) => Promise<boolean | void>;

function stepsOf(stage: string, script: string): string[] {
  const lines = script.split("\n").filter((line) => line.startsWith(`- ${stage}: `));
  return lines.map((line) => line.slice(line.indexOf(": ") + 2));
}

function readingSteps(description: string): string[] {
  const asks = description.matchAll(/^- \w+: (ask|recommend) (.+)/gm);
  const questions = Array.from(asks, ([, verb, words = ""]) => {
    const [question, ...labels] = words.split(" | ");
    const recommending = verb === "recommend" && { kind: "product", recommended_answer: labels[0] };
    return { question, suggested_answers: labels.map((label) => ({ label })), ...recommending };
  });
  const input = JSON.stringify({ summary: "The scripted agent has read it.", questions });
  return [...stepsOf("reading", description), `call finish_reading | ${input}`, "pause"];
}

export function readScript(message: string): string[] {
  if (message.startsWith("This only checks that you are signed in.")) return ["pause"];
  const toRead = /^ "ticket_to_read": .*\n.*\n "text": (".*"),$/m.exec(message)?.[1];
  if (toRead) return readingSteps(JSON.parse(toRead));
  const stage = /^## Your stage: (.+)$/m.exec(message)?.[1];
  const asked = Array.from(
    message.matchAll(/^ "(?:question|context)": (".*"),$/gm),
    ([, json = ""]) => JSON.parse(json),
  );
  const conflicts = /left conflict markers in these files\..*\n((?:- .*\n?)+)/.exec(message)?.[1];
  // Work that comes back from landing is done already, so its script is not played again.
  if (/^## Sent back from landing$/m.test(message)) {
    const mending = stepsOf("landing", message);
    const files = conflicts?.match(/(?<=^- ).+/gm) ?? [];
    return mending.length > 0 ? mending : files.map((file) => `resolve ${file}`);
  }
  if (stage || asked.length === 0) return stepsOf(stage ?? "", message);
  const isChat = /^The question:$/m.test(message);
  const part = /^ "quotes": /m.test(message) ? "second look" : isChat ? "chat" : "planner";
  return [...stepsOf(part, asked.join("\n")), "pause"];
}

/** False if it was denied. */
async function ifPermitted(
  scene: Scene,
  call: Omit<ToolCallUpdate, "toolCallId">,
  act: () => Promise<void>,
): Promise<boolean> {
  const { client, conversation } = scene;
  const toolCall = { ...call, toolCallId: randomUUID() };
  const { outcome } = await client.request("session/request_permission", {
    sessionId: conversation.id,
    toolCall,
    options: [
      { optionId: "yes", name: "Allow", kind: "allow_once" },
      { optionId: "no", name: "Deny", kind: "reject_once" },
    ],
  });
  if (outcome.outcome !== "selected") throw new DOMException("Cancelled", "AbortError");
  const allowed = outcome.optionId === "yes";
  if (allowed) await act();
  await client.notify("session/update", {
    sessionId: conversation.id,
    update: {
      sessionUpdate: "tool_call_update",
      toolCallId: toolCall.toolCallId,
      status: allowed ? "completed" : "failed",
    },
  });
  return allowed;
}

async function runCommand(
  scene: Scene,
  command: string,
  start: () => Promise<string>,
): Promise<void> {
  const call = { title: command, kind: "execute", rawInput: { command } } as const;
  const ran = await ifPermitted(scene, call, async () => {
    const result = await start();
    scene.signal.throwIfAborted();
    await scene.say(result);
  });
  if (!ran) await scene.say(`Denied: ${command}`);
}

async function edit(
  scene: Scene,
  file: string,
  change: (path: string) => Promise<void>,
): Promise<void> {
  const path = resolve(scene.cwd, file);
  await ifPermitted(scene, { title: `Write ${file}`, kind: "edit", locations: [{ path }] }, () =>
    change(path),
  );
}

const steps: Record<string, Step> = {
  say: (scene, text) => scene.say(text),
  async write(scene, file, lines) {
    await edit(scene, file, (path) => appendFile(path, `${lines.join("\n")}\n`));
  },
  /** Keeps both sides of each conflict. */
  async resolve(scene, file) {
    await edit(scene, file, async (path) => {
      if (/^CONFLICT-\w+\.md$/.test(file)) return rm(path);
      const text = await readFile(path, "utf8");
      const markers = /^(?:<{7} .*\n|(?:\|{7} [^]*?^)?={7}\n|>{7} .*\n)/gm;
      return writeFile(path, text.replaceAll(markers, ""));
    });
  },
  /** It asks for no permission. */
  overwrite: ({ cwd }, file, lines) => writeFile(resolve(cwd, file), lines.join("\n")),
  /** Writes down the answers in its conversation, which shows what it really was sent. */
  async recall(scene, file) {
    const { heard, answeredAtOnce } = scene.conversation;
    // The ticket's context, further down, lists earlier answers too.
    const sections = heard.flatMap((message) => message.split(/^## /m));
    const answers = sections
      .filter((section) => section.startsWith("Answers\n"))
      .flatMap((section) => section.match(/^Answer: .*$/gm) ?? []);
    // An ask that is repeated after an outage may return its answer, and then no message brings it.
    if (answers.length === 0 && answeredAtOnce) answers.push(`Answer: ${answeredAtOnce}`);
    const text = [`Messages: ${heard.length}`, ...answers, ""].join("\n");
    await edit(scene, file, (path) => writeFile(path, text));
  },
  async ask(scene, question, suggested) {
    const input = { question, suggested_answers: suggested };
    const { key, questions } = await scene.callTool("raise_question", input);
    const { answer } = Object([questions].flat().find((one) => Object(one).key === key));
    const isAnswered = Boolean(answer);
    scene.conversation.answeredAtOnce = answer ?? undefined;
    if (!isAnswered) await scene.say(`I have asked ${String(key)}, and wait for the answer.`);
    return !isAnswered;
  },
  /** A blocking question, which recommends the first of its suggestions. */
  async recommend(scene, prompt, labels) {
    const question = {
      prompt,
      kind: "product",
      blocking: true,
      recommended_answer: labels[0],
      suggested_answers: labels,
    };
    const { questions } = await scene.callTool("record_open_questions", { questions: [question] });
    const asked = Object([questions].flat().find((one) => Object(one).prompt === prompt));
    return asked.blocking === true && !asked.answer;
  },
  /** Writes down the last answer that it was sent, or else the recommendation that it went ahead on. It may name the question. */
  async follow(scene, file, [prompt = ""]) {
    // A twin's answer comes after the question that it was given for.
    const choice = /^(?:Answer|Recommended): (?:A human answered [^]*?\n\n)?(.*)$/m;
    const told = scene.conversation.heard
      .flatMap((message) => message.split(/^## /m))
      .filter((section) => /^(?:Answers|Go ahead)\n/.test(section))
      .flatMap((section) => section.split(/^### /m))
      .flatMap((item) => (item.includes(prompt) ? (choice.exec(item)?.[1] ?? []) : []));
    const last = told.at(-1) ?? scene.conversation.answeredAtOnce;
    await edit(scene, file, (path) => writeFile(path, `${last}\n`));
  },
  /** Asks as Claude Code's built-in tool does. */
  async elicit({ client, conversation, say }, message, labels) {
    const oneOf = labels.map((label) => ({ const: label, title: label }));
    const reply = await client.request("elicitation/create", {
      mode: "form",
      sessionId: conversation.id,
      message,
      requestedSchema: {
        type: "object",
        properties: {
          question_0: { type: "string", oneOf },
          question_0_custom: { type: "string" },
        },
      },
    });
    await say(JSON.stringify(reply));
    return true;
  },
  async run(scene, command) {
    const [program = "", ...args] = command.split(" ");
    await runCommand(scene, command, async () => {
      const { stdout } = await promisify(execFile)(program, args, {
        cwd: scene.cwd,
        signal: scene.signal,
      });
      return `Ran ${command}: ${stdout}`;
    });
  },
  /** Through a shell, with "⏎" for a new line. A failure is only told. */
  async shell(scene, first, more) {
    const command = [first, ...more].join(" | ").replaceAll("⏎", "\n");
    await runCommand(scene, command, () =>
      promisify(execFile)("bash", ["-c", command], { cwd: scene.cwd, signal: scene.signal }).then(
        ({ stdout }) => `Ran ${command}: ${stdout}`,
        (error: unknown) => `Failed ${command}: ${Object(error).stderr}`,
      ),
    );
  },
  /** Writes down its last message. */
  async quote(scene, file) {
    await edit(scene, file, (path) => writeFile(path, scene.conversation.heard.at(-1) ?? ""));
  },
  async call(scene, tool, input) {
    await scene.callTool(tool, JSON.parse(input.join("|")));
  },
  async report(scene, outcome, [summary]) {
    const input = { outcome, summary: summary ?? `The scripted agent reports ${outcome}.` };
    // A report is turned down once for each answer that comes back with it.
    while (!(await scene.callTool("submit_stage_report", input)).accepted)
      scene.signal.throwIfAborted();
    return true;
  },
  pause: async () => true,
  /** It does not even end its turn when it is told to. */
  hang: () => new Promise(() => {}),
  /** Once: the conversation goes on from the next step if it is resumed. */
  async fail({ conversation }, message) {
    conversation.steps.shift();
    saveConversation(conversation);
    throw new RequestError(-32_603, message);
  },
};

export async function takeStep(scene: Scene, line: string): Promise<boolean> {
  const [verb = "", ...words] = line.split(" ");
  const [first = "", ...more] = words.join(" ").split(" | ");
  const step = steps[verb];
  if (!step) throw new RequestError(-32_602, `The script has an unknown step: ${verb}`);
  return (await step(scene, first, more)) === true;
}
