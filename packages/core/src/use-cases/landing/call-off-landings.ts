import { Prisma } from "@cuebox/db/generated/client";
import type { Write } from "../../base/write.ts";
import { approvedStates, lockLanding } from "../../domains/landing/landing-row.ts";
import type { ProjectRecord } from "../../domains/projects/read-projects.ts";
import { callOffLanding } from "../../workflow/change-landing.ts";
import { changeTickets } from "../../workflow/with-ticket.ts";

const targetFields = ["landing", "repository", "baseBranch"] as const;

/** A word for a pull request is none for a push, and a word for one branch is none for another. */
export async function callOffIfRedirected(
  write: Write,
  project: ProjectRecord,
  changes: Partial<Pick<ProjectRecord, (typeof targetFields)[number]>>,
): Promise<void> {
  const isRedirected = targetFields.some(
    (field) => changes[field] !== undefined && changes[field] !== project[field],
  );
  if (project.landing === "OFF" || !isRedirected) return;
  const note = "The project's settings changed where it would land, so land it again.";
  const underWay = Prisma.sql`t.id IN (
    SELECT "ticketId" FROM "TicketLanding" WHERE "projectId" = ${project.id}::uuid AND state <> 'LANDED')`;
  await changeTickets(write, underWay, async (tickets) => {
    for (const ticket of tickets) {
      const landing = await lockLanding(write, ticket);
      if (landing && approvedStates.includes(landing.state))
        await callOffLanding(write, ticket, landing, note);
      else if (landing?.state === "SENT_BACK" && changes.landing === "OFF")
        await callOffLanding(write, ticket, landing);
    }
  });
}
