import { connectApi } from "@cuebox/testing/api";
import { newTicket } from "../bench/seed.ts";
import { createProject } from "../support/project.ts";

/** No word of the query is in the title. */
export const title = "Keep invoices for ten years";
export const rewording = "How long do we retain billing records?";

/** A new project, and an agent that asks each question on a ticket of its own. */
export async function projectOn(server) {
  const { project, token } = await createProject(server.api);
  async function ask(prompt, on = server) {
    const ticket = await newTicket(on.api, project);
    const { relatedDecisions } = await connectApi(on.url, token).mutate(
      "agentQuestionsRecord",
      { ticket, questions: [{ prompt }] },
      "{ relatedDecisions { entry { title } } }",
    );
    const { questions } = await on.api(`{ ticket(key: "${ticket}") { questions { id key } } }`);
    return { ...questions[0], ticket, related: relatedDecisions.map(({ entry }) => entry.title) };
  }
  return { project, token, ask };
}
