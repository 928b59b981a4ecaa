// What the planner needs of a model, whoever supplies it.
import type { ModelMessage, ToolSet } from "ai";
import type { RepositoryFile } from "./sources.ts";

export const mostRounds = 8;

export interface Conversation {
  system: string;
  messages: ModelMessage[];
  /** A call of one that has no `execute` ends the conversation. */
  tools: ToolSet;
  signal: AbortSignal;
  /** It is given all of the text so far, which is shorter again if a round is repeated. */
  onText?: (text: string) => void;
  rounds?: number;
  /** Of those that wait for a runner's agent, the highest goes first. */
  priority?: number;
  /** A runner's agent is started in a checkout of the base branch, and else in an empty folder. */
  readsRepository?: boolean;
}

export interface Exchange {
  /** Cache reads are not counted. A runner reports its agent's by itself, so those are not here. */
  tokens: number;
  rounds: number;
  /** The valid calls of the last round. */
  calls: { toolName: string; input: unknown }[];
  malformedCalls: number;
  /** Why it ended early, in words that are safe to show. */
  failure: string | null;
}

export interface Model {
  /** How much text fits in its context. */
  characters: number;
  /** A failure of the model is not thrown: the provider's errors hold the request, with its key. */
  converse: (conversation: Conversation) => Promise<Exchange>;
  /** Only a runner has the repository. Null if the base branch has no text file there. */
  readFile?: (path: string, signal: AbortSignal) => Promise<RepositoryFile | null>;
}
