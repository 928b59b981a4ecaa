// What Cuebox needs of a chat service. It knows nothing of questions.

export interface Part {
  /** `quoted` and `remark` hold others' text, which must not format, link or mention. */
  style: "heading" | "own" | "quoted" | "remark" | "link";
  text: string;
}

export interface Button {
  /** At most 64 characters. */
  label: string;
  /** At most 64 ASCII characters. It comes back with a tap. */
  data: string;
}

/** At most 4,000 UTF-16 units in all, and 3,000 in a part. */
export interface Content {
  parts: Part[];
  buttons: Button[];
}

interface Sent {
  /** The same when the service sends it again. */
  id: string;
  account: string;
  /** The chat that it came from. */
  address: string;
  /** Whether that chat holds only the account and the bot. */
  isDirect: boolean;
}

export interface Tap extends Sent {
  type: "tap";
  data: string;
}

export interface Written extends Sent {
  type: "message";
  accountName: string;
  /** Null for anything but plain text: a file, a voice message, an edit. */
  text: string | null;
  /** The `ref` of the message that it replies to. */
  replyTo: string | undefined;
  /** By the service's clock, which may be up to a second early. */
  sentAt: Date;
}

export type Incoming = Tap | Written;

export interface Outcome {
  text: string;
  isRefused: boolean;
}

export interface Listener {
  /** Resolves once the event is stored. Only then may the service be told that it came. */
  receive: (event: Incoming) => Promise<Outcome | undefined>;
  connected: () => Promise<void>;
  /** The refs of messages that may have replies, at a pace that any service takes. */
  awaitingReplies: () => AsyncIterable<string>;
}

export interface Bot {
  name: string;
  /** Opens the chat with it. Any `CODE` stands for the pairing code. */
  url: string;
}

export interface Messenger {
  /** How many chats may be written to in one round, and how many of those writes may be edits. */
  perRound: { calls: number; edits: number };
  /** Tries every token, and takes no event. */
  check: () => Promise<Bot>;
  /** Resolves when the service ends the connection in good order, or the signal aborts. */
  listen: (listener: Listener) => Promise<void>;
  /** Resolves with the message's `ref`. */
  post: (address: string, content: Content, options?: { silent: boolean }) => Promise<string>;
  /** False if the message is gone. */
  edit: (ref: string, content: Content) => Promise<boolean>;
}

/** A service's refusal or absence, in words for the person. It never holds a token. */
export class MessengerError extends Error {
  constructor(
    message: string,
    readonly retrySeconds?: number,
  ) {
    super(message);
  }
}

export const patienceSeconds = 10;

/** The code of a failed connection. Its message may hold the address, and so a token. */
export function unreachable(service: string, error: unknown): MessengerError {
  let code = "no usable answer";
  for (let cause = error; cause instanceof Error; cause = cause.cause)
    if ("code" in cause && typeof cause.code === "string") code = cause.code;
  return new MessengerError(`${service} cannot be reached (${code}).`);
}

/** Gives up after that long, or when `stop` aborts. On Node 20, `AbortSignal.any` can lose a time-out. */
export function limitedFetch(stop: AbortSignal, seconds = patienceSeconds): typeof fetch {
  return async (url, init) => {
    stop.throwIfAborted();
    const call = new AbortController();
    const end = (): void => call.abort();
    const timer = setTimeout(end, seconds * 1000);
    stop.addEventListener("abort", end);
    try {
      const response = await fetch(url, { ...init, signal: call.signal });
      return new Response(await response.arrayBuffer(), response);
    } finally {
      clearTimeout(timer);
      stop.removeEventListener("abort", end);
    }
  };
}
