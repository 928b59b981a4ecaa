// What an import does to each ticket, in words.
import type { Queries } from "@cuebox/db/database";
import { abridged } from "../../base/wording.ts";
import { describeState } from "../tickets/states.ts";
import { newKeyOf } from "./match-tickets.ts";
import type { Merge } from "./merge-ticket.ts";
import { type End, type Ends, nameOf } from "./plan-links.ts";
import { type Change, type LinkChange, longestTitle, mostNewListed } from "./plan.ts";
import { type GivenTicket, inSlices } from "./records.ts";

export interface ChangedTicket {
  end: End;
  /** None if it is not in the file, and only gains a link. */
  merge: Merge | undefined;
  links: LinkChange[];
}

function describeLink({ id }: End, link: LinkChange, { byId }: Ends): string {
  const { fromId, toId, kind, remove } = link;
  const other = byId.get(id === toId ? fromId : toId);
  const verb = kind === "RELATES" ? "relates to" : id === toId ? "blocked by" : "blocks";
  return `${remove ? "no longer" : "now"} ${verb} ${other?.known?.key ?? (other && nameOf(other))}`;
}

function describeFields({ end, merge }: ChangedTicket): string[] {
  const { known, given } = end;
  if (!known || !given || !merge) return [];
  const words = {
    title: `title becomes “${abridged(given.title, longestTitle)}”`,
    description: given.description ? "new description" : "description is emptied",
    type: `type becomes ${given.type?.toLowerCase()}`,
    priority: `priority becomes ${given.priority?.toLowerCase()}`,
  };
  const { moveTo, take } = merge;
  const move = moveTo && `from ${describeState(known.state)} to ${describeState(moveTo)}`;
  const key = newKeyOf(end) && `now known as ${given.key}`;
  return [move, key, ...take.map((field) => words[field])].flatMap((detail) => detail ?? []);
}

export async function nameChanges(
  queries: Queries,
  ends: Ends,
  changed: ChangedTicket[],
): Promise<Change[]> {
  const changes: Change[] = [];
  for await (const slice of inSlices(changed)) {
    const stored = await queries.ticket.findMany({
      where: { id: { in: slice.map(({ end }) => end.id) } },
      select: { id: true, title: true },
    });
    const titles = new Map(stored.map(({ id, title }) => [id, title]));
    for (const ticket of slice) {
      const { end, merge, links } = ticket;
      changes.push({
        action: merge?.moveTo && merge.moveTo !== "BACKLOG" ? "retire" : "update",
        name: end.known?.key ?? null,
        title: abridged(titles.get(end.id) ?? "", longestTitle),
        details: [...describeFields(ticket), ...links.map((link) => describeLink(end, link, ends))],
      });
    }
  }
  const created = ends.all.flatMap(({ known, given }) => (known ? [] : (given ?? [])));
  return [...changes, ...created.slice(0, mostNewListed).map(nameNew)];
}

function nameNew({ key, title, state }: GivenTicket): Change {
  return {
    action: "create",
    name: key,
    title: abridged(title, longestTitle),
    details: [describeState(state ?? "BACKLOG")],
  };
}
