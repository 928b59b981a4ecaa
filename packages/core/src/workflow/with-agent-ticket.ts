import type { Core } from "../base/core.ts";
import { limits } from "../base/limits.ts";
import { takeTurn } from "../base/locks.ts";
import { type Write, writeAs } from "../base/write.ts";
import {
  defaultTicket,
  findByBranch,
  findLatestDefault,
  findNamed,
  ticketOfRun,
} from "../domains/agents/agent-ticket.ts";
import type { CallingAgent } from "../domains/agents/identify-agent.ts";
import type { LockedTicket } from "../domains/tickets/locked-ticket.ts";
import { isResolved } from "../domains/tickets/states.ts";
import { insertTicket } from "../domains/tickets/write-tickets.ts";
import { lockTicketById, lockTickets } from "./lock-tickets.ts";
import { settleTicket } from "./settle-ticket.ts";
import { ticketsByKey } from "./with-ticket.ts";

async function lockDefaultTicket(write: Write, agent: CallingAgent): Promise<LockedTicket> {
  const lockIfUnresolved = async (): Promise<LockedTicket | null> => {
    const latest = await findLatestDefault(write.queries, agent);
    const locked = latest && (await lockTicketById(write, latest.id));
    return locked && !isResolved(locked.state) ? locked : null;
  };
  const existing = await lockIfUnresolved();
  if (existing) return existing;

  // Several first calls may arrive at once, and only one of them may make the ticket.
  const ticket = defaultTicket(agent);
  await takeTurn(write.queries, "default ticket", ticket.checkoutHash);
  return (
    (await lockIfUnresolved()) ?? lockTicketById(write, (await insertTicket(write, ticket)).id)
  );
}

async function lockAgentTicket(
  write: Write,
  agent: CallingAgent,
  name: string | undefined,
): Promise<LockedTicket> {
  const fixed = await ticketOfRun(write.queries, agent, name);
  if (fixed) return lockTicketById(write, fixed);
  if (name === undefined) {
    const ofBranch = await findByBranch(write.queries, agent);
    return ofBranch ? lockTicketById(write, ofBranch.id) : lockDefaultTicket(write, agent);
  }
  const [byKey] = await lockTickets(write, ticketsByKey([name.toUpperCase()]));
  if (byKey?.projectId === agent.token.projectId) return byKey;
  return lockTicketById(write, (await findNamed(write.queries, agent, name)).id);
}

/** `changeTicket`, for the ticket that an agent names, or else its run's, its branch's or its default one. */
export async function changeAgentTicket<Result>(
  write: Write,
  agent: CallingAgent,
  name: string | undefined,
  change: (ticket: LockedTicket) => Promise<Result>,
): Promise<Result> {
  const ticket = await lockAgentTicket(write, agent, name);
  const result = await change(ticket);
  await settleTicket(write, ticket);
  return result;
}

/** It makes the default ticket if there is none. */
export async function findAgentTicket(
  core: Core,
  agent: CallingAgent,
  name: string | undefined,
): Promise<string> {
  const { client } = core.database;
  const fixed = await ticketOfRun(client, agent, name);
  if (fixed) return fixed;
  if (name !== undefined) return (await findNamed(client, agent, name)).id;
  const latest = (await findByBranch(client, agent)) ?? (await findLatestDefault(client, agent));
  if (latest && !isResolved(latest.state)) return latest.id;
  return (await writeAs(core, agent.token, (write) => lockDefaultTicket(write, agent))).id;
}

/**
 * A wait that names no ticket goes where the agent's questions are, though it asked on a named
 * ticket, changed branch, was restarted, or had its ticket resolved. On a new, empty one it would
 * be told to go on. Blocking questions come first, then unread answers, then the latest question.
 */
export async function findTicketToWaitOn(
  core: Core,
  agent: CallingAgent,
  name: string | undefined,
): Promise<string> {
  if (name !== undefined || agent.token.run) return findAgentTicket(core, agent, name);
  const { checkoutHash } = defaultTicket(agent);
  const [found] = await core.database.client.$queryRaw<{ id: string }[]>`
    SELECT id FROM (
      SELECT t.id, q.id AS question, g.id = ${agent.id}::uuid AS own, t."checkoutHash" = ${checkoutHash} AS here,
             t.state NOT IN ('DONE', 'CANCELLED') AS unresolved, q."windowEndsAt" IS NOT NULL AS blocks,
             EXISTS (SELECT FROM "Answer" a JOIN "Delivery" d ON d."answerId" = a.id
                     WHERE a."questionId" = q.id AND d."agentId" = g.id AND d."stallsAt" IS NOT NULL) AS unread
      FROM "Agent" g
      JOIN LATERAL (SELECT "questionId" FROM "Asker" WHERE "agentId" = g.id
                    ORDER BY "questionId" DESC LIMIT ${limits.openQuestionsPerTicket}) k ON true
      JOIN "Question" q ON q.id = k."questionId"
      JOIN "Ticket" t ON t.id = q."ticketId"
      WHERE g."credentialId" = ${agent.token.credentialId}::uuid
        AND (g.id = ${agent.id}::uuid OR (g."presentUntil" IS NULL AND g.directory = ${agent.directory ?? null}::text
                                          AND g.branch IS NOT DISTINCT FROM ${agent.branch ?? null}::text))
    ) asked
    WHERE own OR (unresolved AND (blocks OR unread))
    ORDER BY own DESC, blocks AND unresolved DESC, unread DESC, blocks AND here IS TRUE DESC, question DESC
    LIMIT 1`;
  return found?.id ?? findAgentTicket(core, agent, name);
}
