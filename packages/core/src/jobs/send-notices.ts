import { type Channel, Prisma } from "@cuebox/db/generated/client";
import { addSeconds } from "../base/clock.ts";
import type { Core } from "../base/core.ts";
import { hashWording } from "../base/wording.ts";
import { theServer, transact } from "../base/write.ts";
import {
  composeMessage,
  type ListedQuestion,
  mostListed,
} from "../domains/notifications/message.ts";
import { messengerKinds } from "../domains/notifications/messengers/services.ts";
import { dropUnwanted, isStillWanted } from "../domains/notifications/notices.ts";
import { quietUntil } from "../domains/notifications/quiet-hours.ts";
import { loadPermissions } from "../domains/runs/read-permissions.ts";
import { type Job, oneByOne, TryAgain } from "./job.ts";

const restSeconds = 60;

interface Pending extends ListedQuestion {
  project: string;
  isPermission: boolean | null;
}

/** In the inbox's order. */
function readPending({ database }: Core, channelId: string): Promise<Pending[]> {
  return database.client.$queryRaw<Pending[]>`
    SELECT q.id, t.key || ' Q' || q.number AS label, left(q.prompt, 400) AS prompt, q.blocking, p.key AS project,
           q.purpose = 'PERMISSION' AS "isPermission"
    FROM "Notice" n JOIN "Channel" c ON c.id = n."channelId" JOIN "Question" q ON q.id = n."questionId"
    JOIN "Ticket" t ON t.id = q."ticketId" JOIN "Project" p ON p.id = q."projectId"
    WHERE n."channelId" = ${channelId}::uuid AND n."dueAt" IS NOT NULL AND ${isStillWanted}
    ORDER BY q."inboxTier", q."inboxRank", q."createdAt", q.id`;
}

/** Returns why it failed, or null. */
async function sendMessage(
  core: Core,
  channel: Channel,
  pending: Pending[],
): Promise<string | null> {
  const { deliver } = await import("../domains/notifications/deliver.ts");
  const about = {
    id: hashWording(channel.id, ...pending.map(({ id }) => id).toSorted()),
    origin: core.notifier.origin,
    project: pending[0]?.project ?? "",
  };
  const first = pending.slice(0, mostListed);
  const requests = await loadPermissions(
    core,
    first.flatMap(({ id, isPermission }) => (isPermission ? id : [])),
  );
  const listed = first.map(({ id, label, prompt, blocking }) => {
    const { heading = "", subject } = requests.find((request) => request.id === id) ?? {};
    return { id, label, prompt, blocking, permission: subject ? { heading, subject } : undefined };
  });
  return deliver(core, channel, composeMessage(about, listed, pending.length));
}

async function send(core: Core, id: string): Promise<void> {
  const channel = await core.database.client.channel.findUnique({ where: { id } });
  if (!channel) return;
  const restsUntil = quietUntil(channel, core.clock.now());
  if (restsUntil) {
    await core.database.client.channel.updateMany({ where: { id }, data: { restsUntil } });
    return;
  }
  const pending = await readPending(core, id);
  const error = pending.length > 0 ? await sendMessage(core, channel, pending) : null;
  await transact(core, theServer, async (write) => {
    const { queries, now } = write;
    const sent = { error, sentAt: now, restsUntil: addSeconds(now, restSeconds) };
    if (pending.length > 0)
      await queries.channel.updateMany({ where: { id }, data: error ? { error } : sent });
    // What is unwanted is decided only now, since an answer may have been undone during the send.
    await dropUnwanted(queries, id);
    if (!error) {
      await queries.$executeRaw`
        UPDATE "Notice" SET "dueAt" = NULL
        WHERE "channelId" = ${id}::uuid AND "questionId" = ANY (${pending.map((question) => question.id)}::uuid[])`;
    }
    write.changedTopic(channel.personId);
  });
  if (error) throw new TryAgain(error);
}

export const sendNotices: Job = {
  name: "notices",
  deadlines: Prisma.sql`
    SELECT c.id, GREATEST(n."dueAt", c."restsUntil") AS at
    FROM "Notice" n JOIN "Channel" c ON c.id = n."channelId"
    WHERE n."dueAt" IS NOT NULL AND c.kind::text NOT IN (${Prisma.join(messengerKinds)})`,
  // A dead channel holds up no other.
  concurrency: 100,
  retrySeconds: (failures) => Math.min(15 * 2 ** failures, 3600),
  run: oneByOne(send),
};
