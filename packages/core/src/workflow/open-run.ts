import type { Run, Runner } from "@cuebox/db/generated/client";
import { v7 as newId } from "uuid";
import { addSeconds } from "../base/clock.ts";
import type { Write } from "../base/write.ts";
import { issueCredential } from "../domains/access/secrets.ts";
import { agentIdOf } from "../domains/agents/identify-agent.ts";
import { leaseSeconds, whileRunLives } from "../domains/runs/live-run.ts";
import { type LockedTicket, saveTicketFields } from "../domains/tickets/locked-ticket.ts";

interface Opening extends Pick<Run, "stage">, Partial<Pick<Run, "lands" | "builtOnIds">> {
  runner: Runner;
  agent: string;
  branch: string;
}

/** Gives the ticket a live run, with a lease and a token. */
export async function openRun(
  write: Write,
  ticket: LockedTicket,
  { runner, agent, branch, ...fields }: Opening,
): Promise<{ run: Run; token: string }> {
  const { queries, now } = write;
  const { projectId, id: ticketId } = ticket;
  const name = `${agent} on ${runner.name}`;
  const token = await issueCredential(queries, { kind: "RUN", name, projectId, createdAt: now });
  const agentId = agentIdOf(token.id);
  await queries.agent.createMany({
    data: { id: agentId, credentialId: token.id, name, branch, presentUntil: whileRunLives },
  });
  const leaseUntil = addSeconds(now, leaseSeconds);
  const run = await queries.run.create({
    data: {
      ...fields,
      id: newId(),
      ticketId,
      projectId,
      runnerId: runner.id,
      credentialId: token.id,
      agentId,
      fallbackAgent: agent === runner.agent ? null : agent,
      state: "RUNNING",
      leaseUntil,
      startedAt: now,
    },
  });
  write.wakeAt("leases", leaseUntil);
  ticket.runId = run.id;
  await saveTicketFields(write, ticket, { runId: run.id, branch });
  return { run, token: token.secret };
}
