import type { Queries } from "@cuebox/db/database";
import { Prisma } from "@cuebox/db/generated/client";
import { asJson } from "@cuebox/db/sql";
import type { Searchable } from "../../base/retrieval.ts";
import { spelling, stems } from "./sql.ts";
import { type Word, wordsOf } from "./words.ts";

export const headWeight = 100;
const mostHeadWords = 80;
// Trigrams are dear to index, and no real text has this many words of its own.
export const mostSpelledWords = 5000;

/** More mentions count for more, up to a point, and each counts for less in a long text. */
function bodyWeight(mentions: number, length: number): number {
  return Math.max(15, Math.round((70 * mentions) / (mentions + 0.2 + length / 400)));
}

export function spellingInput(words: Word[]): string {
  return words
    .slice(0, mostHeadWords)
    .map(({ word }) => word)
    .join(" ");
}

/** By word, so that one which many of the texts have is stemmed once. `texts` counts from 1. */
interface Mentions extends Word {
  spelled: boolean;
  texts: number[];
  weights: number[];
}

/** The first is the empty word, which every text has. */
export function weighWords(head: string, body: Word[]): [Word, number][] {
  const headWords = wordsOf(head);
  const bodyWords = [...headWords.splice(mostHeadWords), ...body];
  const inBody = new Map<string, [Word, number]>();
  for (const word of bodyWords)
    inBody.set(word.word, [word, (inBody.get(word.word)?.[1] ?? 0) + 1]);
  return [
    [{ word: "", dictionary: null }, 1],
    ...headWords.map((word): [Word, number] => [word, headWeight]),
    ...Array.from(inBody.values(), ([word, count]): [Word, number] => [
      word,
      bodyWeight(count, bodyWords.length),
    ]),
  ];
}

function listMentions(texts: Searchable[]): object[] {
  const byWord = new Map<string, Mentions>();
  for (const [index, { head, body }] of texts.entries()) {
    for (const [place, [word, weight]] of weighWords(head, wordsOf(body)).entries()) {
      const mentions = byWord.get(word.word) ?? { ...word, spelled: false, texts: [], weights: [] };
      byWord.set(word.word, mentions);
      mentions.spelled ||= word.dictionary !== null && place < mostSpelledWords;
      mentions.texts.push(index + 1);
      mentions.weights.push(weight);
    }
  }
  return [...byWord.values()];
}

/** Terms are counted in sorted order, so that two transactions wait for each other and do not deadlock. */
export async function indexTexts(queries: Queries, texts: Searchable[]): Promise<void> {
  const heads = texts.map(({ id, shelfId, head }, index) => ({
    number: index + 1,
    id,
    shelfId,
    head: spellingInput(wordsOf(head)),
  }));
  await queries.$executeRaw`
    WITH found AS (
      SELECT number, term, max(weight) AS weight, bool_or(spelled) AS spelled
      FROM (SELECT term, spelled, unnest(texts) AS number, unnest(weights) AS weight
            FROM jsonb_to_recordset(${asJson(listMentions(texts))})
                   AS w (word text, dictionary text, spelled boolean, texts int[], weights smallint[]),
                 ${stems} AS term) mention
      GROUP BY number, term
    ), given AS (
      SELECT *, cardinality("headTerms") AS "headSize"
      FROM jsonb_to_recordset(${asJson(heads)}) AS h (number int, id uuid, "shelfId" uuid, head text)
      JOIN (SELECT number, array_agg(term) AS terms,
                   COALESCE(array_agg(term) FILTER (WHERE weight = ${headWeight}::int), '{}') AS "headTerms"
            FROM found GROUP BY number) listed USING (number)
    ), described AS (
      INSERT INTO "SearchText" (id, "shelfId", "headTerms", terms, spelling)
      SELECT id, "shelfId", "headTerms", terms, ${spelling(Prisma.sql`head`)} FROM given
    ), posted AS (
      INSERT INTO "SearchPosting" ("shelfId", term, "textId", weight, "headSize")
      SELECT "shelfId", term, id, weight, "headSize" FROM found JOIN given USING (number) WHERE term <> ''
      ORDER BY "shelfId", term, id
    )
    INSERT INTO "SearchTerm" AS t ("shelfId", term, texts, spelling)
    SELECT "shelfId", term, count(*), CASE WHEN bool_or(spelled) THEN ${spelling(Prisma.sql`term`)} END
    FROM found JOIN given USING (number)
    GROUP BY "shelfId", term ORDER BY "shelfId", term
    ON CONFLICT ("shelfId", term) DO UPDATE SET texts = t.texts + EXCLUDED.texts`;
}

/** Takes out what `removed` lists: `id`, `shelfId` and `terms`. A term that was never posted is not counted. */
export function unpost(removed: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    WITH removed AS (${removed}), found AS (
      SELECT id, "shelfId", term FROM removed, unnest(terms) AS term
    ), unposted AS (
      DELETE FROM "SearchPosting" p USING found f
      WHERE p."shelfId" = f."shelfId" AND p.term = f.term AND p."textId" = f.id
      RETURNING p."shelfId", p.term
    )
    INSERT INTO "SearchTerm" AS t ("shelfId", term, texts)
    SELECT "shelfId", term, -count(*)
    FROM (SELECT * FROM unposted UNION ALL SELECT "shelfId", term FROM found WHERE term = '') gone
    GROUP BY "shelfId", term ORDER BY "shelfId", term
    ON CONFLICT ("shelfId", term) DO UPDATE SET texts = t.texts + EXCLUDED.texts`;
}

export async function unindexTexts(queries: Queries, ids: string[]): Promise<void> {
  await queries.$executeRaw(
    unpost(
      Prisma.sql`DELETE FROM "SearchText" WHERE id = ANY (${ids}::uuid[]) RETURNING id, "shelfId", terms`,
    ),
  );
}
