import type { Queries } from "@cuebox/db/database";
import { asJson, onePlan } from "@cuebox/db/sql";
import { stems } from "./sql.ts";
import type { Word } from "./words.ts";

/** By word. Null for a stop word. */
type Stems = Map<string, string | null>;

/** A word's stem never changes, and most words of a project come again and again. */
const known: Stems = new Map();
const mostKnown = 50_000;

export function rememberStems(words: Word[], found: Stems): void {
  if (known.size > mostKnown) known.clear();
  for (const { word } of words) known.set(word, found.get(word) ?? null);
}

export async function stemsOf(queries: Queries, words: Word[]): Promise<Stems> {
  const found = new Map(words.map(({ word }) => [word, known.get(word) ?? null]));
  const unknown = new Map(
    words.flatMap((word) => (known.has(word.word) ? [] : [[word.word, word]])),
  );
  if (unknown.size === 0) return found;
  const [row] = await queries.$queryRaw<{ pairs: [string, string][] | null }[]>`
    ${onePlan}
    SELECT json_agg(json_build_array(word, stem)) AS pairs
    FROM jsonb_to_recordset(${asJson([...unknown.values()])}) AS w (word text, dictionary text), ${stems} AS stem`;
  for (const [word, stem] of row?.pairs ?? []) found.set(word, stem);
  rememberStems([...unknown.values()], found);
  return found;
}
