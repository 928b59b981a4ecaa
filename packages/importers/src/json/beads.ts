import { z } from "zod";
import { type Link, unreadableAt } from "../records.ts";
import { readMoment } from "../tickets/moments.ts";
import { identityOfKey, linkTo, type TicketList } from "../tickets/ticket-list.ts";
import { fold, stateNamed } from "../tickets/words.ts";
import { foldKeys, type Item, parseItem, textOrNumber } from "./items.ts";

const blocking = new Set(["blocks", "conditionalblocks", "waitsfor"]);
const meanings: Partial<Record<string, Link["meaning"]>> = {
  parentchild: "parent",
  waitsfor: "children",
};
const text = textOrNumber.default("");

const dependency = z.preprocess(
  foldKeys,
  z.object({
    issueid: text,
    dependsonid: text,
    id: text,
    type: text,
    dependencytype: text,
    metadata: z.unknown().optional(),
  }),
);

const bead = z.object({
  id: text,
  title: text,
  status: text,
  closereason: text,
  createdat: text,
  updatedat: text,
  issuetype: text,
  priority: text,
  description: text,
  design: text,
  acceptancecriteria: text,
  notes: text,
  dependencies: z.array(dependency).default([]),
});

type Bead = z.output<typeof bead>;

type Dependency = Bead["dependencies"][number];

const kindOf = ({ type, dependencytype }: Dependency): string =>
  fold(type || dependencytype || "blocks");
// `bd show` lists the other issue itself.
const awaitedBy = ({ dependsonid, id }: Dependency): string => dependsonid || id;

/** What Beads waits for and a dependency cannot say. */
function conditionsOf({ id, dependencies }: Bead): string[] {
  return dependencies.flatMap((given) => {
    const [kind, other] = [kindOf(given), awaitedBy(given)];
    if (other === id) return [];
    if (kind === "conditionalblocks") return `is to be done only if ${other} fails`;
    const isAny =
      kind === "waitsfor" && JSON.stringify(given.metadata ?? "").includes("any-children");
    return isAny ? `can start once any one child of ${other} is closed` : [];
  });
}

function describe(fields: Bead): string {
  const sections = Object.entries({
    Design: fields.design,
    "Acceptance criteria": fields.acceptancecriteria,
    Notes: fields.notes,
    Condition: conditionsOf(fields)
      .map((condition) => `This ${condition}.`)
      .join("\n"),
  }).map(([heading, content]) => content.trim() && `## ${heading}\n\n${content.trim()}`);
  return [fields.description.trim(), ...sections].filter(Boolean).join("\n\n");
}

function linksOf({ id, dependencies }: Bead, line: number): Link[] {
  const isOwn = (key: string): boolean => identityOfKey(key) === identityOfKey(id);
  return dependencies.map((given) => {
    const [waiting, awaited] = [given.issueid || id, awaitedBy(given)];
    if (awaited === "") throw unreadableAt(line, `a dependency of ${id} has no depends_on_id.`);
    const kind = kindOf(given);
    const blocks = blocking.has(kind);
    if (isOwn(waiting))
      return { ...linkTo(blocks ? "BLOCKED_BY" : "RELATES", awaited), meaning: meanings[kind] };
    if (isOwn(awaited)) return linkTo(blocks ? "BLOCKS" : "RELATES", waiting);
    throw unreadableAt(line, `${id} lists a dependency between ${waiting} and ${awaited}.`);
  });
}

export function readBead(item: Item, list: TicketList): undefined {
  const { line } = item;
  // `_type` is folded to `type`.
  if (fold(text.safeParse(item.fields.type).data ?? "") === "memory") {
    list.skip(line, "a memory");
    return;
  }
  const fields = parseItem(bead, item);
  const updatedAt = list.timeOfChange(line, fields.updatedat);
  if (fold(fields.status) === "tombstone") {
    list.retire({ line, key: fields.id, updatedAt, what: "a deleted issue" });
    return;
  }
  if (fields.id.trim() === "") throw unreadableAt(line, "this issue has no id.");
  list.listsBlockers = true;
  const state = list.state(line, fields.status);
  for (const condition of state === "DONE" ? [] : conditionsOf(fields)) {
    list.note(
      line,
      `${fields.id} ${condition}. Cuebox has only plain dependencies, so its description says so.`,
    );
  }
  list.add({
    line,
    key: fields.id,
    title: fields.title,
    description: describe(fields),
    type: list.type(line, fields.issuetype),
    priority: list.priority(line, fields.priority.replace(/^\d$/, "P$&")),
    state: state === "DONE" && stateNamed(fields.closereason) === "CANCELLED" ? "CANCELLED" : state,
    sourceId: null,
    createdAt: readMoment(fields.createdat),
    updatedAt,
    links: linksOf(fields, line),
  });
}
