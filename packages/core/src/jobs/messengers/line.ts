import type { Messenger } from "../../domains/notifications/messengers/messenger.ts";
import type { MessengerKind } from "../../domains/notifications/messengers/services.ts";

/** What the listener and the sender share while this server holds a messenger. */
export interface Line {
  kind: MessengerKind;
  messenger: Messenger;
  /** Aborts when the server stops, or loses the lease. */
  signal: AbortSignal;
  /** By address: the last write to that chat, which resolves once its result is stored. */
  writes: Map<string, Promise<unknown>>;
}
