// What a channel's chat lacks, as calls to make. It is worked out from the database alone.
import type { Card, Channel } from "@cuebox/db/generated/client";
import { v7 as newId } from "uuid";
import { addSeconds } from "../../base/clock.ts";
import type { Core } from "../../base/core.ts";
import { reloadPerson } from "../../domains/access/authenticate.ts";
import { hashSecret } from "../../domains/access/secrets.ts";
import type { Content, Messenger } from "../../domains/notifications/messengers/messenger.ts";
import { isStillWanted } from "../../domains/notifications/notices.ts";
import { quietUntil } from "../../domains/notifications/quiet-hours.ts";
import { type Asked, loadAsked } from "../../domains/notifications/read-cards.ts";
import { listedTwins, wordCount, wordQuestion } from "../../domains/notifications/word-card.ts";

export interface Step {
  /** The same when it is tried again. */
  key: string;
  isEdit: boolean;
  run: (messenger: Messenger) => Promise<void>;
}

// A chat has room for ten questions. One that is answered there makes room at once.
const room = 10;
const hour = 3600;
const openCardSeconds = 12 * hour;
const closedCardSeconds = hour;

type LiveCard = Card & { state: string | null };

interface Waiting {
  id: string;
  blocking: boolean;
  dueAt: Date;
}

/** A closed question's card is written again only when one of the facts in `state` has changed. */
function readLive({ database }: Core, channelId: string): Promise<LiveCard[]> {
  return database.client.$queryRaw`
    SELECT * FROM (
      SELECT c.id, c."channelId", c."questionId", c.ref, c.shown, c.wording, c."rewordedAt", c."twinsShown", c.alone,
        to_json(c."twinIds") AS "twinIds", to_json(c.picks) AS picks, c."countsUntil", c."closedAs", c."createdAt", c."editedAt",
        CASE WHEN q.status <> 'OPEN' THEN concat_ws(' ', q.status, q.revision, t.state, a.id, a."releasedAt" IS NULL,
          (SELECT count("deliveredAt") || ' ' || count(*) FILTER (WHERE stalled) FROM "Delivery" WHERE "answerId" = a.id))
        END AS state
      FROM "Card" c LEFT JOIN "Question" q ON q.id = c."questionId"
      LEFT JOIN "Ticket" t ON t.id = q."ticketId" LEFT JOIN "Answer" a ON a."questionId" = q.id
      WHERE c."channelId" = ${channelId}::uuid AND c.ref IS NOT NULL
    ) card
    WHERE state IS NULL OR state IS DISTINCT FROM "closedAs" ORDER BY id DESC`;
}

/** In the inbox's order. */
function readWaiting({ database }: Core, channelId: string): Promise<Waiting[]> {
  return database.client.$queryRaw`
    SELECT q.id, q."inboxTier" = 0 AS blocking, n."dueAt"
    FROM "Notice" n JOIN "Channel" c ON c.id = n."channelId" JOIN "Question" q ON q.id = n."questionId"
    WHERE n."channelId" = ${channelId}::uuid AND n."dueAt" IS NOT NULL AND ${isStillWanted}
      AND NOT EXISTS (SELECT FROM "Card" WHERE "channelId" = c.id AND "questionId" = q.id AND ref IS NOT NULL)
    ORDER BY q."inboxTier", q."inboxRank", q."createdAt", q.id`;
}

const hashOf = (content: Content): string => hashSecret(JSON.stringify(content));

function withTwins<Shown extends Card>(card: Shown, asked: Asked): Shown {
  return {
    ...card,
    twinIds: [...new Set([...card.twinIds, ...listedTwins(asked).map(({ id }) => id)])],
  };
}

/** Edits first, and of those the ones that offer an undo, whose time is short. */
export async function cardSteps(
  core: Core,
  channel: Channel & { address: string },
): Promise<Step[]> {
  const { client } = core.database;
  const { origin } = core.notifier;
  const { id: channelId, kind, address } = channel;
  const now = core.clock.now();
  const live = await readLive(core, channelId);
  const due = await readWaiting(core, channelId);
  if (live.length + due.length === 0) return [];
  const person = await reloadPerson(core, channel.personId);
  const questions = await loadAsked(
    core,
    person,
    live.flatMap(({ questionId }) => questionId ?? []),
  );
  const steps: Step[] = [];

  async function save(id: string, data: Partial<Card>): Promise<void> {
    await client.card.updateMany({ where: { id }, data });
  }

  function edit(card: Card, content: Content, saved: () => Promise<unknown>): Step {
    const { id, twinIds } = card;
    async function run(messenger: Messenger): Promise<void> {
      // If the call's result is lost, what the message shows is unknown.
      await save(id, { twinIds, shown: null });
      if (await messenger.edit(card.ref ?? "", content)) {
        await save(id, { shown: hashOf(content), editedAt: core.clock.now() });
        await saved();
      } else await client.card.deleteMany({ where: { id } });
    }
    return { key: id, isEdit: true, run };
  }

  /** The card is stored first, so that its buttons work even if the server dies while it is sent. */
  async function post(messenger: Messenger, card: Card, content: Content): Promise<void> {
    const { id, twinIds, wording } = card;
    await save(id, { twinIds, wording, twinsShown: twinIds.length });
    const silent = channel.sentAt !== null && now < addSeconds(channel.sentAt, 60);
    const ref = await messenger.post(address, content, { silent });
    await save(id, {
      ref,
      shown: hashOf(content),
      createdAt: now,
      editedAt: now,
      countsUntil: addSeconds(now, openCardSeconds),
    });
  }

  async function unsentCard(questionId: string | null): Promise<Card> {
    const where = { channelId, questionId, ref: null };
    return (
      (await client.card.findFirst({ where })) ??
      client.card.create({ data: { ...where, id: newId(), createdAt: now, editedAt: now } })
    );
  }

  for (const stored of live) {
    const asked = questions.find(({ id }) => id === stored.questionId);
    if (!asked) continue;
    const card = withTwins(stored, asked);
    const { id, state } = card;
    const content = wordQuestion(asked, card, person, origin);
    const saved = async (): Promise<void> => {
      const reworded = card.wording !== asked.wording && {
        wording: asked.wording,
        rewordedAt: core.clock.now(),
      };
      // The question may have changed between the two reads. Then it is looked at again.
      const closedAs = asked.status === "OPEN" ? null : state;
      await save(id, { ...reworded, closedAs, twinsShown: card.twinIds.length });
      const countsUntil = addSeconds(card.createdAt, closedCardSeconds);
      if (closedAs)
        await client.card.updateMany({
          where: { id, countsUntil: { gt: countsUntil } },
          data: { countsUntil },
        });
      // An edit makes no sound, and the person believes it answered.
      if (card.closedAs && asked.status === "OPEN" && asked.takenBackNote) {
        const note = `${asked.name} is open again: “${asked.takenBackNote}”`;
        await client.messengerEvent.create({
          data: { kind, id: newId(), address, note, createdAt: now },
        });
      }
    };
    if (hashOf(content) !== card.shown)
      steps[asked.answer?.canUndo ? "unshift" : "push"](edit(card, content, saved));
    else if (state !== card.closedAs || card.wording !== asked.wording) await saved();
  }

  const covered = new Set(questions.flatMap((asked) => listedTwins(asked).map(({ id }) => id)));
  const waiting = due.filter(({ id }) => !covered.has(id));
  const [next] = waiting;
  const mayPost = next !== undefined && !quietUntil(channel, now);
  const taken = { channelId, questionId: { not: null }, countsUntil: { gt: now } };
  if (mayPost && (await client.card.count({ where: taken })) < room) {
    const run = async (messenger: Messenger): Promise<void> => {
      const [asked] = await loadAsked(core, person, [next.id]);
      if (asked?.status !== "OPEN") return;
      const card = withTwins({ ...(await unsentCard(asked.id)), wording: asked.wording }, asked);
      await post(messenger, card, wordQuestion(asked, card, person, origin));
      await client.notice.updateMany({
        where: { channelId, questionId: asked.id },
        data: { dueAt: null },
      });
    };
    return [...steps, { key: `${channelId} ${next.id}`, isEdit: false, run }];
  }

  const counts = live.filter(({ questionId }) => !questionId);
  if (!mayPost && counts.length === 0) return steps;
  const { key: project } = await client.project.findUniqueOrThrow({
    where: { id: channel.projectId },
  });
  const current = counts[0]?.countsUntil && counts[0].countsUntil > now ? counts[0] : undefined;
  // An edit makes no sound, so a new blocking question gets a new count, at most once an hour.
  const isNews = ({ blocking, dueAt }: Waiting): boolean =>
    !current ||
    (blocking && dueAt > current.createdAt && addSeconds(current.createdAt, hour) <= now);
  if (mayPost && waiting.some(isNews)) {
    const run = async (messenger: Messenger): Promise<void> => {
      const card = await unsentCard(null);
      await post(messenger, card, wordCount(card.id, project, waiting.length, origin));
    };
    return [...steps, { key: channelId, isEdit: false, run }];
  }
  for (const card of counts) {
    const content = wordCount(card.id, project, card === current ? waiting.length : null, origin);
    if (card !== current)
      steps.push(edit(card, content, () => client.card.deleteMany({ where: { id: card.id } })));
    else if (hashOf(content) !== card.shown && addSeconds(card.editedAt, 60) <= now)
      steps.push(edit(card, content, async () => {}));
  }
  return steps;
}
