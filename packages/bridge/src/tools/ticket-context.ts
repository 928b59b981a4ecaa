import { graphql } from "@cuebox/client/graphql";
import { firstOf } from "@cuebox/client/result-size";
import { z } from "zod";
import { readContextFrom } from "../fit/more.ts";
import { text } from "../lenient.ts";
import { defineTool } from "../tool.ts";
import { lower, ticket } from "./arguments.ts";
import { briefingFields } from "./briefing.ts";
import { afterReading } from "./next.ts";

const contextMutation = graphql(
  `
    mutation ReadContext($input: AgentContextReadInput!) {
      agentContextRead(input: $input) {
        title
        type
        waitsForBlockers
        newAnswersLeftOut
        sections {
          name
          heading
          leftOut
          items {
            id
            label
            text
          }
        }
        briefing {
          ...BriefingFields
        }
      }
    }
  `,
  [briefingFields],
);

const item = z.object({ id: z.string(), label: z.string(), text: z.string() });

export const ticketContext = defineTool({
  name: "ticket_context",
  title: "Read the ticket",
  description:
    "Read the ticket: its description, the project's standing rules, open questions, answers, assumptions with their reviews, comments, reports, dependencies, related decisions and documents. Call it when you start or resume. What does not fit is named in left_out.",
  readOnly: true,
  input: {
    more: text().optional().describe("A value from left_out, to read on from there."),
    ticket,
  },
  output: {
    next: z.string(),
    ticket: z.string(),
    title: z.string(),
    type: z.string(),
    ticket_state: z.string(),
    sections: z.array(z.object({ heading: z.string(), items: z.array(item) })),
    left_out: z.array(z.string()),
  },
  async run({ more, ...given }, { client, agent, signal }) {
    const input = { ...given, more: more?.trim() || undefined, agent };
    const { agentContextRead } = await client.request(contextMutation, { input }, signal);
    const { briefing, sections, title, type, newAnswersLeftOut } = agentContextRead;
    const unsent =
      newAnswersLeftOut > 0 && `new_answers: ${newAnswersLeftOut} more. Call list_open_questions.`;
    const filled = sections.filter(
      ({ name, items }) => items.length > 0 || name === "open_questions",
    );
    const facts = {
      next: afterReading(
        briefing,
        agentContextRead.waitsForBlockers &&
          "It waits for tickets that are unresolved: see Dependencies, and do not build on them yet.",
      ),
      ticket: briefing.ticket,
      title,
      type: lower(type),
      ticket_state: lower(briefing.ticketState),
      sections: filled.map(({ heading, items }) => ({ heading, items })),
      left_out: [unsent, ...sections.map(({ leftOut }) => leftOut)].filter(
        (note) => typeof note === "string",
      ),
    };
    return {
      facts,
      newAnswers: briefing.newAnswers,
      // The server has fitted the sections already, but it cannot know what is added here.
      excerpt(room) {
        const shown = firstOf(facts.sections, room);
        const dropped = filled.slice(shown.length);
        const leftOut = [
          ...facts.left_out.filter((note) => !dropped.some((one) => one.leftOut === note)),
          ...dropped.map(
            ({ name }) =>
              `${name}: all of it. ${readContextFrom(briefing.ticket, input.more ?? `${name}:0:0`)}`,
          ),
        ];
        return { facts: { ...facts, sections: shown }, leftOut };
      },
    };
  },
});
