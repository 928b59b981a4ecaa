import { connectApi } from "@cuebox/testing/api";
import { createProject } from "../support/project.ts";
import { percentile, report, serveForBench, timed } from "./measure.ts";
import { newTicket } from "./seed.ts";

/** Queries whose lists multiply. Some are just within the limit on results, and the others far over it. */
export async function queries() {
  const server = await serveForBench();
  const { project, token } = await createProject(server.api);
  const agent = connectApi(server.url, token);
  for (const count of [20, 60, 100, 200]) {
    const ticket = await newTicket(server.api, project);
    for (let asked = 0; asked < count; asked += 10) {
      const questions = Array.from({ length: 10 }, (_, index) => ({
        prompt: `Step ${asked + index}?`,
      }));
      await agent.mutate("agentQuestionsRecord", { ticket, questions }, "{ askedKeys }");
    }
    const query = `{ ticket(key: "${ticket}") { questions { ticket { questions { ticket { questions { id } } } } } } }`;
    const times = [];
    let outcome;
    for (let round = 0; round < 5; round++) {
      const send = async () =>
        (outcome = await server.api(query).then(
          () => "answered",
          (error) => (error.code === "LIMIT" ? "refused" : Promise.reject(error)),
        ));
      times.push(await timed(send));
    }
    report(
      `Three nested lists of ${count} questions: median of 5`,
      percentile(times, 0.5),
      1000,
      " ms",
      outcome,
    );
  }
  await server.stop();
}
