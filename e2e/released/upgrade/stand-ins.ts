// The planner's model and a runner, scripted alike for the release that writes and the one that opens.
import { connectAgent, overHttp } from "@cuebox/testing/agent";
import { connectApi } from "@cuebox/testing/api";
import { startMailServer } from "@cuebox/testing/receivers";
import { calls, hangs, startModel } from "../../support/planner.ts";

/** A question's context tells the model what to do: `hang`, or `cite` a `quote` as its answer. */
async function followContext(request) {
  if (request.tools.includes("check_support"))
    return calls("check_support", { supported: true, reason: "It is the quote." });
  if (!request.tools.includes("answer_question")) return hangs(request);
  const { context = "{}" } = JSON.parse(request.messages[0].text);
  const { hang, cite: source, quote } = JSON.parse(context);
  if (hang) return hangs(request);
  if (!source) return calls("escalate", { reason: "Nothing settles it." });
  if (request.messages.length === 1) return calls("read_source", { source });
  const citations = [{ source, quote }];
  return calls("answer_question", { answer: quote, topic: "technical", citations });
}

/** The channel is for mail, because then the server's settings say where it connects, not its data. */
export async function startSurroundings() {
  let onCall;
  const model = await startModel((request) => (onCall?.(), followContext(request)));
  const mail = await startMailServer();
  return {
    /** Resolves when the model is next called. */
    nextCall: () => new Promise((resolve) => (onCall = resolve)),
    mail,
    env: { ...model.env, CUEBOX_SMTP_URL: mail.url, CUEBOX_SMTP_FROM: "cuebox@example.com" },
    close: () => (mail.close(), model.close()),
  };
}

/** The first value of a subscription that passes. */
export function until(api, field, passes = () => true) {
  const live = api.subscribe(`subscription { ${field} }`);
  return live.until(passes).finally(live.close);
}

export function afterAttempt(api, id) {
  return until(
    api,
    `question(id: "${id}") { status route answer { text byPlanner } plannerAttempt { state reason } }`,
    ({ status, route, plannerAttempt }) =>
      (route === "HUMAN" || status !== "OPEN") &&
      !["WAITING", "RUNNING"].includes(plannerAttempt.state),
  );
}

export async function systemQuestion(api, ticket) {
  const isAsked = ({ origin, status }) => origin === "SYSTEM" && status === "OPEN";
  const field = `ticket(key: "${ticket}") { questions { id origin status purpose } }`;
  return (await until(api, field, ({ questions }) => questions.some(isAsked))).questions.find(
    isAsked,
  );
}

/** Speaks the runner's protocol for a run that is claimed already. */
export function driveRun(runner, { run, token }) {
  const permission = (subject) => `runPermission(run: "${run}", subject: "${subject}") { verdict }`;
  return {
    async call(tool, input) {
      const agent = await connectAgent(overHttp(runner.url, token));
      return agent.call(tool, input).finally(() => agent.mcp.close());
    },
    async step(conversation) {
      const field = `runStep(run: "${run}", conversation: ${conversation}) { action message answerIds }`;
      const next = await until(runner, field);
      const input = { answers: next.answerIds, repeats: next.answerIds };
      await connectApi(runner.url, token).mutate("agentAnswersAcknowledge", input, "");
      return next;
    },
    verdictOn: async (subject) => (await until(runner, permission(subject))).verdict,
    askFor: (subject) => runner.subscribe(`subscription { ${permission(subject)} }`),
    transcript: (method, body) =>
      fetch(`${runner.url}/api/v1/runs/${run}/transcript?session=first-session`, {
        method,
        body,
        headers: { Authorization: `Bearer ${runner.token}` },
      }),
    meter: (tokens) => runner.mutate("runMeter", { run, turns: 1, tokens }, ""),
    end: (input) => runner.mutate("runEnd", { run, ...input }, "{ state }"),
  };
}

/** Each ticket has a runner of its own, so that no claim takes another's. */
export async function claimRun(runner, ticket) {
  const registration = { identity: ticket, name: "box", agent: "claude", slots: 1 };
  const { id } = await runner.mutate("runnerRegister", { ...registration, onlyTicket: ticket });
  await runner.mutate("runnerDescribe", { runner: id, sandboxed: true });
  const selection = "{ token sessionId run { id } }";
  const { run, token, sessionId } = await runner.mutate("runClaim", { runner: id }, selection);
  const claim = { run: run.id, token };
  return { claim, sessionId, ...driveRun(runner, claim) };
}

/** Every byte value, since a real one is compressed. */
export const transcript = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
