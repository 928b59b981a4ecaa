import type { Queries } from "@cuebox/db/database";
import { theServer, transact, type Write } from "../base/write.ts";
import { inSlices, yieldToRequests } from "../domains/imports/records.ts";
import { countBehind } from "../domains/tickets/count-behind.ts";
import { type Job, oneByOne, TryAgain } from "./job.ts";

type Figure = [ticketNumber: number, behind: number];

interface Page {
  /** The unresolved tickets, with the ids of those that they block. */
  tickets: [id: string, number: number, blocks: string[]][] | null;
  /** Wherever the stored figure is not 0. */
  stored: Figure[] | null;
  last: number | null;
}

const ticketsInPage = 4000;

async function readPage(
  queries: Queries,
  projectId: string,
  after: number,
): Promise<Page | undefined> {
  // One JSON value is many times cheaper to read than thousands of rows.
  const [page] = await queries.$queryRaw<Page[]>`
    WITH page AS MATERIALIZED (
      SELECT id, number, state, "waitingBehind" FROM "Ticket"
      WHERE "projectId" = ${projectId}::uuid AND number > ${after}::int AND number <= ${after + ticketsInPage}::int
    )
    SELECT
      (SELECT json_agg(json_build_array(id, number,
                ARRAY(SELECT "toId" FROM "TicketLink" WHERE "fromId" = page.id AND kind = 'BLOCKS')))
       FROM page WHERE state NOT IN ('DONE', 'CANCELLED')) AS tickets,
      (SELECT json_agg(ARRAY[number, "waitingBehind"]) FROM page WHERE "waitingBehind" <> 0) AS stored,
      (SELECT max(number) FROM "Ticket" WHERE "projectId" = ${projectId}::uuid) AS last`;
  return page;
}

/** Ticket numbers, as `[blocker, blocked]`. A join in the database would look up each link by itself. */
function* linksIn(pages: Page[]): Generator<[number, number]> {
  const tickets = pages.flatMap((page) => page.tickets ?? []);
  const numbers = new Map(tickets.map(([id, number]) => [id, number]));
  for (const [, blocker, blocks] of tickets) {
    for (const id of blocks) {
      const blocked = numbers.get(id);
      if (blocked !== undefined) yield [blocker, blocked];
    }
  }
}

/** Figures that differ from the stored ones. A change between two pages queues the count again. */
async function findChanges(queries: Queries, projectId: string): Promise<Figure[]> {
  const pages: Page[] = [];
  for (let after = 0; ; after += ticketsInPage) {
    const page = await readPage(queries, projectId, after);
    if (page) pages.push(page);
    if ((page?.last ?? 0) <= after + ticketsInPage) break;
    await yieldToRequests();
  }
  const counted = await countBehind(linksIn(pages));
  const before = new Map(pages.flatMap(({ stored }) => stored ?? []));
  return [...new Set([...counted.keys(), ...before.keys()])]
    .map((number): Figure => [number, counted.get(number) ?? 0])
    .filter(([number, figure]) => figure !== (before.get(number) ?? 0));
}

async function saveFigures(write: Write, projectId: string, changes: Figure[]): Promise<void> {
  const { queries } = write;
  const numbers = `{${changes.map(([number]) => number).join(",")}}`;
  const figures = `{${changes.map(([, figure]) => figure).join(",")}}`;
  await queries.$executeRaw`
    UPDATE "Ticket" t SET "waitingBehind" = change.figure
    FROM unnest(${numbers}::text::int[], ${figures}::text::int[]) AS change (number, figure)
    WHERE t."projectId" = ${projectId}::uuid AND t.number = change.number`;
  await queries.$executeRaw`
    UPDATE "Question" q SET "inboxRank" = -t."waitingBehind"
    FROM "Ticket" t
    WHERE t."projectId" = ${projectId}::uuid AND t.number = ANY (${numbers}::text::int[])
      AND q."ticketId" = t.id AND q."inboxTier" IS NOT NULL AND q."inboxRank" <> -t."waitingBehind"`;
  write.changedProject(projectId);
}

/**
 * One link can change the figure of every ticket before it, so a burst of changes is counted once.
 * It reads and writes a few thousand tickets at a time, so that requests get their turn.
 */
export const recountBehind: Job = {
  name: "recount",
  run: oneByOne(async (core, projectId) => {
    const { client } = core.database;
    // An import's tickets come before their links, so the count waits for its end.
    if (await client.import.findUnique({ where: { projectId } })) throw new TryAgain();
    for await (const changes of inSlices(await findChanges(client, projectId)))
      await transact(core, theServer, (write) => saveFigures(write, projectId, changes));
  }),
};
