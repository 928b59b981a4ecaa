// One server at a time speaks to each messenger. A job's lease cannot tell its holder that it is lost, and this one can.
import { setMaxListeners } from "node:events";
import { v7 as newId } from "uuid";
import { addSeconds } from "../../base/clock.ts";
import type { Core } from "../../base/core.ts";
import {
  type MessengerKind,
  messengerKinds,
  openMessenger,
} from "../../domains/notifications/messengers/services.ts";
import type { Line } from "./line.ts";
import { listen } from "./listen.ts";
import { pause } from "./pause.ts";
import { sendRounds } from "./send-rounds.ts";

const leaseSeconds = 15;
const renewSeconds = 3;

/** Takes or renews the lease. A server with a database of its own need not wait for its last one. */
async function holdLease(
  { database, clock }: Core,
  kind: MessengerKind,
  holder: string,
): Promise<boolean> {
  const now = clock.now();
  const held = await database.client.$executeRaw`
    INSERT INTO "Messenger" AS m (kind, holder, "leaseUntil")
    VALUES (${kind}::text::"ChannelKind", ${holder}::uuid, ${addSeconds(now, leaseSeconds)}::timestamp)
    ON CONFLICT (kind) DO UPDATE SET holder = EXCLUDED.holder, "leaseUntil" = EXCLUDED."leaseUntil"
    WHERE m.holder = EXCLUDED.holder OR m."leaseUntil" <= ${now}::timestamp OR NOT ${database.isShared}::boolean`;
  return held > 0;
}

async function runMessenger(
  core: Core,
  kind: MessengerKind,
  warn: (message: string) => void,
): Promise<void> {
  const { clock, database, stopping } = core;
  const holder = newId();
  let term: { end: AbortController; over: Promise<unknown> } | undefined;
  let watchdog: NodeJS.Timeout | undefined;

  async function serve(signal: AbortSignal): Promise<void> {
    setMaxListeners(0, signal);
    const messenger = await openMessenger(kind, core.notifier.messengers?.[kind], signal);
    const line: Line = { kind, messenger, signal, writes: new Map() };
    await Promise.all([listen(core, line, warn), sendRounds(core, line)]);
  }

  const endTerm = (): void => term?.end.abort();
  stopping.addEventListener("abort", endTerm);
  while (!stopping.aborted) {
    // A server that cannot renew must stop before another starts.
    watchdog ??= setTimeout(endTerm, (leaseSeconds - renewSeconds) * 1000);
    const isHeld = await holdLease(core, kind, holder).catch(core.onError);
    if (isHeld !== undefined) {
      clearTimeout(watchdog);
      watchdog = undefined;
    }
    if (isHeld === false) endTerm();
    if (term?.end.signal.aborted) {
      await term.over;
      term = undefined;
    }
    if (isHeld && !term && !stopping.aborted) {
      const end = new AbortController();
      const over = serve(end.signal).catch(core.onError);
      term = { end, over: over.finally(() => end.abort()) };
    }
    await pause(clock, renewSeconds, stopping);
  }
  clearTimeout(watchdog);
  await term?.over;
  await database.client.messenger
    .updateMany({ where: { kind, holder }, data: { leaseUntil: clock.now() } })
    .catch(core.onError);
}

/** Each resolves once the server has stopped. */
export function runMessengers(core: Core, warn: (message: string) => void): Promise<void>[] {
  return messengerKinds.flatMap((kind) =>
    core.notifier.messengers?.[kind] ? runMessenger(core, kind, warn) : [],
  );
}
