// A long text has too many terms for one transaction, since the embedded database does nothing
// else meanwhile. Each step can be repeated, and the text's row always lists every term that is
// posted for it. So after a crash or an edit, the next try starts over and leaves nothing behind.
import { setImmediate } from "node:timers/promises";
import type { Queries } from "@cuebox/db/database";
import { Prisma } from "@cuebox/db/generated/client";
import { asJson } from "@cuebox/db/sql";
import type { IndexStep, Searchable } from "../../base/retrieval.ts";
import {
  headWeight,
  mostSpelledWords,
  spellingInput,
  unindexTexts,
  unpost,
  weighWords,
} from "./index-texts.ts";
import { spelling } from "./sql.ts";
import { stemsOf } from "./stems.ts";
import { type Word, wordsOf } from "./words.ts";

interface Posting {
  term: string;
  weight: number;
  spelled: boolean;
}

const termsInStep = 500;

function* slices<Item>(items: Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** By term, the empty one included. */
async function listPostings(queries: Queries, text: Searchable): Promise<Map<string, Posting>> {
  const parts: Word[][] = [];
  for (const [part] of text.body.matchAll(/[^]{1,10000}\S{0,200}/gu)) {
    parts.push(wordsOf(part));
    await setImmediate();
  }
  const postings = new Map<string, Posting>();
  let place = 0;
  for (const weighed of slices(weighWords(text.head, parts.flat()), 4 * termsInStep)) {
    await setImmediate();
    const stemmed = await stemsOf(
      queries,
      weighed.map(([word]) => word),
    );
    for (const [{ word, dictionary }, weight] of weighed) {
      const spelled = place++ < mostSpelledWords && dictionary !== null;
      const term = stemmed.get(word);
      if (typeof term !== "string") continue;
      const posting = postings.get(term) ?? { term, weight, spelled };
      posting.weight = Math.max(posting.weight, weight);
      posting.spelled ||= spelled;
      postings.set(term, posting);
    }
  }
  return postings;
}

function describe(
  { id, shelfId, head }: Searchable,
  terms: string[],
  headTerms: string[],
): IndexStep {
  // No term holds a space.
  return (queries) => queries.$executeRaw`
    WITH described AS (
      INSERT INTO "SearchText" (id, "shelfId", "headTerms", terms, spelling)
      VALUES (${id}::uuid, ${shelfId}::uuid, ARRAY(SELECT jsonb_array_elements_text(${asJson(headTerms)})),
              array_prepend('', string_to_array(${terms.join(" ")}::text, ' ')),
              ${spelling(Prisma.sql`${spellingInput(wordsOf(head))}::text`)})
      ON CONFLICT (id) DO UPDATE
      SET "headTerms" = EXCLUDED."headTerms", terms = EXCLUDED.terms, spelling = EXCLUDED.spelling
    )
    INSERT INTO "SearchTerm" AS t ("shelfId", term, texts)
    SELECT ${shelfId}::uuid, '', 1 WHERE NOT EXISTS (SELECT FROM "SearchText" WHERE id = ${id}::uuid)
    ON CONFLICT ("shelfId", term) DO UPDATE SET texts = t.texts + 1`;
}

function post({ id, shelfId }: Searchable, postings: Posting[], headSize: number): IndexStep {
  const its = Prisma.sql`p."shelfId" = ${shelfId}::uuid AND p."textId" = ${id}::uuid`;
  return (queries) => queries.$executeRaw`
    WITH given AS MATERIALIZED (
      SELECT *, (SELECT weight = w.weight AND "headSize" = ${headSize}::int
                 FROM "SearchPosting" p WHERE ${its} AND p.term = w.term) AS "isRight"
      FROM jsonb_to_recordset(${asJson(postings)}) AS w (term text, weight smallint, spelled boolean)
    ), outdated AS (
      DELETE FROM "SearchPosting" p
      WHERE ${its} AND p.term = ANY (ARRAY(SELECT term FROM given WHERE NOT "isRight"))
    ), posted AS (
      INSERT INTO "SearchPosting" ("shelfId", term, "textId", weight, "headSize")
      SELECT ${shelfId}::uuid, term, ${id}::uuid, weight, ${headSize}::int FROM given WHERE "isRight" IS NOT TRUE
    )
    INSERT INTO "SearchTerm" AS t ("shelfId", term, texts, spelling)
    SELECT ${shelfId}::uuid, term, 1, CASE WHEN spelled THEN ${spelling(Prisma.sql`term`)} END
    FROM given WHERE "isRight" IS NULL ORDER BY term
    ON CONFLICT ("shelfId", term) DO UPDATE SET texts = t.texts + 1`;
}

/** The steps that take the index from whatever it has under `id` to `text`, or to nothing. */
export async function* indexInSteps(
  queries: Queries,
  id: string,
  text: Searchable | null,
): AsyncGenerator<IndexStep> {
  const postings = text ? await listPostings(queries, text) : new Map<string, Posting>();
  postings.delete("");
  const [before] = await queries.$queryRaw<{ shelfId: string; terms: string }[]>`
    SELECT "shelfId", array_to_string(terms, ' ') AS terms FROM "SearchText" WHERE id = ${id}::uuid`;
  const gone = before?.terms.split(" ").filter((term) => term && !postings.has(term)) ?? [];
  for (const terms of slices(gone, termsInStep)) {
    const removed = Prisma.sql`
      SELECT ${id}::uuid AS id, ${before?.shelfId}::uuid AS "shelfId", string_to_array(${terms.join(" ")}::text, ' ') AS terms`;
    yield (own) => own.$executeRaw(unpost(removed));
  }
  if (!text) {
    yield async (own) => {
      await own.$executeRaw`UPDATE "SearchText" SET terms = ARRAY[''] WHERE id = ${id}::uuid`;
      await unindexTexts(own, [id]);
    };
    return;
  }
  const all = [...postings.values()];
  const headTerms = all.flatMap(({ term, weight }) => (weight === headWeight ? term : []));
  yield describe(text, [...postings.keys()], headTerms);
  for (const some of slices(all, termsInStep)) yield post(text, some, headTerms.length);
}

/** Whether the text with that id has too many terms to be removed in one transaction. */
export function hasManyTerms(id: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`EXISTS (SELECT FROM "SearchText" WHERE id = ${id} AND cardinality(terms) > 4000)`;
}
