import type { Core } from "../../base/core.ts";
import { limits } from "../../base/limits.ts";
import { Refusal } from "../../base/refusal.ts";
import type { Write } from "../../base/write.ts";
import { requireAgentToken } from "../../domains/access/actor.ts";
import { useCase } from "../../domains/access/use-case.ts";
import type { Briefing } from "../../domains/agents/briefing.ts";
import { agentCall } from "../../domains/agents/identify-agent.ts";
import {
  findRelatedDecisions,
  type RelatedDecision,
} from "../../domains/knowledge/related-decisions.ts";
import { attemptSeconds } from "../../domains/planner/attempts.ts";
import { questionKey } from "../../domains/questions/key.ts";
import {
  AnsweredPromptRefusal,
  isHeld,
  type KnownQuestion,
  planChanges,
  type StoredQuestion,
} from "../../domains/questions/plan-changes.ts";
import { type QuestionChanges, questionChanges } from "../../domains/questions/question-input.ts";
import type { LockedTicket } from "../../domains/tickets/locked-ticket.ts";
import { applyPlan, factsOf, loadStoredQuestions } from "../../workflow/change-questions.ts";
import { releaseHeldAnswers } from "../../workflow/release-answers.ts";
import { writeAsAgent } from "../agents/write-as-agent.ts";

export interface RecordedQuestions {
  briefing: Briefing;
  /** For each entry of `questions`, the key of the new question or of its duplicate. */
  askedKeys: string[];
  relatedDecisions: RelatedDecision[];
}

/** Returns the questions asked, or a refusal that must not undo the transaction. */
async function change(
  write: Write,
  ticket: LockedTicket,
  stored: StoredQuestion[],
  changes: QuestionChanges,
  asker: { agentId: string; attemptSeconds: number | undefined },
): Promise<KnownQuestion[] | Refusal> {
  try {
    const plan = planChanges(stored, changes, factsOf(ticket, write.now));
    await applyPlan(write, ticket, plan, asker);
    return plan.asked;
  } catch (error) {
    if (!(error instanceof AnsweredPromptRefusal && isHeld(error.question))) throw error;
    // The agent is about to be told of the answer, so it can no longer be taken back.
    await releaseHeldAnswers(write, ticket, { questionId: error.question.id });
    return error;
  }
}

/** For the digest. Asking stores nothing of what it showed, so that is looked up again. */
async function noteWithdrawals(
  core: Core,
  { questions }: Briefing,
  projectId: string,
  keys: string[],
): Promise<void> {
  const withdrawn = questions.filter(({ key, answer }) => keys.includes(key) && answer === null);
  for (const { id, prompt } of withdrawn.slice(0, limits.questionsPerCall)) {
    const related = await findRelatedDecisions(core, projectId, [prompt]);
    if (related.length === 0) continue;
    const gte = new Date(Math.min(...related.map(({ entry }) => Number(entry.createdAt))));
    await core.database.client.question.updateMany({
      where: { id, createdAt: { gte } },
      data: { sawDecision: true },
    });
  }
}

/** Withdraws, updates and adds questions on one ticket, all or nothing. */
export const recordQuestions = useCase({
  by: requireAgentToken,
  input: agentCall.extend(questionChanges.shape),
  async run(core, token, call): Promise<RecordedQuestions> {
    const prompts = call.questions.map(({ prompt }) => prompt);
    // The model reads them while they are stored.
    for (const prompt of prompts) core.retrieval.prepare(prompt);
    const search = (): Promise<RelatedDecision[]> =>
      findRelatedDecisions(core, token.projectId, prompts);
    let related: Promise<RelatedDecision[]> | undefined;
    const { result: asked, briefing } = await writeAsAgent(core, token, call, {
      async run(write, ticket, changes, agent) {
        const stored = await loadStoredQuestions(write, ticket.id);
        // The search runs beside the transaction, unless that may release an answer and so add a decision.
        related = stored.some(isHeld) ? undefined : search();
        // After a refusal nobody awaits it.
        related?.catch(() => {});
        return change(write, ticket, stored, changes, {
          agentId: agent.id,
          attemptSeconds: attemptSeconds(core, ticket),
        });
      },
    });
    if (asked instanceof Refusal) throw asked;
    if (call.withdraw.length > 0)
      await noteWithdrawals(core, briefing, token.projectId, call.withdraw);
    return {
      briefing,
      askedKeys: asked.map(questionKey),
      relatedDecisions: await (related ?? search()),
    };
  },
});
