// oxlint-disable no-empty-pattern -- Vitest reads a fixture's dependencies from its pattern
import { startScriptedModel } from "@cuebox/demo/model/scripted-model";
import { startTestServer } from "./server.ts";
import { expect, test as base } from "./test.ts";

export const apiKey = "sk-test-0123456789abcdef";

export const calls = (name, input) => ({
  toolCalls: [{ name, arguments: input }],
  usage: { inputTokens: 100, outputTokens: 10 },
});

export const hangs = ({ signal }) =>
  new Promise((resolve) => signal.addEventListener("abort", () => resolve({})));

export const isSecondLook = ({ tools }) => tools.includes("check_support");

/** Gives each round of a conversation to the next step: a reply, or a function of the request. A second look says yes. */
export function inRounds(...steps) {
  return async (request) => {
    if (isSecondLook(request)) return calls("check_support", { supported: true, reason: "Plain." });
    const step =
      steps[
        (request.messages.length -
          1 -
          request.messages.findLastIndex(({ role }) => role === "user")) >>
          1
      ];
    return typeof step === "function" ? step(request) : step;
  };
}

export function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, opened };
}

export const plannerAt = (model, provider = "compatible") => ({
  provider,
  model: "scripted",
  baseUrl: model.url,
  apiKey,
  concurrency: 2,
  contextTokens: 8000,
});

export const test = base.extend({
  sharedModel: [
    async ({}, use) => {
      const model = { script: undefined };
      Object.assign(model, await startScriptedModel((request) => model.script(request)));
      await use(model);
      await model.close();
    },
    { scope: "worker" },
  ],
  plannerServer: [
    async ({ sharedModel }, use) => {
      const server = await startTestServer({ planner: plannerAt(sharedModel) });
      await use(server);
      await server.close();
    },
    { scope: "worker" },
  ],
  model: ({ sharedModel }, use) => {
    sharedModel.requests.length = 0;
    return use(sharedModel);
  },
  server: async ({ plannerServer }, use) => {
    await use(plannerServer);
    expect(plannerServer.faults.splice(0)).toEqual([]);
  },
});

/** The question, once the planner has finished with it. */
export async function afterAttempt(api, { id }) {
  const live = api.subscribe(`subscription { question(id: "${id}") {
    status route answer { text byPlanner } plannerAttempt { state reason answer findings choices { choice meaning } sources { target quote before after } }
  } }`);
  // The question is read before its attempt, so one push may show the attempt a step ahead.
  const isOver = ({ status, route, plannerAttempt }) =>
    (route === "HUMAN" || status !== "OPEN") &&
    !["WAITING", "RUNNING"].includes(plannerAttempt.state);
  return live.until(isOver).finally(live.close);
}
