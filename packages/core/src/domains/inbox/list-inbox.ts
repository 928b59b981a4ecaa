import { Prisma } from "@cuebox/db/generated/client";
import { z } from "zod";
import { anyText, key, pageSize } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { type Page, readCursor, toPage } from "../../base/page.ts";
import { can } from "../access/policy.ts";
import { anyone, useCase } from "../access/use-case.ts";
import { inboxScope } from "../projects/read-projects.ts";
import type { QuestionRecord } from "../questions/read-questions.ts";
import { canHaveTwins, isOpenTwin, twinKey } from "../questions/twins.ts";
import { inboxFilters, matchesSearch, passesFilter } from "./filters.ts";

const position = z.tuple([z.int32(), z.int32(), z.iso.datetime(), z.guid()]);

function afterCursor(cursor: string | undefined): Prisma.Sql {
  if (cursor === undefined) return Prisma.empty;
  const [tier, inboxRank, createdAt, id] = readCursor(position, cursor);
  return Prisma.sql`AND ("inboxTier", "inboxRank", "createdAt", id)
    > (${tier}::int, ${inboxRank}::int, ${new Date(createdAt)}::timestamp, ${id}::uuid)`;
}

function inProjects(ids: string[] | undefined): Prisma.Sql {
  if (!ids) return Prisma.empty;
  if (ids.length === 0) return Prisma.sql`AND false`;
  return Prisma.sql`AND "projectId" IN (${Prisma.join(ids.map((id) => Prisma.sql`${id}::uuid`))})`;
}

const columns = Prisma.sql`
  id, "ticketId", "projectId", number, revision, prompt, "suggestedAnswers", "multiSelect", "recommendedAnswer", presumption,
  kind, blocking, origin, purpose, route, status, "windowEndsAt", "inboxTier", "takenBackNote", "createdAt"`;

/** One row for each set: the oldest of its most urgent. Behind it wait the other twins' tickets, and what waits behind each. */
function firstOfTwins(isListed: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT DISTINCT ON (${twinKey}) ${columns},
           (sum("inboxRank" - 1) OVER (PARTITION BY ${twinKey}) + 1)::int AS "inboxRank"
    FROM "Question" q WHERE ${isOpenTwin} AND ${isListed}
    ORDER BY ${twinKey}, "inboxTier", "createdAt", id`;
}

/** Raw SQL, because only a row comparison lets a later page start in the middle of the index. */
export const listInbox = useCase({
  by: anyone,
  input: z.object({
    first: pageSize,
    after: z.string().optional(),
    project: key.optional(),
    filter: z.enum(inboxFilters).optional(),
    search: anyText(limits.name).default(""),
    groupTwins: z.boolean().default(false),
  }),
  async run(core, actor, given): Promise<Page<QuestionRecord>> {
    const { first, after, project, filter, search } = given;
    const scope = (await inboxScope(core, actor, project))?.filter(
      (id) => filter !== "ANSWERABLE" || can(actor, "tracker.write", id),
    );
    const isListed = Prisma.sql`"inboxTier" IS NOT NULL ${inProjects(scope)}
      AND ${passesFilter(actor.id, filter)} AND ${matchesSearch(search)}`;
    const page = Prisma.sql`${afterCursor(after)}
      ORDER BY "inboxTier", "inboxRank", "createdAt", id LIMIT ${first + 1}`;
    const select = (condition: Prisma.Sql): Prisma.Sql =>
      Prisma.sql`SELECT ${columns}, "inboxRank" FROM "Question" q WHERE ${condition} ${page}`;
    const rows = await core.database.client.$queryRaw<QuestionRecord[]>(
      given.groupTwins
        ? Prisma.sql`
          SELECT * FROM (
            (${select(Prisma.sql`${isListed} AND ${canHaveTwins} IS NOT TRUE`)})
            UNION ALL (${firstOfTwins(isListed)})
          ) q WHERE true ${page}`
        : select(isListed),
    );
    return toPage(rows, first, (row) => [row.inboxTier, row.inboxRank, row.createdAt, row.id]);
  },
});
