import { type KnowledgeEntry, type KnowledgeVersion, Prisma } from "@cuebox/db/generated/client";
import { KnowledgeKind } from "@cuebox/db/generated/enums";
import { z } from "zod";
import type { Core } from "../../base/core.ts";
import { asId } from "../../base/fields.ts";
import { newestFirst, type Page, pageInput } from "../../base/page.ts";
import { type Input, parse } from "../../base/parse.ts";
import type { Actor } from "../access/actor.ts";
import { readable } from "../access/policy.ts";

export type EntryRecord = KnowledgeEntry;
export type VersionRecord = Omit<KnowledgeVersion, "body">;

const listInput = pageInput.extend({
  kind: z.enum(KnowledgeKind).optional(),
  superseded: z.boolean().default(false),
  standing: z.boolean().optional(),
});

export function loadEntries({ database }: Core, ids: string[]): Promise<EntryRecord[]> {
  return database.client.knowledgeEntry.findMany({ where: { id: { in: ids } } });
}

export function findEntry(
  { database }: Core,
  actor: Actor,
  id: string,
): Promise<EntryRecord | null> {
  return database.client.knowledgeEntry.findFirst({
    where: { id: asId(id), projectId: readable(actor) },
  });
}

export function listEntries(
  { database }: Core,
  projectId: string,
  input: Input<typeof listInput>,
): Promise<Page<EntryRecord>> {
  const { kind, superseded, standing, ...page } = parse(listInput, input);
  const where = { projectId, kind, standing, supersededAt: superseded ? { not: null } : null };
  return newestFirst(page, ({ id, rest }) =>
    database.client.knowledgeEntry.findMany({ where: { ...where, id }, ...rest }),
  );
}

export function loadEntryLinks(
  { database }: Core,
  ids: string[],
): Promise<{ entryId: string; ticketId: string }[]> {
  return database.client.knowledgeLink.findMany({
    where: { entryId: { in: ids } },
    orderBy: { ticketId: "asc" },
  });
}

export function loadEarlierVersions({ database }: Core, ids: string[]): Promise<VersionRecord[]> {
  return database.client.knowledgeVersion.findMany({
    where: { entryId: { in: ids } },
    orderBy: { version: "desc" },
    omit: { body: true },
  });
}

export async function readEarlierBody(
  { database }: Core,
  { entryId, version }: VersionRecord,
): Promise<string> {
  const where = { entryId_version: { entryId, version } };
  return (await database.client.knowledgeVersion.findUniqueOrThrow({ where })).body;
}

export async function loadDecidedQuestions(
  { database }: Core,
  ids: string[],
): Promise<{ entryId: string; questionId: string }[]> {
  const answers = await database.client.answer.findMany({
    where: { decisionId: { in: ids }, borrowed: { equals: Prisma.DbNull } },
    select: { decisionId: true, questionId: true },
  });
  return answers.map(({ decisionId, questionId }) => ({ entryId: decisionId ?? "", questionId }));
}
