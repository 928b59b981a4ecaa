// What a night leaves, in the project NIGHT: twins, a rule, an image, provisional work and work to land.
import { hash } from "node:crypto";
import { until } from "./stand-ins.ts";

const oneStage = JSON.stringify({ default: [{ name: "implement", on: { done: "done" } }] });

export const pixel =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

async function writeTwins(api, night) {
  const images = [{ name: "header.png", data: pixel }];
  const ask = async (title) =>
    night.ask(await night.newTicket(title), "Is the header spacing right?", { images });
  const question = await ask("Work on the header");
  const twin = await ask("More work on the header");
  await until(api, `question(id: "${question}") { twins { id } }`, ({ twins }) => twins.length > 0);
  await api.mutate("questionAnswer", { question, text: "Yes", twins: [twin], undoSeconds: 0 });
  await api.mutate("questionAnswerStandingSet", { question, standing: true });
  return question;
}

async function finish({ ticket, run }) {
  await run.call("submit_stage_report", { outcome: "done", summary: "It is built." });
  await run.step("LIVE");
  const pushed = { branch: `cuebox/${ticket}`, head: hash("sha1", ticket) };
  const diff = { summary: "1 file changed", patch: "+work", complete: true };
  await run.end({ finished: true, pushed, diff });
  return ticket;
}

export async function writeNight(api, night) {
  const { project } = night;
  const settings = { workAhead: true, landing: "MERGE", answerWindowSeconds: 1 };
  await api.mutate("projectUpdate", { project, pipelines: oneStage, ...settings });
  const record = { path: "docs/queue.md", title: "Queue", body: "Jobs wait in a table." };
  const files = [{ ...record, hash: "1", isDecision: true, current: true }];
  await api.mutate("repositoryFilesUpdate", { project, repository: "shop", files }, "");
  const withImage = await writeTwins(api, night);
  const toLand = await finish(await night.running("Work that is ready to land"));

  const ahead = await night.running("Work that goes ahead");
  const { id: question } = await ahead.run.call("raise_question", {
    question: "Which store should the cart use?",
    recommended_answer: "SQLite",
  });
  await ahead.run.step("LIVE");
  const first = await finish(ahead);
  const second = await finish(await night.running("Work on top of it", { blockedBy: [first] }));
  await night.agent.mcp.close();
  return { withImage, toLand, question, provisional: [first, second] };
}
