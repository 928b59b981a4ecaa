import type { Queries } from "@cuebox/db/database";
import { abridged } from "../../base/wording.ts";
import type { Write } from "../../base/write.ts";
import { checkCitations } from "../../domains/planner/check-citations.ts";
import type { Proposal, Referral } from "../../domains/planner/endings.ts";
import { clipped } from "../../domains/planner/prompts.ts";
import type { Citation } from "../../domains/planner/quotes.ts";
import type { Research } from "../../domains/planner/research.ts";
import { humanTopics, topicOfWording } from "../../domains/planner/topics.ts";
import { readAnswer } from "../../domains/questions/read-answer.ts";
import { omitLongColumns, type QuestionRecord } from "../../domains/questions/read-questions.ts";
import type { LockedTicket } from "../../domains/tickets/locked-ticket.ts";
import { escalate, type Escalation } from "../../workflow/escalate.ts";
import { storeAnswer } from "../../workflow/store-answer.ts";

const topics = new Map<string, string>(Object.entries(humanTopics));

export interface Outcome {
  questionId: string;
  projectId: string;
  /** The question's, when the attempt began. */
  revision: number;
  ending: Proposal | Referral;
  research: Research;
}

interface Sound {
  question: QuestionRecord;
  answer: string;
  citations: Citation[];
}

function whyNotTechnical({ topic, answer }: Proposal): string | undefined {
  const named = topic.trim().toLowerCase();
  if (named !== "technical")
    return `The planner says that it is about ${topics.get(named) ?? `“${abridged(named, 40)}”`}, which goes to a human.`;
  const worded = topicOfWording(answer);
  return (
    worded &&
    `The planner's answer touches on ${humanTopics[worded]}, which always goes to a human.`
  );
}

function asEscalation(referral: Referral, research: Research): Escalation {
  const findings = clipped(referral.findings?.trim() ?? "", 4000) || null;
  const choices = (referral.choices ?? []).map(({ choice, meaning }) => ({
    choice: abridged(choice, 200),
    meaning: abridged(meaning, 1000),
  }));
  return {
    reason: abridged(referral.reason, 1000),
    answer: referral.suggested_answer?.trim() || null,
    sources: research.findings(),
    brief: findings || choices.length > 0 ? { findings, choices } : undefined,
  };
}

/** Every check but the second look. */
export async function judge(
  queries: Queries,
  { questionId, projectId, revision, ending, research }: Outcome,
): Promise<Sound | Escalation> {
  if ("reason" in ending) return asEscalation(ending, research);
  const citations = await checkCitations(queries, projectId, research.shown, ending.citations);
  if (typeof citations === "string")
    return {
      reason: `The planner's answer was refused: ${citations}.`,
      sources: research.findings(),
    };
  const { deadline, question } = await queries.plannerAttempt.findUniqueOrThrow({
    where: { questionId },
    include: { question: { omit: omitLongColumns } },
  });
  const isTaken = question.route === "HUMAN" || question.status !== "OPEN" || !deadline;
  const reason =
    whyNotTechnical(ending) ??
    (question.revision === revision
      ? undefined
      : "The question changed while the planner was working.") ??
    (isTaken ? "A human took it over." : undefined);
  const { answer } = ending;
  return reason
    ? { reason, answer, sources: citations.map(({ link }) => link) }
    : { question, answer, citations };
}

/**
 * The model only proposes. Whether that becomes an answer is decided here, under the ticket's lock.
 * `objection` is null only if a second look has confirmed it.
 */
export async function concludeAttempt(
  write: Write,
  ticket: LockedTicket,
  outcome: Outcome,
  objection: string | null,
): Promise<void> {
  const { questionId } = outcome;
  const judged = await judge(write.queries, outcome);
  if ("reason" in judged) return escalate(write, ticket, questionId, judged);
  const { question, answer, citations } = judged;
  const sources = citations.map(({ link }) => link);
  if (objection !== null)
    return escalate(write, ticket, questionId, { reason: objection, answer, sources });

  await write.queries.plannerAttempt.updateMany({
    where: { questionId },
    data: { state: "ANSWERED", answer, sources, deadline: null },
  });
  await storeAnswer(write, ticket, {
    question,
    content: readAnswer(question, { text: answer }),
    by: "PLANNER",
  });
}
