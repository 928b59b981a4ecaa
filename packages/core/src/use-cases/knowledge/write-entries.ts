import { KnowledgeKind } from "@cuebox/db/generated/enums";
import { v7 as newId } from "uuid";
import { z } from "zod";
import { key, list, longText, title } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { lockRow } from "../../base/locks.ts";
import { Refusal } from "../../base/refusal.ts";
import { createOnce, requestId } from "../../base/repeats.ts";
import { hashWording } from "../../base/wording.ts";
import type { Write } from "../../base/write.ts";
import type { Person } from "../../domains/access/actor.ts";
import { authorize } from "../../domains/access/policy.ts";
import { aPerson, transaction } from "../../domains/access/use-case.ts";
import { indexEntries } from "../../domains/knowledge/index-entries.ts";
import type { EntryRecord } from "../../domains/knowledge/read-entries.ts";
import { readParts } from "../../domains/knowledge/read-parts.ts";
import { requireShortEnough, setStanding } from "../../domains/knowledge/standing.ts";
import { markSuperseded } from "../../domains/knowledge/supersede.ts";
import { requireProject } from "../../domains/projects/read-projects.ts";
import { requireTickets } from "../../domains/tickets/read-tickets.ts";

const content = z.object({ title, body: longText, tickets: list(key, limits.pageSize).optional() });

async function lockCurrent(write: Write, person: Person, id: string): Promise<EntryRecord> {
  const found = await lockRow(write, "KnowledgeEntry", id);
  const entry = authorize(person, "tracker.write", found, "such entry");
  if (entry.supersededAt) throw new Refusal("CONFLICT", `“${entry.title}” has been superseded.`);
  write.changedProject(entry.projectId);
  return entry;
}

async function linkTo(write: Write, entry: EntryRecord, keys: string[]): Promise<void> {
  const tickets = await requireTickets(write.queries, entry.projectId, keys, "tickets");
  await write.queries.knowledgeLink.deleteMany({ where: { entryId: entry.id } });
  await write.queries.knowledgeLink.createMany({
    data: tickets.map(({ id }) => ({ entryId: entry.id, ticketId: id })),
  });
}

async function supersede(
  write: Write,
  old: EntryRecord,
  successor?: EntryRecord,
): Promise<EntryRecord> {
  if (successor && (successor.id === old.id || successor.projectId !== old.projectId)) {
    throw new Refusal("INVALID", "Only another entry of the same project can supersede an entry.");
  }
  return markSuperseded(write, old.id, successor?.id ?? null);
}

export const createEntry = transaction({
  by: aPerson("write to the knowledge base"),
  input: content.extend({
    project: key,
    kind: z.enum(KnowledgeKind),
    supersedes: z.string().optional(),
    requestId,
  }),
  async run(write, person, given): Promise<EntryRecord> {
    const { project: projectKey, tickets, supersedes, requestId: _, ...fields } = given;
    const project = await requireProject(write.queries, person, "tracker.write", projectKey);
    return createOnce(write, given, write.queries.knowledgeEntry, async () => {
      const old =
        supersedes === undefined ? undefined : await lockCurrent(write, person, supersedes);
      const entry = await write.queries.knowledgeEntry.create({
        data: {
          ...fields,
          ...readParts(fields.body, old),
          id: newId(),
          projectId: project.id,
          promptHash: fields.kind === "DECISION" ? hashWording(fields.title) : null,
          detailsHash: old?.detailsHash,
          standing: old?.standing,
          authorId: person.id,
          createdAt: write.now,
          updatedAt: write.now,
        },
      });
      if (entry.standing) requireShortEnough(entry);
      if (tickets) await linkTo(write, entry, tickets);
      if (old) await supersede(write, old, entry);
      await indexEntries(write, [entry.id]);
      write.changedProject(project.id);
      return entry;
    });
  },
});

export const updateEntry = transaction({
  by: aPerson("write to the knowledge base"),
  input: content
    .partial()
    .extend({ entry: z.string(), version: z.int32().optional(), standing: z.boolean().optional() }),
  async run(write, person, given): Promise<EntryRecord> {
    const locked = await lockCurrent(write, person, given.entry);
    const before = await setStanding(write, locked.id, given.standing ?? locked.standing);
    const { id, version, authorId, updatedAt } = before;
    if (given.tickets) await linkTo(write, before, given.tickets);
    const data = { title: given.title ?? before.title, body: given.body ?? before.body };
    if (before.standing)
      requireShortEnough({ ...before, ...data, ...readParts(data.body, before) });
    if (data.title === before.title && data.body === before.body) return before;
    if (before.repositoryPath !== null)
      throw new Refusal(
        "CONFLICT",
        `It follows the repository. Change ${before.repositoryPath} there.`,
      );
    if (given.version !== undefined && given.version !== version) {
      throw new Refusal(
        "CONFLICT",
        `You edited version ${given.version}, and the entry is at ${version}. Read it again before you save.`,
      );
    }
    await write.queries.knowledgeVersion.createMany({
      data: { entryId: id, version, authorId, updatedAt, title: before.title, body: before.body },
    });
    const retitled = before.kind === "DECISION" && data.title !== before.title;
    const entry = await write.queries.knowledgeEntry.update({
      where: { id },
      data: {
        ...data,
        ...(data.body !== before.body && readParts(data.body, before)),
        indexed: false,
        promptHash: retitled ? hashWording(data.title) : undefined,
        version: version + 1,
        authorId: person.id,
        updatedAt: write.now,
      },
    });
    await indexEntries(write, [id]);
    return entry;
  },
});

export const supersedeEntry = transaction({
  by: aPerson("write to the knowledge base"),
  input: z.object({ entry: z.string(), by: z.string().optional() }),
  async run(write, person, { entry, by }): Promise<EntryRecord> {
    const old = await lockCurrent(write, person, entry);
    return supersede(
      write,
      old,
      by === undefined ? undefined : await lockCurrent(write, person, by),
    );
  },
});
