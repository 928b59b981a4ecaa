import { randomBytes } from "node:crypto";
import { type Channel, ChannelKind, Prisma } from "@cuebox/db/generated/client";
import { v7 as newId } from "uuid";
import { z } from "zod";
import type { Core } from "../../base/core.ts";
import { asId, key, text } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { parse } from "../../base/parse.ts";
import { Refusal } from "../../base/refusal.ts";
import { transact, writeAs } from "../../base/write.ts";
import type { Actor, Person } from "../../domains/access/actor.ts";
import { authorize } from "../../domains/access/policy.ts";
import { aPerson, useCase } from "../../domains/access/use-case.ts";
import { composeMessage } from "../../domains/notifications/message.ts";
import {
  isMessenger,
  messengerKinds,
  notSetUp,
} from "../../domains/notifications/messengers/services.ts";
import { queueWaiting } from "../../domains/notifications/notices.ts";
import { beginPairing } from "../../domains/notifications/pairing.ts";
import { quietHours } from "../../domains/notifications/quiet-hours.ts";
import { requireProject } from "../../domains/projects/read-projects.ts";

export type ChannelRecord = Channel;

// Three bytes a character would not fit in an index entry, so a URL is stored in its ASCII form.
const url = text(limits.path)
  .trim()
  .pipe(z.url({ protocol: /^https?$/, error: "must be an address that starts with https://." }))
  .transform((given) => new URL(given).href)
  .pipe(text(2000));
const mailAddress = text(limits.name).trim().pipe(z.email("must be one email address."));
const bytes = (count: number): z.ZodString =>
  z.string().refine((given) => Buffer.from(given, "base64url").length === count, {
    error: `must be ${count} bytes in base64url, as the browser gave it.`,
  });

const pushKeys = z.object({ auth: bytes(16), p256dh: bytes(65) });
const targets = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("EMAIL"), target: mailAddress }),
  z.object({ kind: z.enum(["SLACK", "WEBHOOK"]), target: url }),
  z.object({ kind: z.literal("PUSH"), target: url, pushKeys }),
  z.object({
    kind: z.enum(messengerKinds),
    target: z.literal("", "must be empty. The pairing code names the account."),
  }),
]);
const byId = z.object({ channel: z.string() });

const asPerson = aPerson("have notification channels");

/** A webhook's path is its secret, so only its host is ever shown. */
export function describeTarget({ kind, target, accountName }: Channel): string {
  if (isMessenger(kind)) return accountName ?? "";
  return kind === "EMAIL" ? target : new URL(target).host;
}

export async function listChannels(
  core: Core,
  actor: Actor,
  projectId: string,
): Promise<Channel[]> {
  if (actor.kind !== "person") return [];
  return core.database.client.channel.findMany({
    where: { projectId, personId: actor.id },
    orderBy: { id: "asc" },
  });
}

async function requireOwn(core: Core, person: Person, id: string): Promise<Channel> {
  const where = { id: asId(id), personId: person.id };
  const found = await core.database.client.channel.findFirst({ where });
  return authorize(person, "tracker.read", found, `channel ${id}`);
}

/** The `secret` of the result is what its maker is shown, once. */
export const createChannel = useCase({
  by: asPerson,
  input: z.object({
    project: key,
    onlyBlocking: z.boolean().default(true),
    kind: z.enum(ChannelKind),
    target: z.string(),
    pushKeys: z.object({ auth: z.string(), p256dh: z.string() }).optional(),
  }),
  run(core, person, { project: projectKey, onlyBlocking, ...destination }): Promise<Channel> {
    const given = parse(targets, destination);
    const { kind, target } = given;
    const keys = given.kind === "PUSH" ? given.pushKeys : undefined;
    return writeAs(core, person, async (write) => {
      const { queries } = write;
      const project = await requireProject(queries, person, "tracker.read", projectKey);
      if (kind === "EMAIL" && !core.notifier.mail) {
        throw new Refusal(
          "INVALID",
          "This server cannot send mail until it is started with CUEBOX_SMTP_URL and CUEBOX_SMTP_FROM.",
        );
      }
      if (isMessenger(kind) && !core.notifier.messengers?.[kind])
        throw new Refusal("INVALID", notSetUp(kind));
      const own = { projectId: project.id, personId: person.id };
      const pairing = isMessenger(kind) ? await beginPairing(write, { ...own, kind }) : undefined;
      if ((await queries.channel.count({ where: own })) >= limits.channelsPerProject) {
        throw new Refusal(
          "LIMIT",
          `The limit is ${limits.channelsPerProject} channels in a project.`,
        );
      }
      const secret =
        kind === "WEBHOOK" ? `whsec_${randomBytes(32).toString("base64")}` : keys?.auth;
      const [created] = await queries.channel.createManyAndReturn({
        data: {
          ...own,
          id: newId(),
          kind,
          target,
          onlyBlocking,
          secret,
          publicKey: keys?.p256dh,
          ...pairing?.columns,
        },
        skipDuplicates: true,
      });
      if (!created) throw new Refusal("CONFLICT", "You already have that channel in this project.");
      write.changedTopic(person.id);
      if (created.address) await queueWaiting(write, created.id);
      return { ...created, secret: pairing?.code ?? (kind === "WEBHOOK" ? created.secret : null) };
    });
  },
});

export const updateChannel = useCase({
  by: asPerson,
  input: byId.extend({ onlyBlocking: z.boolean() }),
  async run(core, person, { channel: id, onlyBlocking }): Promise<Channel> {
    const channel = await requireOwn(core, person, id);
    await writeAs(core, person, async (write) => {
      await write.queries.channel.updateMany({ where: { id }, data: { onlyBlocking } });
      write.changedTopic(person.id);
    });
    return { ...channel, onlyBlocking };
  },
});

export const setQuietHours = useCase({
  by: asPerson,
  input: byId.extend({ hours: quietHours.optional() }),
  async run(core, person, { channel: id, hours }): Promise<Channel> {
    const channel = await requireOwn(core, person, id);
    await writeAs(core, person, async (write) => {
      const data = { quietHours: hours ?? Prisma.DbNull, restsUntil: null };
      await write.queries.channel.updateMany({ where: { id }, data });
      write.changedTopic(person.id);
      write.wakeAt("notices", write.now);
    });
    return { ...channel, quietHours: hours ?? null };
  },
});

export const deleteChannel = useCase({
  by: asPerson,
  input: byId,
  async run(core, person, given): Promise<Channel> {
    const channel = await requireOwn(core, person, given.channel);
    await writeAs(core, person, async (write) => {
      await write.queries.channel.deleteMany({ where: { id: channel.id } });
      write.changedTopic(person.id);
    });
    return channel;
  },
});

/** If it works, whatever the channel failed to send before goes out now. */
export const testChannel = useCase({
  by: asPerson,
  input: byId,
  async run(core, person, given): Promise<Channel> {
    const channel = await requireOwn(core, person, given.channel);
    await core.writeMeter.spend(person.credentialId);
    const project = await core.database.client.project.findUniqueOrThrow({
      where: { id: channel.projectId },
    });
    const { deliver } = await import("../../domains/notifications/deliver.ts");
    const about = { id: newId(), origin: core.notifier.origin, project: project.key };
    const error = await deliver(core, channel, composeMessage(about, [], 0));

    return transact(core, person, async (write) => {
      const data = error ? { error } : { error, sentAt: write.now };
      await write.queries.channel.updateMany({ where: { id: channel.id }, data });
      write.changedTopic(person.id);
      if (!error) await write.retryNow("notices", channel.id);
      return { ...channel, ...data };
    });
  },
});
