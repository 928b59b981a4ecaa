import type { Queries } from "@cuebox/db/database";
import { questionKey } from "../questions/key.ts";
import { blocksTicket } from "../questions/windows.ts";
import { readGrounds } from "../tickets/bases.ts";
import { describeState, isClaimable, resolvedStates } from "../tickets/states.ts";
import { describeGrounds } from "../tickets/work-ahead.ts";
import { findHalt } from "./claimable.ts";
import { firstRestEnd } from "./rests.ts";

const keyList = new Intl.ListFormat("en-GB");

export interface Wait {
  /** A sentence, with the remedy. */
  why: string;
  /** Set if it only waits for a limit of its agent to end. */
  resumesAt?: Date;
}

/** Why no run is working on the ticket. Null if one is. */
export async function findWait(queries: Queries, id: string, now: Date): Promise<Wait | null> {
  const ticket = await queries.ticket.findUniqueOrThrow({
    where: { id },
    omit: { description: true },
    include: {
      reading: { select: { state: true } },
      questions: {
        where: blocksTicket,
        select: { number: true },
        orderBy: { number: "asc" },
      },
      linksIn: {
        where: { kind: "BLOCKS", from: { state: { notIn: resolvedStates } } },
        select: { from: { select: { key: true } } },
        take: 5,
      },
    },
  });
  const { key, state, projectId, pinnedRunnerId } = ticket;
  if (ticket.runId) return null;
  if (ticket.built) {
    const grounds = describeGrounds(await readGrounds(queries, id));
    return { why: `${key} is built, and is done once a human has accepted ${grounds}.` };
  }
  if (ticket.driver === "ATTACHED")
    return { why: `${key} is driven by attached agents. Hand it to runners on its page.` };
  if (ticket.questions.length > 0)
    return {
      why: `${key} waits for an answer to ${keyList.format(ticket.questions.map(questionKey))}.`,
    };
  if (ticket.linksIn.length > 0)
    return {
      why: `${key} waits for ${keyList.format(ticket.linksIn.map(({ from }) => from.key))}.`,
    };
  if (!isClaimable(state))
    return {
      why: `${key} is ${state === "BACKLOG" ? "in the backlog" : describeState(state)}, so no runner takes it.`,
    };
  const halt = await findHalt(queries, projectId);
  if (halt) return { why: `No runner takes ${key}, because ${halt}.` };

  const runners = await queries.runner.findMany({
    where: pinnedRunnerId ? { id: pinnedRunnerId } : { projectId, presentUntil: { not: null } },
    include: { rests: true },
  });
  const online = runners.filter(
    ({ presentUntil, slots, onlyTicket }) =>
      presentUntil && slots > 0 && (onlyTicket ?? key) === key,
  );
  const resumesAt = firstRestEnd(online, now);
  if (resumesAt)
    return {
      why: `The agent is at a usage limit, and ${key} goes on by itself after it.`,
      resumesAt,
    };
  if (ticket.retryAt)
    return { why: `The last run of ${key} was cut short, and it is tried again soon.` };
  if (ticket.reading?.state === "WAITING" || ticket.reading?.state === "READING")
    return {
      why: `${key} is read for questions, and then goes on as soon as a runner has a free slot.`,
    };
  if (online.length > 0) return { why: `${key} goes on as soon as a runner has a free slot.` };
  const why = pinnedRunnerId
    ? `Only the runner ${runners[0]?.name} has the unpushed work of ${key}, and it is offline. Start it, or hand the ticket to any runner on its page.`
    : `No runner ${runners.length > 0 ? "that takes it " : ""}is online. Start one with \`cuebox runner\`, and ${key} goes on.`;
  return { why };
}
