import { setTimeout } from "node:timers/promises";
import { connectAgent, overHttp } from "@cuebox/testing/agent";
import { overStdio } from "../support/command.ts";
import { medians, reportRatio, serveForBench, startBaseline, timed } from "./measure.ts";
import { addDecisions, askMany, newTicket, randomPrompt, seedDirectly } from "./seed.ts";

/** One question and its answer in each round, five to a ticket. */
export function askAndAnswer(server, project, agent, nextPrompt = randomPrompt) {
  let ticket;
  let asked;
  return {
    async ask(round) {
      if (round % 5 === 0) ticket = await newTicket(server.api, project);
      const input = { ticket, suggested_answers: ["Keep", "Drop"] };
      return timed(async () => (asked = await agent.ask(nextPrompt(), input)));
    },
    async answer() {
      const waiting = agent.answerTo(asked);
      // The agent must be waiting already when the answer comes.
      await setTimeout(30);
      const input = { question: asked.id, text: "Keep" };
      return timed(() => Promise.all([server.api.mutate("questionAnswer", input), waiting]));
    },
  };
}

export async function asking() {
  const server = await serveForBench();
  await measureAsking(server, await askMany(server, 1000));
  await server.stop();
}

export async function measureAsking(server, { project, token }) {
  const baseline = await startBaseline();
  const transports = {
    HTTP: overHttp(server.url, token),
    stdio: overStdio({ CUEBOX_URL: server.url, CUEBOX_TOKEN: token }),
  };
  for (const [name, transport] of Object.entries(transports)) {
    const agent = await connectAgent(transport);
    const trials = askAndAnswer(server, project, agent);
    const times = await medians({ baseline: baseline.trial, ...trials });
    reportRatio(`Asking, over ${name}`, times.ask, times.baseline, 2.2);
    reportRatio(`Answer to waiting agent, over ${name}`, times.answer, times.baseline, 2.2);
    await agent.mcp.close();
  }
  await baseline.stop();
}

export async function decisions() {
  const [empty, baseline] = await Promise.all([serveForBench(), startBaseline()]);
  const { project, token } = await askMany(empty, 0);
  const server = await seedDirectly(empty, (database) => addDecisions(database, project, 10_000));
  const agent = await connectAgent(overHttp(server.url, token));
  const times = await medians({
    baseline: baseline.trial,
    ...askAndAnswer(server, project, agent),
  });
  reportRatio("Asking, with 10,000 decisions", times.ask, times.baseline, 5);
  await Promise.all([agent.mcp.close(), server.stop(), baseline.stop()]);
}
