import { randomUUID } from "node:crypto";
import { connectAgent, overHttp } from "@cuebox/testing/agent";
import { connectApi } from "@cuebox/testing/api";

const claimFields =
  "{ token branch blockerBranches blockers { key head } dependents { key } sessionId run { id stage ticket { key } } }";

/** Speaks the runner's protocol step by step, so that a test can stop anywhere. */
export async function newRunner(shop, fields = {}) {
  const { url } = shop.api;
  const { token } = await shop.api.mutate(
    "runnerTokenCreate",
    { project: shop.key, name: "Runner" },
    "{ token }",
  );
  const api = connectApi(url, token);
  const registration = {
    identity: randomUUID(),
    name: "box",
    agent: "claude",
    slots: 1,
    ...fields,
  };
  const { id } = await api.mutate("runnerRegister", registration);

  async function once(field, args, selection) {
    const live = api.subscribe(`subscription { ${field}(${args}) ${selection} }`);
    return live.until(() => true).finally(live.close);
  }

  async function claim() {
    const claimed = await api.mutate("runClaim", { runner: id }, claimFields);
    if (!claimed) return null;
    const run = claimed.run.id;
    const agent = await connectAgent(overHttp(url, claimed.token));
    const transcript = (method, body) =>
      fetch(`${url}/api/v1/runs/${run}/transcript?session=s1`, {
        method,
        body,
        headers: { Authorization: `Bearer ${token}` },
      });
    async function step(conversation = "LIVE") {
      const next = await once(
        "runStep",
        `run: "${run}", conversation: ${conversation}`,
        "{ action message answerIds }",
      );
      const input = { answers: next.answerIds, repeats: next.answerIds };
      if (next.message)
        await connectApi(url, claimed.token).mutate("agentAnswersAcknowledge", input, "");
      return next;
    }
    const end = (input) => api.mutate("runEnd", { run, ...input }, "{ state }");
    return {
      ...claimed,
      agent,
      step,
      end,
      transcript,
      renew: () => api.mutate("runRenew", { run }, ""),
      meter: (turns, tokens) => api.mutate("runMeter", { run, turns, tokens }, ""),
      async permit(subject, rest = {}, field = "verdict") {
        const args = Object.entries({ subject, ...rest }).map(
          ([name, value]) => `${name}: ${JSON.stringify(value)}`,
        );
        return (await once("runPermission", `run: "${run}", ${args.join(", ")}`, `{ ${field} }`))[
          field
        ];
      },
      async finish(outcome = "done") {
        await agent.call("submit_stage_report", { outcome, summary: "How it went" });
        return end({ finished: (await step()).action === "FINISH" });
      },
    };
  }

  return {
    id,
    api,
    claim,
    /** Claims, and takes the first message. */
    async start(conversation = "NEW") {
      const run = await claim();
      return { ...run, opening: await run.step(conversation) };
    },
    restart: () => api.mutate("runnerRegister", registration),
    goOnline: () =>
      api.subscribe(`subscription { runnerNews(runner: "${id}") { hasWork interrupted } }`),
  };
}
