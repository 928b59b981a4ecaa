// Each round makes at most one call for each chat, which is what keeps within the rate limits.
import { setTimeout } from "node:timers/promises";
import { addSeconds, repeat } from "../../base/clock.ts";
import type { Core } from "../../base/core.ts";
import { theServer, transact } from "../../base/write.ts";
import { MessengerError } from "../../domains/notifications/messengers/messenger.ts";
import type { MessengerKind } from "../../domains/notifications/messengers/services.ts";
import { dropUnwanted } from "../../domains/notifications/notices.ts";
import { wordNote } from "../../domains/notifications/word-card.ts";
import { cardSteps, type Step } from "./card-steps.ts";
import type { Line } from "./line.ts";
import { backOff, pause, roundSeconds } from "./pause.ts";

const day = 86_400;
const longestSleepSeconds = 30;

interface ChatStep extends Step {
  address: string;
  channelId?: string;
}

async function noteSteps(
  { database: { client }, clock }: Core,
  kind: MessengerKind,
): Promise<ChatStep[]> {
  const events = await client.messengerEvent.findMany({
    where: { kind, note: { not: null }, createdAt: { gt: addSeconds(clock.now(), -day) } },
    orderBy: { createdAt: "asc" },
  });
  return events.map(({ id, address, note }) => ({
    key: id,
    address,
    isEdit: false,
    async run(messenger) {
      await messenger.post(address, wordNote(note ?? ""));
      await client.messengerEvent.updateMany({ where: { kind, id }, data: { note: null } });
    },
  }));
}

/** An event is kept while a card of its chat is older, since a messenger may hand over that card's replies again. */
async function tidy({ database: { client }, clock }: Core, kind: MessengerKind): Promise<void> {
  const weekAgo = addSeconds(clock.now(), -7 * day);
  await client.card.deleteMany({
    where: {
      channel: { kind },
      editedAt: { lt: weekAgo },
      OR: [{ closedAs: { not: null } }, { ref: null }],
    },
  });
  await client.$executeRaw`
    DELETE FROM "MessengerEvent" e WHERE e.kind::text = ${kind} AND e."createdAt" < ${weekAgo}::timestamp
      AND NOT EXISTS (SELECT FROM "Card" JOIN "Channel" c ON c.id = "channelId"
                      WHERE c.address = e.address AND "Card"."createdAt" <= e."createdAt")`;
  for (const { id } of await client.channel.findMany({ where: { kind }, select: { id: true } }))
    await dropUnwanted(client, id);
}

/** A failure to listen stays on show, though sending works. */
function noteResult(
  core: Core,
  kind: MessengerKind,
  { address, channelId, isEdit }: ChatStep,
  failure?: string,
): Promise<void> {
  return transact(core, theServer, async (write) => {
    const { channel, messenger } = write.queries;
    const error = failure ?? (await messenger.findUnique({ where: { kind } }))?.error ?? null;
    const changed = await channel.updateManyAndReturn({
      where: { kind, address },
      data: { error },
      select: { personId: true },
    });
    if (channelId && !isEdit && !failure)
      await channel.updateMany({ where: { id: channelId }, data: { sentAt: write.now } });
    for (const { personId } of changed) write.changedTopic(personId);
  });
}

export async function sendRounds(
  core: Core,
  { kind, messenger, signal, writes }: Line,
): Promise<void> {
  const { clock, database } = core;
  /** The channels that lacked nothing at the last look, with their projects. */
  const upToDate = new Map<string, string>();
  /** In the order in which they were last served. */
  const served = new Set<string>();
  const failing = new Map<string, { failures: number; until: Date; keys: string[] }>();
  let tidiedAt = new Date(0);
  let wake: (() => void) | undefined;
  let isDirty = true;

  function lookAgain(isStale: (projectId: string) => boolean = () => true): void {
    for (const [id, projectId] of upToDate) if (isStale(projectId)) upToDate.delete(id);
    isDirty = true;
    wake?.();
  }

  async function findSteps(): Promise<ChatStep[]> {
    const steps = await noteSteps(core, kind);
    for (const channel of await database.client.channel.findMany({ where: { kind } })) {
      const { id, address, projectId } = channel;
      if (!address || upToDate.has(id)) continue;
      // Set first, so that a change during the look is not missed.
      upToDate.set(id, projectId);
      const found = await cardSteps(core, { ...channel, address });
      if (found.length > 0) upToDate.delete(id);
      steps.push(...found.map((step) => ({ ...step, address, channelId: id })));
    }
    return steps;
  }

  /** The chat that has waited longest goes first. A step that failed goes behind its chat's others. */
  function choose(steps: ChatStep[]): ChatStep[] {
    const order = [...served];
    const failedAt = ({ address, key }: ChatStep): number =>
      failing.get(address)?.keys.lastIndexOf(key) ?? -1;
    const chosen = new Map<string, ChatStep>();
    let { edits } = messenger.perRound;
    for (const step of steps.toSorted(
      (a, b) => order.indexOf(a.address) - order.indexOf(b.address) || failedAt(a) - failedAt(b),
    )) {
      const isResting = clock.now() < (failing.get(step.address)?.until ?? 0);
      if (isResting || chosen.has(step.address) || (step.isEdit && edits-- <= 0)) continue;
      chosen.set(step.address, step);
    }
    return [...chosen.values()].slice(0, messenger.perRound.calls);
  }

  /** Resolves with how long the whole messenger must rest. */
  async function take(step: ChatStep): Promise<number> {
    const { address, key } = step;
    served.delete(address);
    served.add(address);
    try {
      const written = step.run(messenger);
      writes.set(
        address,
        written.catch(() => {}),
      );
      await written;
      failing.delete(address);
      await noteResult(core, kind, step);
    } catch (error) {
      if (signal.aborted) return 0;
      if (error instanceof MessengerError && error.retrySeconds) return error.retrySeconds;
      const { failures = 0, keys = [] } = failing.get(address) ?? {};
      const until = addSeconds(clock.now(), backOff(failures + 1));
      failing.set(address, { failures: failures + 1, until, keys: [...keys.slice(-50), key] });
      if (error instanceof MessengerError)
        await noteResult(core, kind, step, error.message).catch(core.onError);
      else core.onError(error);
    }
    return 0;
  }

  async function round(): Promise<void> {
    const startedAt = performance.now();
    if (addSeconds(tidiedAt, 600) < clock.now()) {
      tidiedAt = clock.now();
      await tidy(core, kind);
    }
    const steps = await findSteps();
    // A stream of changes must not keep the database busy with looks that find nothing.
    if (steps.length === 0) return setTimeout(Math.min(2 * (performance.now() - startedAt), 500));
    const rests = await Promise.all(choose(steps).map(take));
    isDirty = true;
    return pause(clock, Math.max(roundSeconds, ...rests), signal);
  }

  const stopListening = core.changes.listen(({ projects, due }) => {
    if (projects === "all" || due === "all" || "messengers" in due || "notices" in due) lookAgain();
    else if ([...upToDate.values()].some((id) => projects.includes(id)))
      lookAgain((id) => projects.includes(id));
  });
  const stopRepeating = repeat(clock, longestSleepSeconds, () => lookAgain());
  signal.addEventListener("abort", () => wake?.());
  while (!signal.aborted) {
    if (isDirty) {
      isDirty = false;
      await round().catch(async (error: unknown) => {
        core.onError(error);
        await pause(clock, 2, signal);
        lookAgain();
      });
    } else await new Promise<void>((resolve) => (wake = resolve));
  }
  stopListening();
  stopRepeating();
}
