import { type AnswerAction, QuestionPurpose } from "@cuebox/db/generated/enums";
import type { Suggestion } from "./suggestions.ts";

// A system question is answered with an action, which words may follow: "Approve: but rename it".

export const purposes = Object.values(QuestionPurpose);

export const actions: Record<AnswerAction, Suggestion> = {
  APPROVE: { label: "Approve", description: "The ticket goes on to its next stage, or is done." },
  REQUEST_CHANGES: {
    label: "Request changes",
    description: "Say what should change.",
    needsWords: true,
  },
  REVISE_PLAN: {
    label: "Revise the plan",
    description: "The report is reworked, and comes back for review.",
  },
  KEEP_PLAN: {
    label: "Keep the plan",
    description: "It is split into tickets as it was approved.",
  },
  RETRY: { label: "Retry", description: "It is tried again, with any words that you add." },
  PAUSE_TICKET: { label: "Stop", description: "The ticket is paused." },
  PAUSE_PROJECT: { label: "Stop", description: "The project is paused." },
  CONTINUE_LOOP: {
    label: "Continue",
    description: "It goes round again, with a fresh loop budget.",
  },
  RAISE_TICKET_BUDGET: {
    label: "Raise it and continue",
    description: "The ticket gets as many tokens again.",
  },
  RAISE_DAILY_BUDGET: {
    label: "Raise it and continue",
    description: "The project gets as many tokens again for today.",
  },
  ALLOW_ONCE: { label: "Allow once", description: "This one time." },
  ALLOW_ALWAYS: {
    label: "Always allow in this project",
    description: "Exactly this goes on the project's allow-list.",
  },
  DENY: { label: "Deny", description: "The agent must find another way." },
};

export const actionsFor: Record<QuestionPurpose, AnswerAction[]> = {
  REJECTED_ASSUMPTION: [],
  REVIEW: ["APPROVE", "REQUEST_CHANGES"],
  PLAN_CONFLICT: ["REVISE_PLAN", "KEEP_PLAN"],
  STUCK: ["RETRY", "PAUSE_TICKET"],
  INFRASTRUCTURE: ["RETRY", "PAUSE_TICKET"],
  AGENT_UNAVAILABLE: ["RETRY", "PAUSE_PROJECT"],
  LOOP_LIMIT: ["CONTINUE_LOOP", "PAUSE_TICKET"],
  TICKET_BUDGET: ["RAISE_TICKET_BUDGET", "PAUSE_TICKET"],
  DAILY_BUDGET: ["RAISE_DAILY_BUDGET", "PAUSE_PROJECT"],
  PERMISSION: ["ALLOW_ONCE", "ALLOW_ALWAYS", "DENY"],
  LANDING: ["RETRY", "REQUEST_CHANGES", "PAUSE_TICKET"],
};
