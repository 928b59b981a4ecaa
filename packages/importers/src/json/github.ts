import { z } from "zod";
import { type Link, unreadableAt } from "../records.ts";
import { linkTo, type TicketList } from "../tickets/ticket-list.ts";
import { priorityFromLabels, stateNamed, typeFromLabels } from "../tickets/words.ts";
import { foldKeys, type Item, parseItem, textOrNumber } from "./items.ts";

const address = { url: z.string().optional(), htmlurl: z.string().optional() };
const fullName = z.object({
  namewithowner: z.string().optional(),
  fullname: z.string().optional(),
});

const named = z.union([
  textOrNumber,
  z.preprocess(foldKeys, z.object({ name: textOrNumber })).transform(({ name }) => name),
]);

const reference = z.preprocess(
  (value) => (typeof value === "object" ? foldKeys(value) : { number: value }),
  z.object({
    ...address,
    number: textOrNumber,
    repository: z.preprocess(foldKeys, fullName).optional(),
  }),
);

/** `gh` prints a list as an array, or as `{nodes, totalCount}`. */
function connection<Node extends z.ZodType>(
  node: Node,
): z.ZodType<{ nodes: z.output<Node>[]; totalcount: number } | undefined> {
  const list = z.object({ nodes: z.array(node).default([]), totalcount: z.number().default(0) });
  return z
    .preprocess((value) => (Array.isArray(value) ? { nodes: value } : foldKeys(value)), list)
    .optional();
}

const issue = z.object({
  ...address,
  number: textOrNumber.optional(),
  title: textOrNumber.default(""),
  body: textOrNumber.optional(),
  state: z.string().optional(),
  closed: z.boolean().optional(),
  statereason: z.string().default(""),
  updatedat: textOrNumber.default(""),
  type: named.optional(),
  issuetype: named.optional(),
  labels: connection(named),
  blockedby: connection(reference),
  blocking: connection(reference),
  subissues: connection(reference),
  parent: reference.optional(),
});

type Issue = z.output<typeof issue>;
type Reference = z.output<typeof reference>;

function placeOf({ url, htmlurl }: Issue | Reference): Partial<Record<string, string>> {
  const path = /\/(?<repository>[^/]+\/[^/]+)\/(?<kind>issues|pulls?)\/(?<number>\d+)$/;
  return path.exec((htmlurl ?? url ?? "").trim().toLowerCase())?.groups ?? {};
}

function linksOf(fields: Issue, line: number, list: TicketList): Link[] {
  const own = placeOf(fields).repository;
  const link = (relation: Link["relation"], other: Reference): Link => {
    const { namewithowner, fullname } = other.repository ?? {};
    const where = placeOf(other).repository ?? (namewithowner ?? fullname)?.toLowerCase();
    if (where && !own) {
      list.note(line, "a link is taken to stay in this repository. Add url to --json to be sure.");
    }
    // The same number in another repository is another issue.
    const prefix = where && own && where !== own ? where : "";
    return linkTo(relation, `${prefix}#${other.number.replace("#", "")}`);
  };
  const { blockedby, blocking, subissues, parent } = fields;
  if ([blockedby, blocking].some((some) => some && some.totalcount > some.nodes.length)) {
    list.note(line, "GitHub has more dependencies for this issue than the file lists.");
  }
  return [
    ...(blockedby?.nodes ?? []).map((other) => link("BLOCKED_BY", other)),
    ...(blocking?.nodes ?? []).map((other) => link("BLOCKS", other)),
    ...[...(subissues?.nodes ?? []), ...(parent ? [parent] : [])].map((other) =>
      link("RELATES", other),
    ),
  ];
}

/** Returns the issue's repository, if it names one. */
export function readGithubIssue(item: Item, list: TicketList): string | undefined {
  const { line } = item;
  const fields = parseItem(issue, item);
  const place = placeOf(fields);
  if ("pullrequest" in item.fields || place.kind?.startsWith("pull")) {
    list.skip(line, "a pull request");
    return undefined;
  }
  const key = fields.number ?? place.number;
  if (!key) throw unreadableAt(line, "this issue has no number. Add number to gh’s --json.");
  const closed = fields.closed === undefined ? "" : fields.closed ? "closed" : "open";
  const state = list.state(line, fields.state ?? closed);
  const labels = fields.labels?.nodes ?? [];
  list.listsBlockers ||= Boolean(fields.blockedby ?? fields.blocking);
  list.add({
    line,
    key,
    title: fields.title,
    description: fields.body?.replaceAll("\r\n", "\n") ?? null,
    type: list.type(line, fields.issuetype ?? fields.type ?? "") ?? typeFromLabels(labels),
    priority: priorityFromLabels(labels),
    state: state === "DONE" && stateNamed(fields.statereason) === "CANCELLED" ? "CANCELLED" : state,
    sourceId: null,
    createdAt: null,
    updatedAt: list.timeOfChange(line, fields.updatedat),
    links: linksOf(fields, line, list),
  });
  return place.repository;
}
