import { graphql } from "@cuebox/client/graphql";
import { mutate } from "../api/client.ts";
import type { Project } from "../api/session.ts";
import { formatCount } from "../lib/format.ts";
import type { Task } from "../lib/use-task.ts";
import { askToConfirm } from "./confirmation.tsx";

const MOST_NAMED = 12;

const landMutation = graphql(`
  mutation TicketsLand($input: TicketsLandInput!) {
    ticketsLand(input: $input) {
      id
    }
  }
`);

export interface WorkToLand {
  key: string;
  /** The one that was shown. */
  commit: string;
  way: Project["landing"];
}

export function askToLand(work: WorkToLand[], task: Task, onLanded?: () => void): void {
  const tickets = work.map(({ key }) => key);
  const more = tickets.length > MOST_NAMED ? ` and ${tickets.length - MOST_NAMED} more` : "";
  const effects = new Set(
    work.map(({ way }) =>
      way === "MERGE" ? "merges the work into the base branch" : "opens a pull request",
    ),
  );
  const input = { tickets, commits: work.map(({ commit }) => commit) };
  askToConfirm({
    title: `Land ${formatCount(work.length, "ticket")}?`,
    detail: `${tickets.slice(0, MOST_NAMED).join(", ")}${more}. A runner ${[...effects].join(", or ")}.`,
    action: "Land",
    isHarmless: true,
    onConfirm: () => task.run(() => mutate(landMutation, { input }).then(onLanded)),
  });
}
