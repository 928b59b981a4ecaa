import { addSeconds } from "../../base/clock.ts";
import type { Core } from "../../base/core.ts";
import type { Write } from "../../base/write.ts";
import { findLanding } from "../../domains/landing/landing-row.ts";
import { leaseSeconds, type LockedRun, setRunLive } from "../../domains/runs/live-run.ts";
import { moveTo } from "../../domains/tickets/locked-ticket.ts";
import { closeRun } from "../../workflow/close-run.ts";
import { runInput, runUseCase } from "./run-use-case.ts";

async function canRevive(write: Write, { ticket, run }: LockedRun): Promise<boolean> {
  const later = await write.queries.run.count({
    where: { ticketId: ticket.id, id: { gt: run.id } },
  });
  const isWaiting = ticket.state === "READY" || ticket.state === "WAITING_FOR_ANSWER";
  return (
    !run.lands && run.state === "LOST" && later === 0 && isWaiting && ticket.driver === "RUNNER"
  );
}

/** False if the run is over. One whose lease ran out goes on, if nobody else has taken its ticket. */
export const renewLease = runUseCase({
  input: runInput,
  isFree: true,
  async run(write, locked): Promise<boolean> {
    const { ticket, run } = locked;
    const { id } = run;
    const leaseUntil = addSeconds(write.now, leaseSeconds);
    if (!run.leaseUntil && !(await canRevive(write, locked))) return false;
    // A runner renews just before it pushes, so this is where a word that was taken back stops it.
    if (run.lands && (await findLanding(write.queries, ticket.id))?.state !== "LANDING") {
      await closeRun(write, locked, "PARKED", "Its landing was called off.");
      return false;
    }
    const revived = run.leaseUntil
      ? {}
      : ({ state: "RUNNING", endedAt: null, note: null } as const);
    await write.queries.run.updateMany({ where: { id }, data: { ...revived, leaseUntil } });
    if (run.leaseUntil) return true;
    await setRunLive(write, locked, true);
    await write.queries.ticket.updateMany({
      where: { id: ticket.id, failures: { gt: 0 } },
      data: { failures: { decrement: 1 } },
    });
    write.record(ticket, { type: "run.revived", runId: id, stage: run.stage });
    write.wakeAt("leases", leaseUntil);
    moveTo(ticket, { state: "IN_PROGRESS" });
    return true;
  },
});

/** While the server was down nobody could renew, so each runner gets the time to come back. */
export async function awaitRunners({ database, clock }: Core): Promise<void> {
  const leaseUntil = addSeconds(clock.now(), leaseSeconds / 2);
  await database.client.run.updateMany({
    where: { leaseUntil: { lt: leaseUntil } },
    data: { leaseUntil },
  });
}
