import type { Question } from "../../lib/answering/question.ts";
import { formatAge, formatCountdown } from "../../lib/format.ts";

interface AgentState {
  isLive: boolean;
  /** For a row of the queue. */
  short: string;
  long: string;
}

/** What the asker of an open blocking question is doing about it. */
export function agentStateOf(question: Question, now: number): AgentState | null {
  const { asker, blocking, alreadyBuiltOn, status, windowEndsAt } = question;
  if (question.purpose === "REVIEW" || !asker || !blocking || alreadyBuiltOn || status !== "OPEN")
    return null;
  if (question.presumed) return { isLive: false, short: "went ahead", long: "Work went ahead" };
  const left = windowEndsAt ? Date.parse(windowEndsAt) - now : 0;

  if (asker.presence === "LIVE") {
    if (left <= 0) return { isLive: true, short: "live", long: "Agent waiting" };
    const countdown = formatCountdown(left);
    return {
      isLive: true,
      short: `live ${countdown}`,
      long: `Agent waiting · parks in ${countdown}`,
    };
  }
  const word =
    asker.presence === "PARKED" || question.ticket.driver === "RUNNER" ? "parked" : "gone";
  const age = formatAge(now - Date.parse(question.createdAt));
  return { isLive: false, short: age === "now" ? word : `${word} · ${age}`, long: `Agent ${word}` };
}
