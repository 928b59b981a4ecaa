import type { NightFacts } from "./facts.ts";
import { findObstacles, type Obstacle } from "./obstacles.ts";
import { findOutlooks, type Outlook } from "./outlooks.ts";

export interface Forecast {
  obstacles: Obstacle[];
  /** By the ticket's key. They hold once the obstacles are gone. */
  outlooks: Map<string, Outlook>;
  /** How many tickets that wait would be built with work ahead on. */
  gainFromWorkAhead: number;
}

const countWaiting = (outlooks: Map<string, Outlook>): number =>
  [...outlooks.values()].filter(({ outlook }) => outlook === "WAITS").length;

export function forecast(facts: NightFacts): Forecast {
  const outlooks = findOutlooks(facts);
  const toBuild = facts.tickets.filter(
    ({ key, isBuilt }) => !isBuilt && outlooks.get(key)?.outlook !== "WAITS",
  );
  return {
    obstacles: findObstacles(facts, toBuild.length),
    outlooks,
    gainFromWorkAhead:
      countWaiting(outlooks) - countWaiting(findOutlooks({ ...facts, workAhead: true })),
  };
}
