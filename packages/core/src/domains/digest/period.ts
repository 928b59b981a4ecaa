import type { Visit } from "@cuebox/db/generated/client";
import { z } from "zod";
import { addSeconds } from "../../base/clock.ts";
import type { Core } from "../../base/core.ts";
import { key, timeZoneName } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { Refusal } from "../../base/refusal.ts";
import { aPerson, useCase } from "../access/use-case.ts";
import { listProjects, projectScope } from "../projects/read-projects.ts";

/** From `from`, up to but not including `to`. */
export interface Period {
  from: Date;
  to: Date;
  sinceLastVisit: boolean;
  timeZone: string;
  projectIds: string[];
}

export const periodInput = z.object({
  from: z.date().optional(),
  to: z.date().optional(),
  timeZone: timeZoneName.default("UTC"),
  project: key.optional(),
});

export const readPeriod = useCase({
  by: aPerson("read the digest"),
  input: periodInput,
  async run(core, person, { timeZone, project, ...given }): Promise<Period> {
    // Just after now, so that what happened in this very millisecond is in.
    const to = given.to ?? addSeconds(core.clock.now(), 0.001);
    const earliest = addSeconds(to, -limits.digestDays * 86_400);
    const lastVisit = given.from ? null : await lastVisitOf(core, person.id);
    const sinceLastVisit = lastVisit !== null && lastVisit >= earliest && lastVisit < to;
    const from = given.from ?? (sinceLastVisit ? lastVisit : addSeconds(to, -86_400));
    if (from >= to) throw new Refusal("INVALID", "The period must start before it ends.");
    if (from < earliest)
      throw new Refusal("LIMIT", `The limit for a digest is ${limits.digestDays} days.`);
    const projectIds =
      (await projectScope(core, person, project)) ??
      (await listProjects(core, person)).map(({ id }) => id);
    return { from, to, sinceLastVisit, timeZone, projectIds };
  },
});

/** Away for longer than this, a person has left. */
const gapSeconds = 30 * 60;

export function endOfLast(visit: Visit | null, now: Date): Date | null {
  if (!visit) return null;
  return addSeconds(visit.seenAt, gapSeconds) < now ? visit.seenAt : visit.previousEnd;
}

export async function lastVisitOf(core: Core, personId: string): Promise<Date | null> {
  const visit = await core.database.client.visit.findUnique({ where: { personId } });
  return endOfLast(visit, core.clock.now());
}
