import type { Queries } from "@cuebox/db/database";
import { Prisma } from "@cuebox/db/generated/client";
import { asJson, onePlan } from "@cuebox/db/sql";
import { distance } from "fastest-levenshtein";
import { spelling, stems } from "./sql.ts";
import { rememberStems } from "./stems.ts";
import type { Word } from "./words.ts";

export interface QueryTerm {
  term: string;
  /** How many texts have it. */
  texts: number;
  /** It stands in for a word that no text has, and that looks like a slip for it. */
  guessed: boolean;
}

interface Row {
  stem: string;
  words: string[];
  texts: number | null;
  neighbours?: { term: string; texts: number; swapped: boolean }[] | null;
}

function toTerm({ stem, texts, neighbours }: Row): QueryTerm {
  const slips = stem.length >= 8 ? 2 : 1;
  const meant = neighbours?.find(({ term, swapped }) => swapped || distance(term, stem) <= slips);
  return meant
    ? { term: meant.term, texts: meant.texts, guessed: true }
    : { term: stem, texts: texts ?? 0, guessed: false };
}

/** Adds to the longest unknown words in `counted` the terms that they may be slips for. */
function withNeighbours(shelfIds: string[], mostGuesses: number): Prisma.Sql {
  const onShelves = Prisma.sql`t."shelfId" = ANY (${shelfIds}::uuid[]) AND t.texts > 0`;
  // Two swapped letters spoil four trigrams, so those slips are tried one by one.
  return Prisma.sql`
    SELECT stem, words, texts, CASE WHEN texts IS NULL AND spelled AND place <= ${mostGuesses}::int THEN (
      SELECT json_agg(near) FROM (
        SELECT term, texts, true AS swapped FROM "SearchTerm" t
        WHERE ${onShelves} AND t.term = ANY (ARRAY(
          SELECT overlay(stem PLACING reverse(substr(stem, at, 2)) FROM at)
          FROM generate_series(1, length(stem) - 1) AS at))
        UNION ALL
        (SELECT term, texts, false
         FROM (SELECT * FROM "SearchTerm" WHERE spelling % ${spelling(Prisma.sql`stem`)} OFFSET 0) t
         WHERE ${onShelves}
         ORDER BY similarity(spelling, ${spelling(Prisma.sql`stem`)}) DESC, term LIMIT 5)
      ) near) END AS neighbours
    FROM (SELECT *, row_number() OVER (PARTITION BY texts IS NULL AND spelled ORDER BY length(stem) DESC, stem) AS place
          FROM (SELECT * FROM counted OFFSET 0) once) ranked`;
}

/** Stems the words, and counts the texts that have each, and all texts. */
export async function lookUpTerms(
  queries: Queries,
  shelfIds: string[],
  words: Word[],
  mostGuesses: number,
): Promise<{ terms: QueryTerm[]; total: number }> {
  const rows = await queries.$queryRaw<Row[]>`
    ${onePlan} WITH counted AS (
      SELECT stem, json_agg(word) AS words,
             bool_or(dictionary IS NOT NULL AND length(word) >= 5 AND length(stem) >= 4) AS spelled,
             (SELECT NULLIF(sum(t.texts), 0)::int FROM unnest(${shelfIds}::uuid[]) AS shelf,
                LATERAL (SELECT texts FROM "SearchTerm" WHERE "shelfId" = shelf AND term = stem OFFSET 0) t) AS texts
      FROM jsonb_to_recordset(${asJson([{ word: "" }, ...words])}) AS w (word text, dictionary text),
           ${stems} AS stem
      GROUP BY stem
    )
    ${mostGuesses > 0 ? withNeighbours(shelfIds, mostGuesses) : Prisma.sql`SELECT stem, words, texts FROM counted`}`;
  // A question's words come back as its decision's title.
  rememberStems(words, new Map(rows.flatMap((row) => row.words.map((word) => [word, row.stem]))));
  const terms = rows.filter(({ stem }) => stem !== "").map(toTerm);
  const sureLast = terms.toSorted((a, b) => Number(b.guessed) - Number(a.guessed));
  return {
    terms: [...new Map(sureLast.map((term) => [term.term, term])).values()],
    total: rows.find(({ stem }) => stem === "")?.texts ?? 0,
  };
}
