import { startScriptedModel } from "@cuebox/demo/model/scripted-model";
import { connectApi } from "@cuebox/testing/api";

export const apiKey = "sk-test-0123456789abcdef";

export const calls = (name, input) => ({ toolCalls: [{ name, arguments: input }] });

export const hangs = ({ signal }) =>
  new Promise((resolve) => signal.addEventListener("abort", () => resolve({})));

/** A model whose `script` can be replaced, and the settings that point the command at it. */
export async function startModel(script) {
  const model = { script };
  Object.assign(model, await startScriptedModel((request) => model.script(request)));
  model.env = {
    CUEBOX_PLANNER_MODEL: "compatible/scripted",
    CUEBOX_PLANNER_BASE_URL: model.url,
    CUEBOX_PLANNER_API_KEY: apiKey,
  };
  return model;
}

/** Asks as an attached agent does, on a ticket of its own. */
export async function askIn(api, project, question) {
  const { key } = await api.mutate("ticketCreate", { project, title: "Work" }, "{ key }");
  const { token } = await api.mutate("agentTokenCreate", { project, name: "Agent" }, "{ token }");
  const askedAt = Date.now();
  const { briefing } = await connectApi(api.url, token).mutate(
    "agentQuestionsRecord",
    { ticket: key, questions: [question] },
    "{ briefing { questions { id } } }",
  );
  const [{ id }] = briefing.questions;
  function until(passes) {
    const live = api.subscribe(`subscription { question(id: "${id}") {
      status route answer { text byPlanner } ticket { tokensUsed }
      plannerAttempt { state reason sources { kind title quote line } }
    } }`);
    return live.until(passes).finally(live.close);
  }
  const hasEnded = ({ status, route, plannerAttempt }) =>
    (route === "HUMAN" || status !== "OPEN") &&
    !["WAITING", "RUNNING"].includes(plannerAttempt?.state);
  return { id, askedAt, until, settled: () => until(hasEnded) };
}
