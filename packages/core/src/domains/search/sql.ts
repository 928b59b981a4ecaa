import { Prisma } from "@cuebox/db/generated/client";

/** The stems of the columns `word` and `dictionary`. A stop word has none. */
export const stems = Prisma.sql`
  unnest(CASE WHEN dictionary IS NULL THEN ARRAY[word] ELSE ts_lexize(dictionary::regdictionary, word) END)`;

/** Under the C locale, pg_trgm sees letters only in ASCII. This makes every locale alike. */
export function spelling(text: Prisma.Sql): Prisma.Sql {
  // Most words are ASCII already, and `translate` is slow.
  return Prisma.sql`CASE WHEN octet_length(${text}) = length(${text}) THEN ${text} ELSE regexp_replace(
    translate(${text}, 'абвгдежзийклмнопрстуфхцчшщъыьэюяіїєґ', 'abvgdejzi1klmnoprstufhc4wx2y5e6qii3g'),
    '[^ -~]', '', 'g') END`;
}
