import type { Queries } from "@cuebox/db/database";
import { Prisma } from "@cuebox/db/generated/client";
import { asJson, onePlan } from "@cuebox/db/sql";
import type { Match, Search } from "../../base/retrieval.ts";
import { spellingInput } from "./index-texts.ts";
import { lookUpTerms, type QueryTerm } from "./look-up-terms.ts";
import { type Candidate, rarity, score } from "./score.ts";
import { spelling } from "./sql.ts";
import { isWeak, wordsOf } from "./words.ts";

interface Found {
  texts: Candidate[] | null;
  /** For each shelf, how many texts have each term of those heads. */
  counts: [term: string, texts: number][] | null;
}

const mostQueryWords = 120;

/** The rarest terms are read first. Of a term too common for what is left, the newest texts are. */
function planReading(terms: QueryTerm[], total: number, postings: number): object[] {
  let left = postings;
  return terms
    .map(({ term, texts }) => ({ term, texts, worth: rarity(term, texts, total) ** 2 }))
    .toSorted((a, b) => b.worth - a.worth)
    .map(({ term, texts, worth }) => {
      const read = Math.min(texts, left);
      left -= read;
      return { term, worth, read };
    });
}

/** Texts that share a term with the query, best first. */
export async function findMatches(queries: Queries, search: Search): Promise<Match[]> {
  const { shelfIds } = search;
  const words = wordsOf(search.query).slice(0, mostQueryWords);
  const { terms, total } = await lookUpTerms(queries, shelfIds, words, search.guesses);
  const known = terms.filter(({ texts }) => texts > 0);
  const hasStrong = (some: QueryTerm[]): boolean => some.some(({ term }) => !isWeak(term));
  if (known.length === 0 || (hasStrong(terms) && !hasStrong(known))) return [];

  const [found] = await queries.$queryRaw<Found[]>`
    ${onePlan} WITH wanted AS MATERIALIZED (
      SELECT * FROM jsonb_to_recordset(${asJson(planReading(known, total, search.postings))})
        AS w (term text, worth real, read int)
    ), best AS (
      SELECT p."textId"
      FROM wanted w, unnest(${shelfIds}::uuid[]) AS shelf, LATERAL (
        SELECT "textId", w.worth * weight / sqrt("headSize" + 1) AS share FROM "SearchPosting"
        WHERE "shelfId" = shelf AND term = w.term ORDER BY "textId" DESC LIMIT w.read
      ) p
      GROUP BY p."textId"
      ORDER BY sum(share) DESC, p."textId" DESC
      LIMIT ${search.candidates}
    ), texts AS MATERIALIZED (
      SELECT x.id, x."headTerms",
        similarity(x.spelling, (SELECT ${spelling(Prisma.sql`${spellingInput(words)}::text`)}))::float8 AS likeness,
        (SELECT json_agg(json_build_array(w.term, (
           SELECT weight FROM "SearchPosting" WHERE "shelfId" = x."shelfId" AND term = w.term AND "textId" = x.id)))
         FROM wanted w
         WHERE w.term <> ALL (x."headTerms") AND (cardinality(x.terms) > 200 OR w.term = ANY (x.terms))) AS "inBody"
      FROM best, LATERAL (SELECT * FROM "SearchText" WHERE id = best."textId" OFFSET 0) x
    )
    SELECT (SELECT json_agg(texts) FROM texts) AS texts,
           (SELECT json_agg(json_build_array(head.term, counted.texts))
            FROM (SELECT DISTINCT unnest("headTerms") AS term FROM texts) head, unnest(${shelfIds}::uuid[]) AS shelf,
                 LATERAL (SELECT texts FROM "SearchTerm" WHERE "shelfId" = shelf AND term = head.term OFFSET 0) counted
           ) AS counts`;
  const counts = new Map<string, number>();
  for (const [term, texts] of found?.counts ?? [])
    counts.set(term, (counts.get(term) ?? 0) + texts);
  return (found?.texts ?? [])
    .map((candidate) => score(candidate, terms, counts, total))
    .toSorted((a, b) => b.rank - a.rank || (a.id < b.id ? 1 : -1));
}
