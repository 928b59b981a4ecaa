import type { Prisma } from "@cuebox/db/generated/client";
import { onePlan } from "@cuebox/db/sql";
import { addSeconds } from "../../base/clock.ts";
import type { Write } from "../../base/write.ts";
import type { LockedTicket } from "../tickets/locked-ticket.ts";
import { questionKey } from "./key.ts";

/** A question has a window exactly while it blocks its ticket: until its answer is released. */
export const blocksTicket = { windowEndsAt: { not: null } } satisfies Prisma.QuestionWhereInput;

/** A window that has already ended would send the ticket straight back to waiting. */
export async function restartEndedWindows(write: Write, ticket: LockedTicket): Promise<void> {
  await write.queries.question.updateMany({
    where: { ticketId: ticket.id, windowEndsAt: { lte: write.now } },
    data: { windowEndsAt: addSeconds(write.now, ticket.answerWindowSeconds) },
  });
}

/** When the first window of the ticket's open blocking questions ends. Null if none is open. */
export async function firstWindowEnd(write: Write, ticket: LockedTicket): Promise<Date | null> {
  const [first] = await write.queries.$queryRaw<{ windowEndsAt: Date | null }[]>`
    ${onePlan} SELECT min("windowEndsAt") AS "windowEndsAt" FROM "Question" WHERE "ticketId" = ${ticket.id}::uuid`;
  return first?.windowEndsAt ?? null;
}

/** The keys of the other blocking questions on its ticket that nobody has answered. */
export async function openBlockingKeys(
  write: Write,
  { id, ticketId }: { id: string; ticketId: string },
): Promise<string[]> {
  const open = await write.queries.question.findMany({
    where: { ticketId, status: "OPEN", blocking: true, id: { not: id } },
    select: { number: true },
    orderBy: { number: "asc" },
  });
  return open.map(questionKey);
}
