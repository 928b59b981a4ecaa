import { randomUUID } from "node:crypto";
import { connectAgent, overHttp } from "@cuebox/testing/agent";
import { connectApi } from "@cuebox/testing/api";

/** Speaks the runner's protocol, for tests of what the pages make of it. */
export async function standInRunner(api, project, fields = {}) {
  const { token } = await api.mutate("runnerTokenCreate", { project, name: "Box" }, "{ token }");
  const asRunner = connectApi(api.url, token);
  const registration = {
    identity: randomUUID(),
    name: "box",
    agent: "claude",
    slots: 9,
    lands: true,
    ...fields,
  };
  const { id: runner } = await asRunner.mutate("runnerRegister", registration);
  const news = asRunner.subscribe(`subscription { runnerNews(runner: "${runner}") { hasWork } }`);
  const open = [news];
  await news.until(() => true);

  async function claim() {
    const claimed = await asRunner.mutate(
      "runClaim",
      { runner },
      "{ token run { id ticket { key } } }",
    );
    const { id, ticket } = claimed.run;
    const send = (name, input, selection) =>
      asRunner.mutate(name, { run: id, ...input }, selection);
    async function call(tool, input) {
      const agent = await connectAgent(overHttp(api.url, claimed.token));
      await agent.call(tool, input);
      await agent.mcp.close();
    }
    const reportDone = (summary = "Built") =>
      call("submit_stage_report", { outcome: "done", summary });
    /** Hands the agent its next message. */
    async function prompt() {
      const step = asRunner.subscribe(
        `subscription { runStep(run: "${id}", conversation: NEW) { answerIds } }`,
      );
      const { answerIds: answers } = await step.until(() => true).finally(step.close);
      if (answers.length > 0)
        await connectApi(api.url, claimed.token).mutate(
          "agentAnswersAcknowledge",
          { answers, repeats: answers },
          "",
        );
    }
    async function finish({ head, diff }, summary) {
      await prompt();
      await reportDone(summary);
      const pushed = { branch: `cuebox/${ticket.key}`, head };
      await send("runEnd", { finished: true, pushed, diff });
    }
    return { key: ticket.key, id, send, call, reportDone, finish };
  }

  /** Takes the next landing, and reports how it went. */
  async function land(report) {
    const { run, landing } = await asRunner.mutate(
      "runClaim",
      { runner, toLand: true },
      "{ run { id ticket { key } } landing { commit } }",
    );
    const about = { run: run.id, ticket: run.ticket.key, head: landing.commit };
    await asRunner.mutate("landingReport", { ...about, ...report }, "");
  }

  /** A run on a new ticket. */
  async function start(title) {
    const { key } = await api.mutate("ticketCreate", { project, title }, "{ key }");
    await api.mutate("ticketMove", { ticket: key, state: "READY" });
    return claim();
  }

  /** Resolves once the question is there. */
  async function ask(title, subject, rest = { commands: [subject] }) {
    const { key, id } = await start(title);
    const args = Object.entries({ run: id, subject, ...rest }).map(
      ([name, value]) => `${name}: ${JSON.stringify(value)}`,
    );
    const ruling = asRunner.subscribe(
      `subscription { runPermission(${args.join(", ")}) { verdict } }`,
    );
    const ticket = api.subscribe(`subscription { ticket(key: "${key}") { questions { id } } }`);
    open.push(ruling, ticket);
    const { questions } = await ticket.until((now) => now.questions.length > 0);
    return {
      key,
      id: questions[0].id,
      verdict: async () => (await ruling.until(() => true)).verdict,
    };
  }

  return {
    claim,
    start,
    ask,
    land,
    describe: (input) => asRunner.mutate("runnerDescribe", { runner, ...input }),
    close: () => open.forEach((live) => live.close()),
  };
}
