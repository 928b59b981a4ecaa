import { createHash } from "node:crypto";
import type { Queries } from "@cuebox/db/database";
import type { TicketState } from "@cuebox/db/generated/enums";
import { limits } from "../../base/limits.ts";
import { Refusal } from "../../base/refusal.ts";
import { abridged } from "../../base/wording.ts";
import { isResolved } from "../tickets/states.ts";
import type { NewTicket } from "../tickets/write-tickets.ts";
import type { CallingAgent } from "./identify-agent.ts";

interface FoundTicket {
  id: string;
  state: TicketState;
}

const select = { id: true, state: true } as const;

/** The ticket for an agent that names none: one per repository and branch, or else per token. */
export function defaultTicket(agent: CallingAgent): NewTicket & { checkoutHash: string } {
  const { token, branch } = agent;
  const place = agent.repository ?? agent.directory;
  const placeName = place?.split(/[/:\\]/).findLast(Boolean);
  const title = place ? [placeName ?? place, branch].filter(Boolean).join(" · ") : token.name;
  const identity = JSON.stringify(place ? [place, branch] : [token.credentialId]);
  return {
    projectId: token.projectId,
    title: abridged(title, limits.title),
    description: `Made for questions that name no ticket, from ${place ? "this checkout" : "this token"}. Once it is done or cancelled, the next such question starts a new ticket.`,
    type: "CHORE",
    checkoutHash: createHash("sha256").update(identity).digest("base64url"),
  };
}

export function findLatestDefault(
  queries: Queries,
  agent: CallingAgent,
): Promise<FoundTicket | null> {
  const { projectId, checkoutHash } = defaultTicket(agent);
  return queries.ticket.findFirst({
    where: { projectId, checkoutHash },
    orderBy: { number: "desc" },
    select,
  });
}

/** In the order in which they stand. An underscore may be part of a key, or come before one. */
function keysIn(branch: string): string[] {
  return [...branch.toUpperCase().matchAll(/(?<![A-Z\d])(?=([A-Z]\w{0,19}-\d+)(?![A-Z\d]))/g)].map(
    ([, key = ""]) => key,
  );
}

/** The ticket whose key is in the name of the agent's branch, if the agent could write to it. */
export async function findByBranch(
  queries: Queries,
  { branch, token: { projectId } }: CallingAgent,
): Promise<FoundTicket | undefined> {
  const keys = keysIn(branch ?? "");
  if (keys.length === 0) return undefined;
  const found = await queries.ticket.findMany({
    where: { projectId, OR: [{ key: { in: keys } }, { externalKey: { in: keys } }] },
    select: { ...select, key: true, externalKey: true, driver: true },
  });
  return keys
    .map(
      (name) =>
        found.find(({ key }) => key === name) ??
        found.find(({ externalKey }) => externalKey === name),
    )
    .find((ticket) => ticket && !isResolved(ticket.state) && ticket.driver !== "RUNNER");
}

/** A key wins over the key that an imported ticket had. */
export async function findNamed(
  queries: Queries,
  agent: CallingAgent,
  name: string,
): Promise<FoundTicket> {
  const { projectId } = agent.token;
  const key = name.toUpperCase();
  const externalKey = { in: [name, key, name.replace(/^#/, "")] };
  const found =
    (await queries.ticket.findFirst({ where: { projectId, key }, select })) ??
    (await queries.ticket.findFirst({ where: { projectId, externalKey }, select }));
  if (found) return found;
  const project = await queries.project.findUniqueOrThrow({ where: { id: projectId } });
  throw new Refusal(
    "NOT_FOUND",
    `there is no ticket ${name} in ${project.key}, this token's project. Give a key like ${project.key}-1, or leave it out.`,
    { field: "ticket" },
  );
}

/** The ticket that a run's token fixes. Naming another is refused, so that nothing lands in the wrong place. */
export async function ticketOfRun(
  queries: Queries,
  agent: CallingAgent,
  name: string | undefined,
): Promise<string | undefined> {
  const ticketId = agent.token.run?.ticketId;
  if (!ticketId || name === undefined || (await findNamed(queries, agent, name)).id === ticketId)
    return ticketId;
  throw new Refusal(
    "FORBIDDEN",
    "this run works on one ticket, and that is not it. Leave the argument out.",
    { field: "ticket" },
  );
}
