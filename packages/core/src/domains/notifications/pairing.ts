// A one-time code ties a channel to an account of a messenger.
import { randomBytes } from "node:crypto";
import type { Channel } from "@cuebox/db/generated/client";
import { addSeconds } from "../../base/clock.ts";
import type { Write } from "../../base/write.ts";
import { hashSecret } from "../access/secrets.ts";
import type { Written } from "./messengers/messenger.ts";
import type { MessengerKind } from "./messengers/services.ts";
import { queueWaiting } from "./notices.ts";

const codeSeconds = 15 * 60;

export function findCode(text: string): string | undefined {
  return /\b[\da-f]{24}\b/.exec(text)?.[0];
}

/** It takes the place of an unpaired channel. An account that is paired in another project serves at once. */
export async function beginPairing(
  { queries, now }: Write,
  own: { projectId: string; personId: string; kind: MessengerKind },
): Promise<{
  code: string;
  columns: Partial<Pick<Channel, "secret" | "pairBy" | "target" | "address" | "accountName">>;
}> {
  await queries.channel.deleteMany({ where: { ...own, target: "" } });
  const account =
    (await queries.channel.count({ where: own })) === 0
      ? await queries.channel.findFirst({
          where: { personId: own.personId, kind: own.kind, address: { not: null } },
          select: { target: true, address: true, accountName: true },
          orderBy: { id: "desc" },
        })
      : null;
  const code = randomBytes(12).toString("hex");
  return {
    code,
    columns: { ...account, secret: hashSecret(code), pairBy: addSeconds(now, codeSeconds) },
  };
}

/** Resolves with the channel whose code it was, if it was still good. */
export async function spendCode(
  { queries, now }: Write,
  kind: MessengerKind,
  code: string,
): Promise<Channel | undefined> {
  const [channel] = await queries.channel.updateManyAndReturn({
    where: { kind, secret: hashSecret(code), pairBy: { gt: now } },
    data: { secret: null, pairBy: null },
  });
  return channel;
}

export async function pair(
  write: Write,
  channel: Channel,
  { account, address, accountName }: Written,
): Promise<void> {
  const { queries } = write;
  const { id, projectId, personId, kind } = channel;
  write.changedTopic(personId);
  if (channel.address === address) return;
  await queries.channel.deleteMany({
    where: { projectId, personId, kind, target: account, id: { not: id } },
  });
  await queries.card.deleteMany({ where: { channelId: id } });
  await queries.channel.update({
    where: { id },
    data: { target: account, address, accountName, error: null },
  });
  await queueWaiting(write, id);
}
