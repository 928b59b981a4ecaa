// All that the forecast is made from.
import type { TicketState } from "@cuebox/db/generated/enums";
import type { BaseCheck } from "./base-check.ts";

export interface RunnerFacts {
  name: string;
  agent: string;
  /** It has no slots, and stands in for the runner that is yet to be started. */
  onlyReads?: boolean;
  sandboxed: boolean;
  sandboxNote: string | null;
  allowAll: boolean;
  signedOut: boolean;
  agentError: string | null;
  /** Set while each of its agents is at a limit. */
  restsUntil: Date | null;
  base: BaseCheck | null;
}

export interface QuestionFacts {
  id: string;
  key: string;
  prompt: string;
  isWithPlanner: boolean;
  /** Work ahead would go on with its recommendation. */
  isPresumable: boolean;
  /** Work has done so. */
  isPresumed: boolean;
}

export interface BlockerFacts {
  key: string;
  state: TicketState;
}

export interface TicketFacts {
  key: string;
  state: TicketState;
  /** No agent has anything left to do on it. */
  isBuilt: boolean;
  provisional: boolean;
  /** Work ahead may start others on its branch before it is done. */
  canBeBuiltOn: boolean;
  /** Its pipeline has a stage by a human before its end. */
  needsReview: boolean;
  hasSpentBudget: boolean;
  /** The runner that alone has its unpushed work, if that is offline. */
  offlineKeeper: string | null;
  /** Its open blocking ones, but not its review. */
  questions: QuestionFacts[];
  /** The unresolved ones. */
  blockers: BlockerFacts[];
}

export interface NightFacts<Ticket extends TicketFacts = TicketFacts> {
  now: Date;
  workAhead: boolean;
  paused: boolean;
  /** An open question that keeps every ticket from being claimed. */
  halt: { prompt: string } | null;
  /** Those that are online and take tickets, or else those that only read. */
  runners: RunnerFacts[];
  tokensLeftToday: number;
  ticketBudget: number;
  /** The median of the tickets that runners finished last. Null before the first. */
  usualTokens: number | null;
  /** Those that are meant for runners, and are ready or further. */
  tickets: Ticket[];
}
