import type { Queries } from "@cuebox/db/database";
import type { Core } from "../../base/core.ts";
import { Refusal } from "../../base/refusal.ts";
import { listLenders } from "../runs/lenders.ts";

export interface PlannerStatus {
  /** The model, or the agent and its runner. */
  name: string;
  state: "READY" | "RESTING" | "SIGNED_OUT" | "OFFLINE";
  restsUntil: Date | null;
}

/** Null if the server has no model, and no runner has lent its agent to this project. */
export async function findPlanner(
  { planner }: Core,
  queries: Queries,
  projectId: string,
): Promise<PlannerStatus | null> {
  if (planner)
    return { name: `${planner.provider}/${planner.model}`, state: "READY", restsUntil: null };
  const [lender] = await listLenders(queries, projectId);
  if (!lender) return null;
  const { agent, name, isOnline, signedOut, restsUntil } = lender;
  const whenOnline = restsUntil ? "RESTING" : signedOut ? "SIGNED_OUT" : "READY";
  return { name: `${agent} on ${name}`, state: isOnline ? whenOnline : "OFFLINE", restsUntil };
}

/** Undefined if it can work now. */
export async function whyNoPlanner(
  core: Core,
  queries: Queries,
  projectId: string,
): Promise<string | undefined> {
  const state = (await findPlanner(core, queries, projectId))?.state;
  // It may have been signed in since, which a try finds out.
  if (state === "READY" || state === "SIGNED_OUT") return undefined;
  return state === "RESTING"
    ? "The planner's agent is at a usage limit."
    : "The planner is off. To lend it your coding agent, run `cuebox runner --slots 0` in the repository. Or start the server with CUEBOX_PLANNER_MODEL and CUEBOX_PLANNER_API_KEY.";
}

export async function requirePlanner(
  core: Core,
  queries: Queries,
  projectId: string,
): Promise<void> {
  const why = await whyNoPlanner(core, queries, projectId);
  if (why) throw new Refusal("CONFLICT", why);
}
