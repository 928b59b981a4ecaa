import type { Core } from "../../base/core.ts";
import { theServer, transact } from "../../base/write.ts";
import type { Actor } from "../access/actor.ts";
import type { Bot } from "./messengers/messenger.ts";
import { type MessengerKind, messengerKinds, notSetUp, services } from "./messengers/services.ts";

export interface MessengerStatus {
  kind: MessengerKind;
  name: string;
  isSetUp: boolean;
  problem: string | null;
  botName: string | null;
  botUrl: string | null;
  pairingMessage: string;
}

export async function readMessengers(
  { database, notifier }: Core,
  actor: Actor,
): Promise<MessengerStatus[]> {
  if (actor.kind !== "person") return [];
  const rows = await database.client.messenger.findMany();
  return messengerKinds.map((kind) => {
    const { name, pairingMessage } = services[kind];
    const isSetUp = notifier.messengers?.[kind] !== undefined;
    const {
      botName = null,
      botUrl = null,
      error = null,
    } = rows.find((row) => row.kind === kind) ?? {};
    return {
      kind,
      name,
      pairingMessage,
      isSetUp,
      botName,
      botUrl,
      problem: isSetUp ? error : notSetUp(kind),
    };
  });
}

/** While nothing listens, no answer comes in. So the error shows beside each of its channels. */
export function noteConnection(
  core: Core,
  kind: MessengerKind,
  state: Bot | { error: string },
): Promise<void> {
  return transact(core, theServer, async (write) => {
    const { messenger, channel } = write.queries;
    const before = (await messenger.findUnique({ where: { kind } }))?.error ?? null;
    const data = "error" in state ? state : { botName: state.name, botUrl: state.url, error: null };
    await messenger.updateMany({ where: { kind }, data });
    const changed = await channel.updateManyAndReturn({
      where: { kind, OR: [{ error: null }, { error: before }] },
      data: { error: data.error },
      select: { personId: true },
    });
    for (const { personId } of changed) write.changedTopic(personId);
  });
}
