import { beforeAll, describe, expect, test } from "vitest";
import { openForSuite, waysToOpen } from "./open-saved.ts";
import {
  afterAttempt,
  claimRun,
  driveRun,
  systemQuestion,
  transcript,
  until,
} from "./stand-ins.ts";
import { pixel } from "./write-night.ts";

describe.for(waysToOpen())("$release: $way", (saved) => {
  const { facts } = saved;
  const { past, night, work } = facts;
  const opened = openForSuite(saved);
  let api, runner;
  beforeAll(() => void ({ api, runner } = opened));

  const answer = ({ question }, text) =>
    api.mutate("questionAnswer", { question, text, undoSeconds: 0 });
  const stateOf = async ({ ticket }) => (await api(`{ ticket(key: "${ticket}") { state } }`)).state;
  const answerTo = async (id, selection) =>
    (await api(`{ question(id: "${id}") { answer ${selection} } }`)).answer;

  async function resume({ ticket }, conversation = "NEW") {
    const resumed = await claimRun(runner, ticket);
    return { ...resumed, opening: (await resumed.step(conversation)).message };
  }

  test("everything is found", () => {
    expect(opened.found).toEqual(facts.content);
  });

  test.for([
    ["label", "database SQLite"],
    ["amended", "jitter"],
    ["byPlanner", "time zone"],
    ["retitled", "encoding of files"],
    ["rewritten", "plain sentences"],
    ["headlessByPerson", "cache on the disk"],
  ])("search finds the decision: %s", async ([name, query]) => {
    const search = `{ project(key: "PAST") { knowledgeSearch(query: "${query}", first: 3) { id } } }`;
    expect((await api(search)).knowledgeSearch).toContainEqual({ id: past.decisions[name] });
  });

  test("the run that was live goes on, with its token", async () => {
    const live = driveRun(runner, work.live);
    expect(await runner.mutate("runRenew", { run: work.live.run }, "")).toBe(true);
    await live.call("submit_stage_report", { outcome: "done", summary: "It is built." });
    expect((await live.step("LIVE")).action).toBe("FINISH");
    expect(await live.end({ finished: true })).toEqual({ state: "FINISHED" });
  });

  test("a held answer is released, reaches its agent and becomes a decision", async () => {
    const agent = await opened.agentOn(work, work.held.ticket);
    expect(await agent.answerTo({ ...work.held, key: "Q1" })).toBe("A serif one");
    expect(await answerTo(work.held.question, "{ receipt decision { answerOrBody } }")).toEqual({
      receipt: "DELIVERED",
      decision: { answerOrBody: "A serif one" },
    });
  });

  test("a held approval finishes its ticket", async () => {
    await expect.poll(() => stateOf(work.heldApproval)).toBe("DONE");
  });

  test("an open review can be approved", async () => {
    expect(await stateOf(work.review)).toBe("IN_REVIEW");
    await answer(work.review, "Approve");
    expect(await stateOf(work.review)).toBe("DONE");
  });

  test("a stuck ticket can be stopped", async () => {
    await answer(work.stuck, "Stop");
    expect(await stateOf(work.stuck)).toBe("PAUSED");
  });

  test("a budget can be raised, and the work goes on", async () => {
    await answer(work.budget, "Raise it and continue");
    expect((await resume(work.budget)).opening).toContain("Work that costs too much");
  });

  test("the work behind a ticket is counted", async () => {
    const behind = async (key) =>
      (await api(`{ ticket(key: "${key}") { waitingBehind } }`)).waitingBehind;
    await expect.poll(() => behind(work.uncounted.ticket)).toBe(2);
    expect(await behind(work.uncounted.next)).toBe(1);
  });

  test("a project gets no sandbox that it did not have", async () => {
    expect(await api('{ project(key: "WORK") { sandbox } }')).toEqual({ sandbox: "OFF" });
  });

  test("an open permission can be granted for good", async () => {
    const { subject } = work.permission;
    await answer(work.permission, "Always allow in this project");
    expect(await api('{ project(key: "WORK") { allowedCommands } }')).toEqual({
      allowedCommands: [subject],
    });
    expect(await (await resume(work.permission)).verdictOn(subject)).toBe("ALLOW");
  });

  test("what was allowed once is granted once", async () => {
    const { ticket, subject } = work.allowedOnce;
    const resumed = await resume(work.allowedOnce);
    expect(await resumed.verdictOn(subject)).toBe("ALLOW");

    const again = resumed.verdictOn(subject);
    const refuse = async () => answer({ question: (await systemQuestion(api, ticket)).id }, "Deny");
    await Promise.race([again, refuse()]);
    expect(await again).toBe("DENY");
  });

  test("what was denied is refused, and the agent is told why", async () => {
    const resumed = await resume(work.denied);
    expect(resumed.opening).toContain("not that");
    expect(await resumed.verdictOn(work.denied.subject)).toBe("DENY");
  });

  test("the parked run resumes with its transcript and the answer", async () => {
    expect(await stateOf(work.parked)).toBe("WAITING_FOR_ANSWER");
    await answer(work.parked, "The nearest one");
    const resumed = await resume(work.parked, "RESTORED");
    expect(resumed.sessionId).toBe("first-session");
    expect(Buffer.from(await (await resumed.transcript("GET")).arrayBuffer())).toEqual(transcript);
    expect(resumed.opening).toMatch(/Which host\?\s+Answer: The nearest one/);
  });

  test.for(["running", "queued"])("the planner's %s attempt reaches a human", async (name) => {
    expect(await afterAttempt(api, work.attempts[name])).toMatchObject({
      status: "OPEN",
      route: "HUMAN",
      plannerAttempt: { state: "ESCALATED" },
    });
    expect((await api("{ inbox(first: 50) { nodes { id } } }")).nodes).toContainEqual({
      id: work.attempts[name],
    });
  });

  test("the reply that was being written has failed", async () => {
    const field = `chatMessages(chat: "${work.chat}") { byPlanner state }`;
    const reply = await until(
      api,
      field,
      ({ byPlanner, state }) => byPlanner && state !== "WRITING",
    );
    expect(reply.state).toBe("FAILED");
  });

  test.runIf(night)("an image has its bytes", async () => {
    const { images } = await api(`{ question(id: "${night.withImage}") { images { url } } }`);
    const headers = { Authorization: `Bearer ${api.token}` };
    const response = await fetch(new URL(images[0].url, api.url), { headers });
    expect(Buffer.from(await response.arrayBuffer()).toString("base64")).toBe(pixel);
  });

  test.runIf(night)("accepting a recommendation makes what rests on it ready to land", async () => {
    const toLand = async () =>
      (await api('{ ticketsToLand(project: "NIGHT") { key } }')).map(({ key }) => key);
    expect(await toLand()).toEqual([night.toLand]);
    await answer(night, "SQLite");
    await expect.poll(toLand).toEqual([night.toLand, ...night.provisional]);
  });

  test("the pending notice is sent", async () => {
    await expect
      .poll(() => opened.surroundings.mail.received[0])
      .toMatchObject({
        recipients: ["owner@example.com"],
        text: expect.stringContaining("Has anyone been told of this?"),
      });
  });

  test("the server logged no fault", () => {
    // Restoring an older backup on PostgreSQL ends the server's other connections on purpose.
    const faults = opened.server.output.stderr
      .split("\n")
      .filter((line) => line && !line.includes("due to administrator command"));
    expect(faults).toEqual([]);
  });
});
