import { tool, type ToolSet } from "ai";
import { z } from "zod";
import type { Core } from "../../base/core.ts";
import { key, text } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { type Input, parse } from "../../base/parse.ts";
import { Refusal } from "../../base/refusal.ts";
import { abridged } from "../../base/wording.ts";
import { transact, type Write } from "../../base/write.ts";
import { reloadPerson } from "../../domains/access/authenticate.ts";
import { authorize } from "../../domains/access/policy.ts";
import { proposalInput, proposeChanges } from "../../domains/changesets/propose-changes.ts";
import type { SourceLink } from "../../domains/planner/quotes.ts";
import { planChanges } from "../../domains/questions/plan-changes.ts";
import { newQuestion } from "../../domains/questions/question-input.ts";
import { moveTo } from "../../domains/tickets/locked-ticket.ts";
import { isClaimable } from "../../domains/tickets/states.ts";
import { applyPlan, factsOf, loadStoredQuestions } from "../../workflow/change-questions.ts";
import { thePlanner } from "../../workflow/escalate.ts";
import { changeTickets, ticketsByKey } from "../../workflow/with-ticket.ts";

export function subChatTools(onSuggestion: (answer: string) => void): ToolSet {
  return {
    suggest_answer: tool({
      description:
        "Offer an answer to the agent's question. A human may copy it, change it and send it.",
      inputSchema: z.object({ answer: text(limits.answer) }),
      execute({ answer }) {
        onSuggestion(answer);
        return "It is shown to them. Nothing has been answered.";
      },
    }),
  };
}

const askInput = newQuestion.extend({ ticket: key });

function ask(write: Write, projectId: string, input: Input<typeof askInput>): Promise<SourceLink> {
  const { ticket: ticketKey, ...question } = parse(askInput, input);
  return changeTickets(write, ticketsByKey([ticketKey]), async ([ticket]) => {
    if (ticket?.projectId !== projectId)
      throw new Refusal("NOT_FOUND", `There is no ticket ${ticketKey} in this project.`);
    const facts = { ...factsOf(ticket, write.now), asker: "PLANNER" } as const;
    const changes = { questions: [question], update: [], withdraw: [] };
    const plan = planChanges(await loadStoredQuestions(write, ticket.id), changes, facts);
    await applyPlan(write, ticket, plan, {});
    if (question.blocking && isClaimable(ticket.state))
      moveTo(ticket, { state: "WAITING_FOR_ANSWER" });
    return { source: `question:${plan.asked[0]?.id}`, title: abridged(question.prompt, 200) };
  });
}

/** Each acts with the rights that its person has at that moment. */
export function projectChatTools(
  core: Core,
  { projectId, personId }: { projectId: string; personId: string },
  onMade: (link: SourceLink) => void,
): ToolSet {
  async function act(work: (write: Write) => Promise<SourceLink>): Promise<string> {
    try {
      authorize(await reloadPerson(core, personId), "tracker.write", { projectId }, "such project");
      onMade(await transact(core, thePlanner, work));
      return "Done. It now waits for a human.";
    } catch (error) {
      if (error instanceof Refusal) return `Refused, and nothing was stored. ${error.message}`;
      core.onError(error);
      return "The server failed, and nothing was stored.";
    }
  }

  const proposed = z.object({
    title: z.string().optional(),
    description: z.string().optional(),
    type: z.enum(["FEATURE", "BUG", "CHORE", "DOCS", "EPIC", "ANALYSIS"]).optional(),
    ref: z.string().optional().describe("A short name for other entries to wait for."),
    blockedBy: z.array(z.string()).optional().describe("Refs from this list, or keys of tickets."),
    existing: z
      .string()
      .optional()
      .describe("The key of a ticket to change, in place of a new one."),
  });
  return {
    propose_changeset: tool({
      description: "Propose new tickets, changes and dependencies, for a human to approve.",
      inputSchema: z.object({ reason: z.string(), tickets: z.array(proposed) }),
      execute: (input) =>
        act(async (write) => {
          const { id, title } = await proposeChanges(
            write,
            { projectId, ticketId: null },
            parse(proposalInput, input),
          );
          return { source: `changeset:${id}`, title };
        }),
    }),
    raise_question: tool({
      description:
        "Put a question about a ticket in the humans' inbox. A blocking one holds the ticket up; any other needs a recommended answer.",
      inputSchema: z.object({
        ticket: z.string(),
        prompt: z.string(),
        context: z.string().optional(),
        kind: z.enum(["PRODUCT", "TECHNICAL"]).optional(),
        blocking: z.boolean(),
        suggestedAnswers: z.array(z.object({ label: z.string() })).optional(),
        recommendedAnswer: z.string().optional(),
      }),
      execute: (input) => act((write) => ask(write, projectId, input)),
    }),
  };
}
