// The evening's page: how far the reading is, and the forecast.
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { includes, watchPaced } from "../../base/changes.ts";
import type { Core } from "../../base/core.ts";
import { key } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { aPerson, useCase } from "../access/use-case.ts";
import { credentialsChecked } from "../access/watch-credential.ts";
import { requireProject } from "../projects/read-projects.ts";
import { forecast } from "./forecast.ts";
import type { Obstacle } from "./obstacles.ts";
import type { Outlook } from "./outlooks.ts";
import { type ListedTicket, readFacts } from "./read-facts.ts";
import { pendingStates } from "./readings.ts";

export type TonightTicket = Outlook &
  Pick<ListedTicket, "key" | "title" | "priority" | "reading" | "questions">;

export interface Preparation {
  isRunning: boolean;
  isInspecting: boolean;
  /** Each runner has tried the project's commands on the base branch. */
  isInspected: boolean;
  read: number;
  pending: number;
  unread: number;
  questions: number;
  tokensUsed: number;
  /** Why the reading ended early, unless a person stopped it. */
  problem: string | null;
}

export interface Tonight {
  preparation: Preparation;
  obstacles: Obstacle[];
  counts: Record<"finishes" | "review" | "provisional" | "waits", number>;
  tickets: TonightTicket[];
  workAhead: boolean;
  gainFromWorkAhead: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);

function progressOf(
  tickets: ListedTicket[],
): Omit<Preparation, "isRunning" | "isInspecting" | "isInspected"> {
  const readings = tickets.flatMap(({ reading }) => reading ?? []);
  const unread = tickets.filter(
    ({ isReadable, reading }) =>
      isReadable && (!reading || reading.state === "FAILED" || reading.state === "STOPPED"),
  );
  return {
    read: readings.filter(({ state }) => state === "READ").length,
    pending: readings.filter(({ state }) => pendingStates.includes(state)).length,
    unread: unread.length,
    questions: sum(readings.map(({ questions }) => questions)),
    tokensUsed: sum(readings.map(({ tokensUsed }) => tokensUsed)),
    problem: unread.find(({ reading }) => reading?.state === "STOPPED")?.reading?.note ?? null,
  };
}

export async function readTonight({ database, clock }: Core, projectId: string): Promise<Tonight> {
  // First, so that an inspection which has ended is never shown without its result.
  const inspecting = await database.client.runner.count({
    where: { projectId, presentUntil: { not: null }, inspectionId: { not: null } },
  });
  const facts = await readFacts(database.client, projectId, clock.now());
  const { obstacles, outlooks, gainFromWorkAhead } = forecast(facts);
  const progress = progressOf(facts.tickets);
  const tickets = facts.tickets.flatMap((ticket): TonightTicket | [] => {
    const { title, priority, reading, questions } = ticket;
    const outlook = outlooks.get(ticket.key);
    return outlook ? { ...outlook, key: ticket.key, title, priority, reading, questions } : [];
  });
  const count = (kind: Outlook["outlook"]): number =>
    tickets.filter(({ outlook }) => outlook === kind).length;
  return {
    preparation: {
      ...progress,
      isRunning: inspecting + progress.pending > 0,
      isInspecting: inspecting > 0,
      isInspected: facts.runners.length > 0 && facts.runners.every(({ base }) => base),
    },
    obstacles,
    counts: {
      finishes: count("FINISHES"),
      review: count("REVIEW"),
      provisional: count("PROVISIONAL"),
      waits: count("WAITS"),
    },
    tickets: tickets.slice(0, limits.pageSize),
    workAhead: facts.workAhead,
    gainFromWorkAhead,
  };
}

/** The id of the project, if the caller may see its night. */
export const authorizeNight = useCase({
  by: aPerson("watch the night"),
  input: z.object({ project: key }),
  run: async ({ database }, person, { project }): Promise<string> =>
    (await requireProject(database.client, person, "tracker.read", project)).id,
});

/** Runs change their project all the time and the forecast seldom, so only what differs is sent. */
export async function* watchTonight(
  core: Core,
  projectId: string,
  signal: AbortSignal,
): AsyncGenerator<Tonight> {
  let last: Tonight | undefined;
  for await (const _ of watchPaced(
    core.changes,
    ({ projects }) => includes(projects, projectId),
    signal,
  )) {
    const tonight = await readTonight(core, projectId);
    await credentialsChecked();
    if (!isDeepStrictEqual(tonight, last)) yield tonight;
    last = tonight;
  }
}
