import type { AgentProfile } from "../agents/profile.ts";
import type { Failure } from "../server/operations.ts";
import { cutTo, messageOf } from "../text.ts";

/** A turn went past one of its limits, or was refused. */
export class Stuck extends Error {}

/** An agent drops a message that its model refused, so the answers in it must be sent afresh. */
const modelRefused = "The agent's model refused the message.";

/** The agent answered a request with an error. Only these can be about its account. */
export class AgentError extends Error {
  constructor(
    message: string,
    readonly code: number,
    /** When its limit ends, if the agent has said so as data. */
    readonly resetsAt?: Date,
  ) {
    super(message);
  }
}

const authenticationRequired = -32_000;
const longestMessage = 4000;
const longestWaitSeconds = 40 * 86_400;

// ACP has a code for being signed out and for nothing else, so the first sign that fits decides.
const signs: [Failure["cause"], RegExp][] = [
  ["RATE_LIMIT", /not your usage limit|per ?min/i],
  [
    "QUOTA",
    /spend(?:ing)? (?:limit|cap)|out of (?:\w+ )?(?:credits|usage)|credit balance|insufficient.(?:quota|credits|balance|funds)|billing_error|current quota/i,
  ],
  [
    "USAGE_LIMIT",
    /usage.?limit|(?:hit|reached) your (?:[\w-]+ ){0,3}limit|(?:hour|daily|weekly|monthly|session) limit|quota|exhausted your/i,
  ],

  [
    "RATE_LIMIT",
    /rate.?limit|too many requests|overloaded|high demand|at capacity|resource.?exhausted|\b[45]29\b/i,
  ],
  ["USAGE_LIMIT", /\bresets (?:at |on )?\d/i],
  ["QUOTA", /billing/i],
  [
    "SIGNED_OUT",
    /authenticat|unauthori[sz]ed|api.?key|(?:signed|logged) (?:out|in)|\/login|\b401\b/i,
  ],
];

// The provider turns down the conversation itself.
const spoilt = /invalid.request|prompt is too long|context.?(?:length|window)/i;

export function failureOf(error: unknown): Failure {
  const message = cutTo(messageOf(error).trim() || "It gave no reason.", longestMessage);
  if (error instanceof Stuck) return { cause: "STUCK", message };
  if (!(error instanceof AgentError)) return { cause: "INFRASTRUCTURE", message };
  const named = signs.find(([, sign]) => sign.test(message))?.[0];
  if (named) return { cause: named, message };
  if (/auth/i.test(message) && error.code === authenticationRequired)
    return { cause: "SIGNED_OUT", message };
  return { cause: spoilt.test(message) ? "INFRASTRUCTURE" : "AGENT_ERROR", message };
}

/** Like `failureOf`, with the time until a limit ends. A message that names a reset is a limit, whatever its words. */
export async function readFailure(error: unknown, now = new Date()): Promise<Failure> {
  const failure = failureOf(error);
  const { cause, message } = failure;
  if (!(error instanceof AgentError) || cause === "INFRASTRUCTURE" || cause === "SIGNED_OUT")
    return failure;
  const { secondsUntilReset } = await import("./reset-time.ts");
  const named = error.resetsAt ? Math.ceil((Number(error.resetsAt) - Number(now)) / 1000) : 0;
  const retryAfterSeconds =
    named > 0 ? Math.min(named, longestWaitSeconds) : secondsUntilReset(message, now);
  if (retryAfterSeconds === undefined) return failure;
  return {
    cause: cause === "RATE_LIMIT" && !error.resetsAt ? cause : "USAGE_LIMIT",
    message,
    retryAfterSeconds,
  };
}

/** The provider turns down the conversation itself, so resuming it would only fail again. */
export function spoilsConversation({ cause, message }: Failure): boolean {
  return message === modelRefused || (cause === "INFRASTRUCTURE" && spoilt.test(message));
}

export interface TurnSigns {
  reply: string;
  hasCalledTool: boolean;
}

/** Throws if a turn that ended with no error has failed all the same. */
export function checkEnding(
  { name, repliesWithErrors }: AgentProfile,
  { stopReason, tokens }: { stopReason: string; tokens: number },
  { reply, hasCalledTool }: TurnSigns,
): void {
  if (stopReason === "refusal") throw new Stuck(modelRefused);
  if (repliesWithErrors && stopReason === "end_turn" && tokens === 0 && !hasCalledTool && reply)
    throw new AgentError(`${name}: ${reply}`, 0);
}
