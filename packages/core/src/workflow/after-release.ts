import type { AnswerAction } from "@cuebox/db/generated/enums";
import type { EventOf } from "../base/events.ts";
import type { Write } from "../base/write.ts";
import { pipelineOf } from "../domains/projects/pipeline.ts";
import { raiseDailyBudget, raiseTicketBudget } from "../domains/runs/budgets.ts";
import { freshCounts } from "../domains/runs/loop-limits.ts";
import {
  afterMove,
  awaitsGrounds,
  awaitsReview,
  type LockedTicket,
  type Move,
  saveTicketFields,
  advanceTo,
} from "../domains/tickets/locked-ticket.ts";
import { isClaimable, isUnderWay } from "../domains/tickets/states.ts";
import { afterApproval, afterChangesRequested } from "../domains/tickets/transitions.ts";
import { allowAlways } from "./allow-always.ts";

type Released = EventOf<"answer.released">;

/** Where an action sends the ticket, if more happens than that its question stops blocking. */
function moveFor(action: AnswerAction | null, ticket: LockedTicket): Move | undefined {
  const { state, stage } = ticket;
  if (action === "APPROVE" && awaitsReview(ticket)) return afterApproval(pipelineOf(ticket), stage);
  if (action === "REVISE_PLAN")
    return { stage: null, ...(state === "WAITING_FOR_ANSWER" && { state: "NEEDS_REVISION" }) };
  // Its run may still be parking, so the ticket need not be waiting yet.
  if (action === "PAUSE_TICKET" && (isUnderWay(state) || isClaimable(state)))
    return { state: "PAUSED" };
  return undefined;
}

type Effect = (write: Write, ticket: LockedTicket, questionId: string) => Promise<unknown>;

const effects: Partial<Record<AnswerAction, Effect>> = {
  PAUSE_PROJECT: ({ queries }, { projectId }) =>
    queries.project.updateMany({ where: { id: projectId }, data: { paused: true } }),
  CONTINUE_LOOP: (write, ticket) => saveTicketFields(write, ticket, { loops: 0 }),
  RAISE_TICKET_BUDGET: raiseTicketBudget,
  RAISE_DAILY_BUDGET: raiseDailyBudget,
  ALLOW_ALWAYS: allowAlways,
};

export async function carryOutAction(
  write: Write,
  ticket: LockedTicket,
  event: Released,
): Promise<void> {
  const move = event.overruled ? undefined : moveFor(event.action, afterMove(ticket));
  if (move) advanceTo(ticket, { ...move, by: event.author ?? undefined });
  else if (event.action === "APPROVE")
    await write.queries.answer.updateMany({
      where: { id: event.answerId },
      data: { overruled: true },
    });
  if (event.action) await effects[event.action]?.(write, ticket, event.questionId);
}

/** A later stage, which may only review, cannot be left to undo what was built on a recommendation. */
async function isPastPresumption(
  write: Write,
  { provisional, stage, state, pausedFrom }: LockedTicket,
  id: string,
): Promise<boolean> {
  const unpaused = pausedFrom ?? state;
  if (!provisional || stage === null || !(isUnderWay(unpaused) || isClaimable(unpaused)))
    return false;
  return (await write.queries.question.count({ where: { id, presumption: "MADE" } })) > 0;
}

/** Finished work that does not count yet goes back to its agent, whichever answer corrects it. */
export async function sendBackForCorrection(
  write: Write,
  ticket: LockedTicket,
  event: Released,
): Promise<void> {
  if (!event.correction || event.overruled) return;
  const moved = afterMove(ticket);
  const isBuilt = awaitsReview(moved) || awaitsGrounds(moved);
  if (!isBuilt && !(await isPastPresumption(write, moved, event.questionId))) return;
  advanceTo(ticket, {
    ...afterChangesRequested(pipelineOf(ticket), moved.stage),
    by: event.author ?? undefined,
  });
}

/** The planner's answers count towards the limit on unattended work. A person's answer resets it, and a rule's does neither. */
export async function countTowardsLoopLimit(
  write: Write,
  ticket: LockedTicket,
  { givenBy }: Released,
): Promise<void> {
  if (ticket.driver !== "RUNNER" || givenBy === "RULE") return;
  const data = givenBy === "PLANNER" ? { plannerAnswers: { increment: 1 } } : freshCounts;
  await saveTicketFields(write, ticket, data);
}
