// Fills a server through its API. Nothing in the project PAST changes by itself, and WORK is under way.
import { connectAgent, overHttp } from "@cuebox/testing/agent";
import { connectApi } from "@cuebox/testing/api";
import { recordContent } from "./content.ts";
import { afterAttempt, claimRun, systemQuestion, transcript } from "./stand-ins.ts";
import { writeNight } from "./write-night.ts";

const ticketTokenBudget = 100_000;

async function openProject({ api, url }, project) {
  await api.mutate("projectCreate", { key: project, name: `Project ${project}` });
  await api.mutate("projectUpdate", { project, ticketTokenBudget, sandbox: "OFF" });
  const newToken = async (mutation) =>
    (await api.mutate(mutation, { project, name: "Night shift" }, "{ token }")).token;
  const tokens = {
    agent: await newToken("agentTokenCreate"),
    runner: await newToken("runnerTokenCreate"),
  };
  const agent = await connectAgent(overHttp(url, tokens.agent));
  const newTicket = async (title, fields) =>
    (await api.mutate("ticketCreate", { project, title, ...fields }, "{ key }")).key;

  return {
    project,
    tokens,
    agent,
    newTicket,
    async ask(ticket, prompt, fields) {
      const { id } = await agent.ask(prompt, { ticket, ...fields });
      await afterAttempt(api, id);
      return id;
    },
    answer: (question, text, undoSeconds = 0) =>
      api.mutate("questionAnswer", { question, text, undoSeconds }),
    async inReview(title) {
      const ticket = await newTicket(title);
      await agent.call("submit_stage_report", { ticket, outcome: "done", summary: "It is built." });
      return { ticket, question: (await systemQuestion(api, ticket)).id };
    },
    async running(title, fields) {
      const ticket = await newTicket(title, fields);
      if (fields?.blockedBy) await api.mutate("ticketMove", { ticket, state: "READY" });
      const run = await claimRun(connectApi(url, tokens.runner), ticket);
      await run.step("NEW");
      return { ticket, run };
    },
  };
}

async function writeAnswers(api, past, ticket, note) {
  const answers = {};
  async function byPerson(name, prompt, text, fields) {
    answers[name] = await past.ask(ticket, prompt, fields);
    await past.answer(answers[name], text);
  }
  async function byPlanner(name, prompt, quote) {
    answers[name] = await past.ask(ticket, prompt, {
      context: JSON.stringify({ cite: note, quote }),
    });
  }
  const among = (...labels) => ({ suggested_answers: labels });

  await byPerson("ownWords", "Which port?", "Neither: 8443, naïvely ✓", among("80", "443"));
  await byPerson("label", "Which database?", "SQLite", among("PostgreSQL", "SQLite"));
  await byPerson("picks", "Which systems?", "Linux\nmacOS\n\nThe rest can wait.", {
    ...among("Linux", "macOS", "Windows"),
    multi_select: true,
  });
  await byPerson("likeAnAction", "Is the layout good?", "Approve: it reads well");
  await byPerson("withHeading", "Which template?", "Use this:\n\n**Answer**\n\nThen the text.");
  await byPerson("amended", "How many retries?", "Three", among("Three", "Five"));
  await api.mutate("questionAnswerAmend", {
    question: answers.amended,
    text: "Five\nWith jitter.",
  });
  await byPerson("headlessByPerson", "Is the cache kept in memory?", "Keep it on the disk.");
  await byPerson("answerEdited", "Which queue library?", "The smallest one.");
  await byPerson("superseded", "Which bundler?", "Rollup, for now.");
  await byPlanner("byPlanner", "Which time zone?", "Store timestamps in UTC");
  await byPlanner("retitled", "Which encoding?", "Write files as UTF-8");
  await byPlanner(
    "headlessByPlanner",
    "Are lines ended by a carriage return?",
    "End lines with a line feed",
  );
  await byPlanner("rewritten", "Which log format?", "Log one object a line");
  return answers;
}

async function editDecisions(api, { project }, answers) {
  const decisions = {};
  for (const [name, id] of Object.entries(answers)) {
    const { answer } = await api(
      `{ question(id: "${String(id)}") { answer { decision { id body } } } }`,
    );
    decisions[name] = answer.decision;
  }
  const edit = (name, fields) =>
    api.mutate("knowledgeUpdate", { entry: decisions[name].id, ...fields });
  const replace = (name, old, by) => edit(name, { body: decisions[name].body.replace(old, by) });

  await edit("retitled", { title: "Encoding of files" });
  await replace("rewritten", "Log one object a line", "Log plain sentences instead");
  await replace("headlessByPerson", "**Answer**\n\n", "");
  await replace("headlessByPlanner", "**Answer**\n\n", "");
  await replace("answerEdited", "The smallest one.", "The one that we have already.");
  await api.mutate("knowledgeCreate", {
    project,
    kind: "DECISION",
    title: "Bundling",
    body: "The bundler is esbuild.",
    supersedes: decisions.superseded.id,
  });
  return Object.fromEntries(Object.entries(decisions).map(([name, { id }]) => [name, id]));
}

async function writePast(server) {
  const { api } = server;
  const past = await openProject(server, "PAST");
  const { project, agent } = past;
  const ticket = await past.newTicket("Build the service", { description: "It serves **all**." });
  await past.newTicket("Document the service", { blockedBy: [ticket] });
  const note = await api.mutate("knowledgeCreate", {
    project,
    kind: "NOTE",
    title: "Conventions",
    body: "Store timestamps in UTC. Write files as UTF-8. End lines with a line feed. Log one object a line.",
    tickets: [ticket],
  });
  const answers = await writeAnswers(api, past, ticket, note.id);
  const decisions = await editDecisions(api, past, answers);

  const assumed = await agent.call("record_assumption", { ticket, assumption: "Ids are numbers" });
  const rejection = { assumption: assumed.id, correction: "Ids are strings" };
  const { question } = await api.mutate("assumptionReject", rejection, "{ question { id } }");
  answers.rejectedAssumption = question.id;
  await agent.call("add_task_document", { ticket, title: "Design", content: "# One process" });
  await agent.call("propose_work", {
    ticket,
    reason: "It needs a health check",
    tickets: [{ title: "Add a health check" }],
  });
  await api.mutate("commentCreate", { ticket, text: "Keep it small." });
  const verdicts = { approved: "Approve", sentBack: "request changes - add a test" };
  for (const [name, text] of Object.entries(verdicts)) {
    answers[name] = (await past.inReview(`Work that gets “${text}”`)).question;
    await past.answer(answers[name], text);
  }
  await agent.mcp.close();
  return { tokens: past.tokens, ticket, answers, decisions };
}

async function writeRuns(api, work) {
  async function parkedOver(subject, verdict) {
    const { ticket, run } = await work.running(`Work that needs ${subject}`);
    const asking = run.askFor(subject);
    const question = (await systemQuestion(api, ticket)).id;
    asking.close();
    await run.end();
    if (verdict) await work.answer(question, verdict);
    return { ticket, question, subject };
  }

  const stuck = await work.running("Work that is stuck");
  await stuck.run.end({ failure: { cause: "STUCK", message: "It said nothing for too long." } });

  const costly = await work.running("Work that costs too much");
  await costly.run.meter(ticketTokenBudget);
  await costly.run.step("LIVE");
  await costly.run.end();

  const parked = await work.running("Work that is parked");
  const asked = await parked.run.call("raise_question", { question: "Which host?" });
  await afterAttempt(api, asked.id);
  await parked.run.transcript("PUT", transcript);
  await parked.run.end();

  const live = await work.running("Work that is running");
  return {
    allowedOnce: await parkedOver("make docs", "Allow once"),
    denied: await parkedOver("make clean", "Deny: not that"),
    permission: await parkedOver("make lint"),
    stuck: { ticket: stuck.ticket, question: (await systemQuestion(api, stuck.ticket)).id },
    budget: { ticket: costly.ticket, question: (await systemQuestion(api, costly.ticket)).id },
    parked: { ticket: parked.ticket, question: asked.id },
    live: { ticket: live.ticket, ...live.run.claim },
  };
}

/** The first release was killed before it had counted these. */
async function linkUncounted(work, ticket) {
  const next = await work.newTicket("Work that comes next", { blockedBy: [ticket] });
  await work.newTicket("Work that comes last", { blockedBy: [next] });
  return { ticket, next };
}

async function writeWork(server, { nextCall }) {
  const { api } = server;
  const work = await openProject(server, "WORK");
  const { project, agent } = work;
  const runs = await writeRuns(api, work);
  const review = await work.inReview("Work that waits for a review");
  const heldApproval = await work.inReview("Work that was just approved");
  await work.answer(heldApproval.question, "Approve", 3600);
  const ticket = await work.newTicket("Work that was just answered");
  const held = { ticket, question: await work.ask(ticket, "Which font?") };
  await work.answer(held.question, "A serif one", 3600);

  await api.mutate(
    "channelCreate",
    { project, kind: "EMAIL", target: "owner@example.com" },
    "{ secret }",
  );
  const asking = await work.newTicket("Work that asks");
  await work.ask(asking, "Has anyone been told of this?");

  // The planner has one slot, so the second stays in its queue.
  const hanging = { ticket: asking, context: JSON.stringify({ hang: true }) };
  const [{ id: running }] = await Promise.all([agent.ask("Which parser?", hanging), nextCall()]);
  const queued = (await agent.ask("Which linter?", hanging)).id;
  const message = { project, text: "What is left?" };
  const [chat] = await Promise.all([api.mutate("chatStart", message, "{ chatId }"), nextCall()]);

  await agent.mcp.close();
  const attempts = { running, queued };
  const uncounted = await linkUncounted(work, asking);
  return {
    tokens: work.tokens,
    ...runs,
    review,
    heldApproval,
    held,
    attempts,
    uncounted,
    chat: chat.chatId,
  };
}

/** The ids and tokens that tests need, and the content as the release shows it. */
export async function writeData(server, surroundings) {
  const past = await writePast(server);
  const night = await writeNight(server.api, await openProject(server, "NIGHT"));
  const work = await writeWork(server, surroundings);
  return { past, night, work, content: await recordContent(server.api) };
}
