import type { Prisma, Question } from "@cuebox/db/generated/client";
import { z } from "zod";
import type { Core } from "../../base/core.ts";
import { isId, list, pageSize } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import type { Actor } from "../access/actor.ts";
import { readable } from "../access/policy.ts";
import { anyone, aPerson, useCase } from "../access/use-case.ts";

/** The context can be long, so it is loaded only when asked for. */
export type QuestionRecord = Omit<Question, keyof typeof omitLongColumns>;

export const omitLongColumns = {
  context: true,
  images: true,
  detailsHash: true,
  promptHash: true,
  twinSet: true,
  sawDecision: true,
  permissionSubject: true,
  permissionCommands: true,
  permissionHost: true,
} as const;

async function readAs(
  { database }: Core,
  actor: Actor,
  where: Prisma.QuestionWhereInput,
): Promise<QuestionRecord[]> {
  const questions = await database.client.question.findMany({
    where: { ...where, projectId: readable(actor) },
    orderBy: { number: "asc" },
    omit: omitLongColumns,
    include: { answer: { select: { releasedAt: true } } },
  });
  // To an agent, a question stays open while its answer can be taken back.
  return questions.map(({ answer, ...question }) =>
    actor.kind !== "person" && answer?.releasedAt === null
      ? { ...question, status: "OPEN" }
      : question,
  );
}

/** In the order asked for. Ids that name nothing readable are left out. */
export const findQuestions = useCase({
  by: anyone,
  input: z.object({ ids: list(z.string(), limits.pageSize) }),
  async run(core, actor, given): Promise<QuestionRecord[]> {
    const ids = given.ids.filter(isId);
    const found = await readAs(core, actor, { id: { in: ids } });
    return ids.flatMap((id) => found.filter((question) => question.id === id.toLowerCase()));
  },
});

export function loadQuestions(core: Core, actor: Actor, ids: string[]): Promise<QuestionRecord[]> {
  return readAs(core, actor, { id: { in: ids } });
}

export function loadTicketQuestions(
  core: Core,
  actor: Actor,
  ticketIds: string[],
): Promise<QuestionRecord[]> {
  return readAs(core, actor, { ticketId: { in: ticketIds } });
}

export async function countOpenQuestions(
  { database }: Core,
  actor: Actor,
  ticketIds: string[],
): Promise<{ ticketId: string; count: number }[]> {
  const held = actor.kind !== "person" ? [{ answer: { releasedAt: null } }] : [];
  const counts = await database.client.question.groupBy({
    by: "ticketId",
    where: { ticketId: { in: ticketIds }, OR: [{ status: "OPEN" }, ...held] },
    _count: true,
  });
  return counts.map(({ ticketId, _count: count }) => ({ ticketId, count }));
}

export function loadContexts(
  { database }: Core,
  ids: string[],
): Promise<{ id: string; context: string | null }[]> {
  return database.client.question.findMany({
    where: { id: { in: ids } },
    select: { id: true, context: true },
  });
}

export function loadQuestionImages(
  { database }: Core,
  ids: string[],
): Promise<{ id: string; images: unknown }[]> {
  return database.client.question.findMany({
    where: { id: { in: ids } },
    select: { id: true, images: true },
  });
}

export const listRecentlyAnswered = useCase({
  by: aPerson("list its own answers"),
  input: z.object({ first: pageSize }),
  async run({ database }, person, given): Promise<QuestionRecord[]> {
    const answers = await database.client.answer.findMany({
      where: { authorId: person.id, question: { projectId: readable(person) } },
      orderBy: { id: "desc" },
      take: given.first,
      select: { question: { omit: omitLongColumns } },
    });
    return answers.map(({ question }) => question);
  },
});

export async function hasQuestions({ database }: Core, actor: Actor): Promise<boolean> {
  const where = { ticket: { projectId: readable(actor) } };
  return (await database.client.question.findFirst({ where, select: { id: true } })) !== null;
}

export function loadContextStarts(
  { database }: Core,
  ids: string[],
): Promise<{ id: string; context: string | null }[]> {
  return database.client.$queryRaw`
    SELECT id, left(context, 300) AS context FROM "Question" WHERE id = ANY (${ids}::uuid[])`;
}
