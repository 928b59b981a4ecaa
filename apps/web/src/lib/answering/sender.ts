import { ApiError, messageOf } from "../../api/errors.ts";
import { useConnection } from "../../api/socket.ts";
import { afterPaint } from "../after-paint.ts";
import { formDrafts } from "../use-edits.ts";
import { type AnswerParts, drafts } from "./drafts.ts";
import {
  type Company,
  failures,
  giveBack,
  outbox,
  queueAnswer,
  reportOverwritten,
} from "./outbox.ts";
import type { Answerable } from "./question.ts";
import { sendAnswer, sendUndo } from "./send-step.ts";

const RETRY_EVERY_MS = 1000;
const ATTEMPTS_WHILE_CONNECTED = 3;

const sending = new Set<string>();
const failedAttempts = new Map<string, number>();

/** Loads the viewer's drafts and unsent answers, and keeps sending those. Returns how to stop. */
export function startSending(viewerId: string): () => void {
  const stops = [
    formDrafts.open(viewerId),
    drafts.open(viewerId),
    failures.open(viewerId),
    outbox.open(viewerId),
    outbox.use.subscribe(reportOverwritten),
  ];
  const timer = setInterval(sendAll, RETRY_EVERY_MS);
  stops.push(useConnection.subscribe(sendAll), () => clearInterval(timer));
  sendAll();
  return () => {
    for (const stop of stops) stop();
  };
}

/** Keeps the answer in this browser until the server has it. Returns the question's id. */
export function giveAnswer(
  question: Answerable,
  parts: AnswerParts,
  undoSeconds: number,
  company?: Company,
): string {
  queueAnswer(question, parts, undoSeconds, company);
  afterPaint(() => void send(question.id));
  return question.id;
}

function sendAll(): void {
  if (useConnection.getState() === "signedOut") return;
  for (const id of Object.keys(outbox.use.getState())) void send(id);
}

/** One request at a time for a question, across tabs too, or an undo could overtake an answer. */
export async function send(id: string): Promise<void> {
  if (sending.has(id)) return;
  sending.add(id);
  try {
    // Pages on plain HTTP have no locks.
    await (navigator.locks
      ? navigator.locks.request(`cuebox:send:${id}`, () => drain(id))
      : drain(id));
  } finally {
    sending.delete(id);
  }
}

async function drain(id: string): Promise<void> {
  for (let entry = outbox.get(id); entry; entry = outbox.get(id)) {
    const answer = entry.takeBack ? null : entry.answer;
    if (answer?.after?.some((other) => outbox.get(other))) return;
    try {
      if (answer?.parts?.action && answer.after?.some((other) => failures.get(other)))
        throw new Error("An answer that had to go before it was not sent.");
      await (answer ? sendAnswer(id, answer) : sendUndo(id));
    } catch (error) {
      const now = outbox.get(id);
      const isUndoneOrReplaced = answer && (now?.takeBack || now?.answer?.text !== answer.text);
      if (isUndoneOrReplaced) continue;
      if (isWorthRetrying(id, error)) return;
      giveBack(id, answer ? "answer" : "undo", messageOf(error));
    }
    failedAttempts.delete(id);
  }
  for (const [other, { answer }] of Object.entries(outbox.use.getState()))
    if (answer?.after?.includes(id)) void send(other);
}

/** Offline or signed out, an answer waits for ever. If only its own request fails, its writer must know. */
function isWorthRetrying(id: string, error: unknown): boolean {
  if (!(error instanceof ApiError)) return false;
  if (error.code === "UNAUTHENTICATED") return true;
  if (error.code !== "UNREACHABLE" && error.code !== "FAULT") return false;
  const isConnected = navigator.onLine && useConnection.getState() === "live";
  const attempts = isConnected ? (failedAttempts.get(id) ?? 0) + 1 : 0;
  failedAttempts.set(id, attempts);
  return attempts < ATTEMPTS_WHILE_CONNECTED;
}
