// Calls between processes. They go through the database, since the two may be on different servers.
import { v7 as newId } from "uuid";
import { includes, watch } from "./changes.ts";
import type { Core } from "./core.ts";
import { theServer, transact, type Write } from "./write.ts";

interface Call {
  /** It is told as a topic. */
  addressee: string;
  request: object;
  expiresAt: Date;
}

/** Resolves with the reply, or with undefined if the call is dropped or `signal` aborts. */
export async function callRemote(
  core: Core,
  { addressee, request, expiresAt }: Call,
  signal: AbortSignal,
): Promise<unknown> {
  const { remoteCall } = core.database.client;
  const id = newId();
  await transact(core, theServer, async (write) => {
    const data = { id, addressee, request: JSON.stringify(request), expiresAt };
    await write.queries.remoteCall.createMany({ data });
    write.changedTopic(addressee);
    write.wakeAt("remote-calls", expiresAt);
  });
  try {
    for await (const _ of watch(core.changes, ({ topics }) => includes(topics, id), signal)) {
      const call = await remoteCall.findUnique({ where: { id }, select: { reply: true } });
      if (!call) break;
      if (call.reply !== null) return JSON.parse(call.reply);
    }
    return undefined;
  } finally {
    await remoteCall.deleteMany({ where: { id } });
  }
}

/** Oldest first. */
export async function listOpenCalls(
  { database }: Core,
  addressee: string,
): Promise<{ id: string; request: unknown }[]> {
  const calls = await database.client.remoteCall.findMany({
    where: { addressee, reply: null },
    orderBy: { id: "asc" },
  });
  return calls.map(({ id, request }) => ({ id, request: JSON.parse(request) }));
}

export async function replyTo(
  write: Write,
  call: { id: string; addressee: string },
  reply: object,
): Promise<void> {
  const data = { reply: JSON.stringify(reply) };
  await write.queries.remoteCall.updateMany({ where: { ...call, reply: null }, data });
  write.changedTopic(call.id);
}

/** Their callers stop waiting. */
export async function dropCalls(
  write: Write,
  where: { addressee: string; reply: null } | { expiresAt: { lte: Date } },
): Promise<void> {
  const calls = await write.queries.remoteCall.findMany({ where, select: { id: true } });
  if (calls.length > 0) await write.queries.remoteCall.deleteMany({ where });
  for (const { id } of calls) write.changedTopic(id);
}
