import { addSeconds } from "../../base/clock.ts";
import type { Core } from "../../base/core.ts";
import { noteConnection } from "../../domains/notifications/messenger-status.ts";
import {
  type Incoming,
  MessengerError,
  type Outcome,
} from "../../domains/notifications/messengers/messenger.ts";
import { services } from "../../domains/notifications/messengers/services.ts";
import { receiveEvent } from "../../use-cases/notifications/receive-event.ts";
import type { Line } from "./line.ts";
import { backOff, pause, roundSeconds } from "./pause.ts";

// An event that can never be stored must not hold up those behind it. Its sender is told.
const mostTries = 3;

/** Takes a messenger's events, one at a time, and connects again after each failure. */
export async function listen(
  core: Core,
  { kind, messenger, signal, writes }: Line,
  warn: (message: string) => void,
): Promise<void> {
  const { clock, database } = core;
  const tries = new Map<string, number>();
  let inHand: Promise<unknown> = Promise.resolve();
  let failures = 0;
  let warned: string | undefined;

  async function store(event: Incoming): Promise<Outcome | undefined> {
    // A reply can overtake the record of the message that it is to.
    if (event.type === "message") await writes.get(event.address);
    signal.throwIfAborted();
    const tried = (tries.get(event.id) ?? 0) + 1;
    tries.set(event.id, tried);
    const outcome = await receiveEvent(core, kind, event).catch((error: unknown) => {
      if (tried < mostTries) throw error;
      core.onError(error);
      return receiveEvent(core, kind, event, true);
    });
    tries.delete(event.id);
    return outcome;
  }

  function receive(event: Incoming): Promise<Outcome | undefined> {
    const stored = inHand.then(() => store(event));
    inHand = stored.catch(() => {});
    return stored;
  }

  async function* awaitingReplies(): AsyncGenerator<string> {
    const now = clock.now();
    const cards = await database.client.card.findMany({
      where: {
        channel: { kind },
        questionId: { not: null },
        OR: [{ closedAs: null }, { editedAt: { gt: addSeconds(now, -300) } }],
      },
      select: { ref: true },
      orderBy: { id: "desc" },
    });
    for (const { ref } of cards) {
      if (!ref || signal.aborted) continue;
      yield ref;
      await pause(clock, roundSeconds, signal);
    }
  }

  while (!signal.aborted) {
    let seconds: number;
    try {
      const bot = await messenger.check();
      const connected = (): Promise<void> => noteConnection(core, kind, bot);
      const startedAt = clock.now();
      await messenger.listen({ receive, connected, awaitingReplies }).finally(() => {
        // A connection that ends at once counts as a failure, even in good order.
        if (addSeconds(startedAt, 60) < clock.now()) failures = 0;
      });
      seconds = backOff(failures++);
    } catch (error) {
      if (signal.aborted) break;
      const known = error instanceof MessengerError ? error : undefined;
      if (!known) core.onError(error);
      const reason =
        known?.message ?? `Cuebox could not store what came from ${services[kind].name}.`;
      if (known && reason !== warned) warn(reason);
      warned = reason;
      await noteConnection(core, kind, { error: reason }).catch(core.onError);
      seconds = known?.retrySeconds ?? backOff(failures++);
    }
    await pause(clock, seconds, signal);
  }
  await inHand;
}
