import type {
  AnswerAction,
  AnswerAuthor,
  RunState,
  StageOutcome,
  TicketState,
} from "@cuebox/db/generated/enums";

interface AboutQuestion {
  /** Like `Q3`. */
  key: string;
  questionId: string;
}

interface AboutAnswer extends AboutQuestion {
  answerId: string;
}

interface AnswerReleased extends AboutAnswer {
  type: "answer.released";
  decisionId: string | null;
  action: AnswerAction | null;
  givenBy: AnswerAuthor;
  author: { id: string; name: string } | null;
  /** It changes what the agent went ahead on. */
  correction: boolean;
  /** The ticket was moved during the undo time, and that move wins over the answer's. */
  overruled: boolean;
}

/** What happens on a ticket. Each is stored, and is a line of the ticket's history. */
export type TicketEvent =
  | { type: "ticket.created" }
  | { type: "ticket.updated"; fields: string[]; earlierDescription?: string }
  | { type: "ticket.moved"; from: TicketState; to: TicketState }
  | { type: "ticket.outdated"; blockers: string[] }
  | { type: "ticket.linked" | "ticket.unlinked"; relation: TicketRelation; other: string }
  | (AboutQuestion & { type: "question.asked" | "question.escalated" | "question.presumed" })
  | (AboutQuestion & { type: "question.withdrawn"; reason?: string })
  | (AboutQuestion & { type: "question.updated"; fields: string[] })
  | (AboutAnswer & { type: "question.answered" | "answer.amended" | "answer.delivered" })
  | (AboutAnswer & { type: "answer.undone"; reason?: string })
  | AnswerReleased
  | { type: "item.assumption_recorded"; assumptionId: string; text: string }
  | {
      type: "item.assumption_reviewed";
      assumptionId: string;
      text: string;
      review: "CONFIRMED" | "REJECTED";
    }
  | { type: "comment.added"; commentId: string }
  | { type: "run.started"; runId: string; stage: string; how: "new" | "resumed" | "afresh" }
  | { type: "run.held" | "run.revived"; runId: string; stage: string }
  | { type: "run.ended"; runId: string; stage: string; state: RunState; note: string | null }
  | { type: "run.checked"; runId: string; command: string | null; passed: boolean }
  | { type: "landing.approved"; commit: string }
  | { type: "landing.proposed"; url: string }
  | { type: "landing.landed" | "landing.sent_back"; note: string }
  | { type: "landing.called_off"; note: string | null }
  | { type: "document.saved"; documentId: string; title: string; version: number }
  | { type: "stage.reported"; reportId: string; outcome: StageOutcome }
  | {
      type: "changeset.proposed" | "changeset.approved" | "changeset.rejected";
      changesetId: string;
      title: string;
    };

export type EventType = TicketEvent["type"];
export type EventOf<Type extends EventType> = TicketEvent & { type: Type };

export const ticketRelations = ["BLOCKED_BY", "BLOCKS", "RELATES"] as const;
export type TicketRelation = (typeof ticketRelations)[number];
