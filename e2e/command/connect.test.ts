import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connectAgent } from "@cuebox/testing/agent";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { cleanEnvironment, run, serve, start } from "../support/command.ts";
import { answer, askedBy, receiptOf } from "./asked.ts";
import { addWorktree, commitFiles, connectIn, createRepository, git } from "./repository.ts";

const home = scratchDirectory();
const shop = createRepository("shop");
const blog = createRepository("blog");
const textAt = (path) => readFileSync(join(home, path), "utf8");
const connect = (cwd, ...args) => connectIn(cwd, args, { server, home });
const tokensOf = async (key) =>
  (await server.api(`{ project(key: "${key}") { agentTokens { id } } }`)).agentTokens;

let server;
beforeAll(async () => {
  server = await serve();
  writeFileSync(join(home, ".claude.json"), '{\n  "theme": "dark"\n}\n');
  const [, line] = await server.prints(/in your repository.*\n(.+)\n/);
  const paste = (cwd, flags) =>
    run(["-c", `${line} ${flags}`], { command: ["/bin/sh"], cwd, env: { HOME: home } });
  const outcomes = await Promise.all([paste(shop, ""), paste(blog, "--no-hook --project news")]);
  expect(outcomes).toMatchObject([{ code: 0 }, { code: 0 }]);
});
afterAll(() => server.stop());

async function agentIn(cwd) {
  const { command, args } = JSON.parse(textAt(".claude.json")).mcpServers.cuebox;
  const env = cleanEnvironment();
  const agent = await connectAgent(new StdioClientTransport({ command, args, cwd, env }));
  onTestFinished(() => agent.mcp.close());
  return agent;
}

function hookIn(cwd, questions) {
  const [{ command }] = JSON.parse(textAt(".claude/settings.json")).hooks.PreToolUse[0].hooks;
  const hook = start(["-c", command], { command: ["/bin/sh"] });
  const event = { cwd, tool_name: "AskUserQuestion", tool_input: { questions } };
  hook.child.stdin.end(JSON.stringify(event));
  return hook;
}

test("the hook carries questions to the inbox, and they are delivered once all are answered", async () => {
  const options = [{ label: "Euro (Recommended)", preview: "€ 5" }, { label: "Krone" }];
  const questions = [{ question: "Currencies?", multiSelect: true, options }, { question: "Tax?" }];
  const hook = hookIn(shop, questions);

  const [first, second] = await askedBy(hook, server, "SHOP", 2);
  expect(first).toMatchObject({
    multiSelect: true,
    recommendedAnswer: "Euro",
    suggestedAnswers: [{ label: "Euro" }, { label: "Krone" }],
    context: expect.stringContaining("€ 5"),
    asker: { directory: shop, branch: "main", presence: "LIVE" },
  });
  await answer(server, first, '"Euro"\n$(both)');
  expect((await receiptOf(server, first)).receipt).toBe("WAITING");
  await answer(server, second, "Included");

  expect(JSON.parse((await hook.ended).stdout).hookSpecificOutput).toEqual({
    hookEventName: "PreToolUse",
    permissionDecision: "allow",
    updatedInput: { questions, answers: { "Currencies?": '"Euro"\n$(both)', "Tax?": "Included" } },
  });
  expect((await receiptOf(server, first)).receipt).toBe("DELIVERED");
});

test("the hook shows all that was sent, and a header tells two questions apart", async () => {
  const drop = (header) => ({ question: "Drop this database?", header });
  const earlier = hookIn(shop, [drop("Staging")]);
  await answer(server, (await askedBy(earlier, server, "SHOP"))[0], "Yes");
  await earlier.ended;

  const options = [{ label: "No", markdown: "3 million rows" }];
  const hook = hookIn(shop, [drop("Staging"), { ...drop("Production"), options, risk: "high" }]);
  const [asked] = await askedBy(hook, server, "SHOP");
  expect(asked).toMatchObject({
    prompt: "Production: Drop this database?",
    context: expect.stringMatching(/high[^]*3 million rows/),
  });
  await answer(server, asked, "No");

  expect(JSON.parse((await hook.ended).stdout).hookSpecificOutput.updatedInput.answers).toEqual({
    "Drop this database?": "Staging: Yes\nProduction: No",
  });
});

test("the hook hands over only the answers that fit, and the bridge has the rest", async () => {
  const hook = hookIn(shop, [{ question: "Terms?" }, { question: "Privacy?" }]);
  const [first, second] = await askedBy(hook, server, "SHOP", 2);
  const [terms, privacy] = ["t".repeat(20_000), "p".repeat(20_000)];
  await answer(server, first, terms);
  await answer(server, second, privacy);

  const { stdout } = await hook.ended;

  expect(stdout.length).toBeLessThan(25_000);
  expect(JSON.parse(stdout).hookSpecificOutput.updatedInput.answers).toEqual({
    "Terms?": terms,
    "Privacy?": expect.stringMatching(/not the answer.*list_open_questions/),
  });
  expect((await receiptOf(server, first)).receipt).toBe("DELIVERED");
  expect((await receiptOf(server, second)).receipt).toBe("WAITING");
  const agent = await agentIn(shop);
  let read;
  do read = await agent.call("list_open_questions");
  while (read.left_out?.some((note) => note.startsWith("new_answers")));
  expect(read.new_answers).toContainEqual(expect.objectContaining({ answer: privacy }));
  expect((await receiptOf(server, second)).receipt).toBe("DELIVERED");
});

test("the hook tells of a cancelled ticket, and stays out where it was left out", async () => {
  const hook = hookIn(shop, [{ question: "Gift wrap?" }]);
  await askedBy(hook, server, "SHOP");
  await server.api.mutate("ticketMove", { ticket: "SHOP-1", state: "CANCELLED" });

  expect((await hook.ended).stdout).toMatch(/"deny".*SHOP-1 was cancelled/);
  expect(await hookIn(blog, [{ question: "Tags?" }]).ended).toMatchObject({ code: 0, stdout: "" });
});

test("one entry serves each repository and its worktrees, and no other directory", async () => {
  const places = [addWorktree(shop, "refunds"), blog, scratchDirectory()];
  const [inWorktree, inBlog, elsewhere] = await Promise.all(places.map(agentIn));

  expect((await inWorktree.ask("Refund?")).ticket).toMatch(/^SHOP-/);
  expect((await inBlog.ask("Comments?")).ticket).toMatch(/^NEWS-/);
  await expect(elsewhere.ask("Hello?")).rejects.toThrow(/not connected.* connect claude/);
  expect(git(shop, "status", "--porcelain", "--ignored")).toBe("");
  expect(JSON.parse(textAt(".claude.json")).theme).toBe("dark");
  const { messages } = await inBlog.mcp.getPrompt({ name: "assume-or-ask" });
  expect(textAt(".claude/skills/assume-or-ask/SKILL.md")).toContain(messages[0].content.text);
});

test("connecting again changes nothing, and leaves no token that nobody holds", async () => {
  const before = await tokensOf("SHOP");
  expect((await connect(shop, "claude")).stdout).not.toContain("Wrote");
  expect(await tokensOf("SHOP")).toEqual(before);

  await connect(blog, "claude", "--project", "SHOP");
  expect(await tokensOf("NEWS")).toEqual([]);
  expect(await tokensOf("SHOP")).toHaveLength(2);

  rmSync(join(home, ".cuebox"), { recursive: true });
  await connect(shop, "claude");
  expect(await tokensOf("SHOP")).toHaveLength(1);
});

test("settings that cannot be read are refused before anything is made", async () => {
  mkdirSync(join(home, ".codex"));
  writeFileSync(join(home, ".codex/config.toml"), "[broken\n");

  const { code, stderr } = await connect(createRepository("wiki"), "codex");

  expect(code).toBe(1);
  expect(stderr).toMatch(/config\.toml: it is not valid TOML at line \d/);
  expect(textAt(".codex/config.toml")).toBe("[broken\n");
  expect(readdirSync(home)).not.toContain(".agents");
  expect(await server.api('{ project(key: "WIKI") { id } }')).toBeNull();
});

test("with the server down the hook steps aside, and the bridge finds it on its next port", async () => {
  const [agent] = await Promise.all([agentIn(shop), server.stop()]);
  const [hooked, connected] = await Promise.all([
    hookIn(shop, [{ question: "Anyone?" }]).ended,
    connect(shop, "cursor"),
  ]);
  expect(hooked).toMatchObject({ code: 0, stdout: "" });
  expect(connected).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("To start a server"),
  });

  server = await serve({ storage: server.storage });

  expect((await agent.ask("Back?")).ticket).toMatch(/^SHOP-/);
});

test("connect names the command that turns the planner on, and offers the base branch's Markdown", async () => {
  const wiki = createRepository("wiki");
  commitFiles(wiki, { "README.md": "# Wiki\n\nAgreed." });
  git(wiki, "switch", "--create", "agents-work");
  commitFiles(wiki, { "planted.md": "# Planted" });
  const paths = async () =>
    (await server.api('{ project(key: "WIKI") { knowledge { nodes { repositoryPath } } } }'))
      .knowledge.nodes;

  const place = { server, home: scratchDirectory() };
  const { stdout } = await connectIn(wiki, ["codex"], place);
  expect(stdout).toMatch(
    /1 Markdown file.*--import[^]*planner is off[^]* runner --agent codex --slots 0 --project WIKI/,
  );
  expect(await paths()).toEqual([]);

  await connectIn(wiki, ["codex", "--import"], place);
  expect(await paths()).toEqual([{ repositoryPath: "README.md" }]);
});
