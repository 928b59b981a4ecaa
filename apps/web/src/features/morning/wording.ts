import { type Step, steps } from "../../lib/morning-steps.ts";
import type { Agenda, Pile } from "./use-agenda.ts";

export const stepNames: Record<Step, { short: string; one: string; many: string }> = {
  blocking: { short: "Blocking", one: "blocking question", many: "blocking questions" },
  reviews: { short: "Reviews", one: "review", many: "reviews" },
  questions: { short: "Questions", one: "other question", many: "other questions" },
  changesets: { short: "Changesets", one: "changeset", many: "changesets" },
  assumptions: { short: "Assumptions", one: "assumption", many: "assumptions" },
  land: { short: "Land", one: "ticket to land", many: "tickets to land" },
};

export function countOf(...piles: Pile[]): string {
  const count = piles.reduce((sum, { ids }) => sum + ids.length, 0);
  return `${count}${piles.some(({ hasMore }) => hasMore) ? "+" : ""}`;
}

/** Such as "2 reviews and 1 changeset". Empty if nothing waits. */
export function describe(agenda: Agenda): string {
  const parts = steps.flatMap((step) => {
    const { length } = agenda[step].ids;
    const { one, many } = stepNames[step];
    return length > 0 ? `${countOf(agenda[step])} ${length === 1 ? one : many}` : [];
  });
  return new Intl.ListFormat("en-GB").format(parts);
}
