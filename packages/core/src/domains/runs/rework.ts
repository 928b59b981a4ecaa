import type { Queries } from "@cuebox/db/database";
import { abridged } from "../../base/wording.ts";
import { type BasisFacts, isDropped } from "../tickets/work-ahead.ts";

interface Correction {
  name: string;
  prompt: string;
  text: string;
}

/** The latest ones since the ticket's last run, on any ticket that it was built on, directly or not. */
function listCorrections(queries: Queries, ticketId: string): Promise<Correction[]> {
  return queries.$queryRaw<Correction[]>`
    WITH RECURSIVE below (id) AS (
      SELECT "blockerId" FROM "Basis" WHERE "ticketId" = ${ticketId}::uuid
      UNION SELECT s."blockerId" FROM below JOIN "Basis" s ON s."ticketId" = below.id
    )
    SELECT t.key || ' Q' || q.number AS name, q.prompt, a.text
    FROM below JOIN "Ticket" t USING (id)
    JOIN "Question" q ON q."ticketId" = t.id JOIN "Answer" a ON a."questionId" = q.id
    WHERE a.correction AND a."changesetId" IS NULL
      AND a."releasedAt" >= (SELECT max("startedAt") FROM "Run" WHERE "ticketId" = ${ticketId}::uuid AND NOT lands)
    ORDER BY a.id DESC LIMIT 10`;
}

/** What the ticket's agent is told of the blockers that have changed under its work. */
export async function describeRework(
  queries: Queries,
  ticketId: string,
  outdated: BasisFacts[],
  isMerged: boolean,
): Promise<string> {
  const merging = isMerged ? "Its new work is merged into this branch" : "Merge its new work";
  const tasks = outdated.map((basis) =>
    isDropped(basis)
      ? `This ticket was built on ${basis.key}, which ${basis.isLinked ? "is cancelled" : "no longer blocks it"}. Nobody approved that work, and this branch holds it. Take it out, and make this ticket's work stand without it.`
      : `This ticket was built on ${basis.key}, which has been reworked since. ${merging}. Bring this ticket's work in line with it.`,
  );
  const corrections = (await listCorrections(queries, ticketId))
    .toReversed()
    .map(
      ({ name, prompt, text }) =>
        `**${name}** ${abridged(prompt, 300)}\n\nA correction: ${abridged(text, 1500)}`,
    );
  return [...tasks, ...corrections].join("\n\n");
}
