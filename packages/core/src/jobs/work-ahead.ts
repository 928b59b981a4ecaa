import { Prisma } from "@cuebox/db/generated/client";
import { theServer, transact } from "../base/write.ts";
import { dependentsOf } from "../domains/tickets/bases.ts";
import { judgeOverdue } from "../workflow/presume.ts";
import { changeTickets, withTicketAsServer } from "../workflow/with-ticket.ts";
import { type Job, oneByOne } from "./job.ts";

export const judgePresumptions: Job = {
  name: "presumptions",
  deadlines: Prisma.sql`
    SELECT q."ticketId" AS id, q."windowEndsAt" AS at
    FROM "Project" p JOIN "Question" q ON q."projectId" = p.id AND q."inboxTier" IS NOT NULL
    WHERE p."workAhead" AND q."windowEndsAt" IS NOT NULL AND q.presumption IS NULL AND q."recommendedAnswer" IS NOT NULL`,
  run: oneByOne((core, id) => withTicketAsServer(core, id, judgeOverdue)),
};

/** It changes nothing itself. Settling sends back what is outdated, and finishes what has come to count. */
export const settleDependents: Job = {
  name: "dependents",
  run: oneByOne((core, id) =>
    transact(core, theServer, (write) => changeTickets(write, dependentsOf(id), async () => {})),
  ),
};
