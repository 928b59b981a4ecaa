import { builder } from "./builder.ts";

export const QuestionKind = builder.enumType("QuestionKind", {
  values: ["PRODUCT", "TECHNICAL"] as const,
});

export const QuestionStatus = builder.enumType("QuestionStatus", {
  values: ["OPEN", "ANSWERED", "WITHDRAWN"] as const,
});

export const TicketState = builder.enumType("TicketState", {
  values: [
    "BACKLOG",
    "READY",
    "IN_PROGRESS",
    "WAITING_FOR_ANSWER",
    "IN_REVIEW",
    "NEEDS_REVISION",
    "PAUSED",
    "DONE",
    "CANCELLED",
  ] as const,
});

export const TicketType = builder.enumType("TicketType", {
  values: ["FEATURE", "BUG", "CHORE", "DOCS", "EPIC", "ANALYSIS"] as const,
});

export const TicketPriority = builder.enumType("TicketPriority", {
  description: "Runners take the most urgent first.",
  values: ["URGENT", "HIGH", "NORMAL", "LOW"] as const,
});

export const DocumentFormat = builder.enumType("DocumentFormat", {
  values: ["MARKDOWN", "HTML"] as const,
});

export const StageOutcome = builder.enumType("StageOutcome", {
  values: ["DONE", "BLOCKED", "FAILED"] as const,
});

export const ReviewMode = builder.enumType("ReviewMode", { values: ["AGENT", "HUMAN"] as const });

export const TicketDriver = builder.enumType("TicketDriver", {
  values: ["ATTACHED", "RUNNER"] as const,
});

export const RunEntryKind = builder.enumType("RunEntryKind", {
  values: ["PROMPT", "REPLY", "THOUGHT", "TOOL", "NOTE"] as const,
});

export const Landing = builder.enumType("Landing", {
  description: "How finished work reaches the base branch, once a human has approved it.",
  values: ["OFF", "MERGE", "PULL_REQUEST"] as const,
});
