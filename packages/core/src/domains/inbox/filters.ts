// Conditions on the question `q`.
import { Prisma } from "@cuebox/db/generated/client";
import { tiers } from "../questions/tier.ts";

export const inboxFilters = [
  "BLOCKING",
  "NON_BLOCKING",
  "PRODUCT",
  "TECHNICAL",
  "UNREAD",
  "SNOOZED",
  "ANSWERABLE",
] as const;

const mostSearchWords = 10;

function hasMark(personId: string, condition: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`EXISTS (SELECT FROM "QuestionMark"
    WHERE "personId" = ${personId}::uuid AND "questionId" = q.id AND ${condition})`;
}

export function passesFilter(
  personId: string,
  filter: (typeof inboxFilters)[number] | undefined,
): Prisma.Sql {
  const snoozed = hasMark(personId, Prisma.sql`"snoozedUntil" IS NOT NULL`);
  if (filter === "SNOOZED") return snoozed;
  const blocking = Prisma.sql`q."inboxTier" IN (${tiers.HUMAN.blocking}::int, ${tiers.PLANNER.blocking}::int)`;
  const conditions = {
    ALL: Prisma.sql`true`,
    BLOCKING: blocking,
    NON_BLOCKING: Prisma.sql`NOT ${blocking}`,
    PRODUCT: Prisma.sql`q.kind = 'PRODUCT'`,
    TECHNICAL: Prisma.sql`q.kind = 'TECHNICAL'`,
    ANSWERABLE: Prisma.sql`q.route = 'HUMAN'`,
    UNREAD: Prisma.sql`NOT ${hasMark(personId, Prisma.sql`read`)}`,
  };
  return Prisma.sql`NOT ${snoozed} AND ${conditions[filter ?? "ALL"]}`;
}

/** Both cases are spelled out, since which letters PostgreSQL folds depends on its locale. */
function inAnyCase(word: string): string {
  return Array.from(word, (character) => {
    const cases = new Set([character, character.toLowerCase(), character.toUpperCase()]);
    const single = [...cases].filter((form) => form.length === character.length);
    if (single.length > 1) return `[${single.join("")}]`;
    return /[!-/:-@[-`{-~]/.test(character) ? `\\${character}` : character;
  }).join("");
}

export function matchesSearch(search: string): Prisma.Sql {
  const conditions = (search.match(/\S+/g) ?? []).slice(0, mostSearchWords).map((word) => {
    const pattern = inAnyCase(word);
    return Prisma.sql`(q.prompt ~ ${pattern} OR q.context ~ ${pattern}
      OR (SELECT key || ' ' || title FROM "Ticket" WHERE id = q."ticketId") ~ ${pattern})`;
  });
  return Prisma.join([Prisma.sql`true`, ...conditions], " AND ");
}
