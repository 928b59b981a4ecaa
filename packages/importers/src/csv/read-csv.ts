import { setImmediate } from "node:timers/promises";
import { jiraToMarkdown } from "../jira/markup.ts";
import type { Mapping } from "../mapping.ts";
import { type Link, quoted, type TicketFile, type TicketRecord, unreadableAt } from "../records.ts";
import { readMoment } from "../tickets/moments.ts";
import { cleanKey, identityOfKey, linkTo, TicketList } from "../tickets/ticket-list.ts";
import { nameOf, priorityFromLabels, typeFromLabels } from "../tickets/words.ts";
import { Columns, type Row } from "./columns.ts";
import { type Dialect, dialectOf, otherLink, stateOf } from "./dialects.ts";
import { needsTitle, offerColumns, refuseMissing } from "./offer-columns.ts";
import { rowsOf } from "./rows.ts";

const placeholder = /^(?:[-–—]+|#?n\/a|none|null|nan|\[\])$/i;

interface Sheet {
  dialect: Dialect;
  columns: Columns;
  otherLinks: string[];
  unread: string[];
  findExamples: (row: Row) => void;
}

/** Several times what Jira allows in a field. More would hold the server up. */
const longestMarkup = 200_000;

function openSheet(header: Row, mapping: Mapping): Sheet {
  const columns = new Columns(header, mapping);
  const dialect = dialectOf(columns);
  const otherLinks = columns.unread.map(nameOf).filter((name) => otherLink.test(name));
  const unread = columns.unread.filter(
    (cell) => !otherLink.test(nameOf(cell)) && !dialect.reads?.test(nameOf(cell)),
  );
  return {
    columns,
    dialect,
    otherLinks,
    unread,
    findExamples: offerColumns(columns, unread, mapping),
  };
}

function descriptionOf({ columns, dialect }: Sheet, row: Row, list: TicketList): string | null {
  const column = columns.has("jira-description") ? "jira-description" : "description";
  if (!columns.has(column)) return null;
  const text = [...new Set(columns.all(row, column))].join("\n\n");
  if (column === "description" && !dialect.hasJiraMarkup) return text;
  if (text.length <= longestMarkup) return jiraToMarkdown(text);
  list.note(row.line, "the description is too long to convert, and keeps Jira's markup.");
  return text;
}

/** A cell may name several tickets. It is split once every key and title is known. */
function linkCells({ columns, otherLinks }: Sheet, row: Row): Link[] {
  const related = [
    ...columns.all(row, "related"),
    ...columns.all(row, "parent"),
    ...otherLinks.flatMap((name) => columns.named(row, name)),
  ];
  return [
    ...columns.all(row, "blocked-by").map((cell) => linkTo("BLOCKED_BY", cell)),
    ...columns.all(row, "blocks").map((cell) => linkTo("BLOCKS", cell)),
    ...related.map((cell) => linkTo("RELATES", cell)),
  ].filter(({ name }) => !placeholder.test(name));
}

function readRow(sheet: Sheet, row: Row, list: TicketList): void {
  const { columns, dialect } = sheet;
  const { line } = row;
  columns.refuseOverflow(row);
  const [key, title] = [columns.one(row, "key"), columns.one(row, "title")];
  const filled = row.cells.filter(Boolean);
  const isKeyless = dialect.needsKey && key === "";
  const isTotal = /^(?:grand |sub)?totals?\b/i.test(filled[0] ?? "");
  if ((title === "" || isKeyless) && (filled.length === 1 || isTotal)) {
    list.skip(line, `${quoted(filled[0] ?? "")}, which is not a ticket`);
    return;
  }
  if (isKeyless)
    throw unreadableAt(line, `the row with ${quoted(title || filled.join(", "))} has no key.`);
  const updatedAt = list.timeOfChange(line, columns.one(row, "updated"));
  const why = dialect.whySkipped?.(columns, row);
  if (why) {
    list.retire({ line, key, updatedAt, what: why });
    return;
  }
  const labels = columns.all(row, "labels").flatMap((cell) => cell.split(/[,;|]/));
  list.add({
    line,
    key: key || null,
    title,
    description: descriptionOf(sheet, row, list),
    type: list.type(line, columns.one(row, "type")) ?? typeFromLabels(labels),
    priority: list.priority(line, columns.one(row, "priority")) ?? priorityFromLabels(labels),
    state: stateOf(dialect, columns, row, list),
    sourceId: permanentIdOf(columns.one(row, "permanent-id")),
    createdAt: readMoment(columns.one(row, "created")),
    updatedAt,
    links: linkCells(sheet, row),
  });
}

/** A spreadsheet writes the id 10001 as 10,001, 10.001, 10 001 or 1.0001E+04. */
function asDigits(id: string): string {
  const key = cleanKey(id);
  if (/^\d{1,3}(?:[,.'’ ]\d{3})+$/.test(key)) return key.replaceAll(/\D/g, "");
  return /^\d(?:[.,]\d+)?e\+?\d+$/i.test(key) ? String(Number(key.replace(",", "."))) : key;
}

/** A number that a spreadsheet has rounded, such as 1.00E+04, may be another ticket's. */
function permanentIdOf(cell: string): string | null {
  const digits = asDigits(cell);
  const decimals = /^\d(?:[.,](\d+))?e\+?\d+$/i.exec(cell);
  const isRounded = decimals !== null && (decimals[1]?.length ?? 0) + 1 < digits.length;
  return digits === "" || isRounded ? null : digits;
}

/** A link gives a key, a title, or for a parent in Jira the numeric id. */
async function resolveLinks(tickets: TicketRecord[], aliases: Map<string, string>): Promise<void> {
  const keys = new Set(tickets.map(({ identity }) => identity));
  const byTitle = new Map<string, string | null>();
  for (const { title, identity } of tickets) {
    const name = title.toLowerCase();
    byTitle.set(name, byTitle.has(name) ? null : identity);
  }

  function find(name: string, line: number): string | undefined {
    const identity = identityOfKey(name);
    if (keys.has(identity)) return identity;
    const found = aliases.get(asDigits(name)) ?? byTitle.get(name.toLowerCase());
    if (found !== null) return found;
    throw unreadableAt(line, `it links to ${quoted(name)}, the title of several rows. Link by ID.`);
  }

  function split(cell: string, line: number): string[] {
    if (find(cell, line)) return [cell];
    const parts = cell.split(/[,;|\n]/).map((part) => part.trim());
    return parts.filter(Boolean).flatMap((part) => {
      const words = part.split(/\s+/);
      const areKeys = words.every((word) => /\d/.test(word) || keys.has(identityOfKey(word)));
      return areKeys && !find(part, line) ? words : [part];
    });
  }

  for (const [index, ticket] of tickets.entries()) {
    if (index % 2000 === 0) await setImmediate();
    ticket.links = ticket.links.flatMap(({ relation, name: cell }) =>
      split(cell, ticket.line).map((name) => ({
        relation,
        other: find(name, ticket.line) ?? identityOfKey(name),
        name,
      })),
    );
  }
}

/** A tracker's export has many such columns. In a file of someone's own, one may be the status. */
function noteUnread({ dialect, columns, unread }: Sheet, list: TicketList): void {
  const hasStatus = columns.has("status") || columns.has("status-category");
  // Jira translates the name of a link's column, but not the kind of link in it.
  const named =
    dialect.needsKey && hasStatus ? unread.filter((cell) => /\(blocks\)$/i.test(cell)) : unread;
  if (named.length === 0) return;
  const without = hasStatus ? "" : " With no Status column, every ticket is open.";
  list.note(
    columns.header.line,
    `these columns are not read: ${named.map(quoted).join(", ")}.${without}`,
  );
}

export async function readCsv(text: string, mapping: Mapping): Promise<TicketFile> {
  const list = new TicketList(mapping);
  const aliases = new Map<string, string>();
  const headers = new Set<string>();
  let sheet: Sheet | undefined;
  for await (const row of rowsOf(text, mapping)) {
    if (sheet && !sheet.columns.has("title")) {
      sheet.findExamples(row);
      break;
    }
    if (!sheet || sheet.columns.isRepeatedBy(row)) {
      sheet = openSheet(row, mapping);
      for (const cell of row.cells) headers.add(cell);
      noteUnread(sheet, list);
      list.listsBlockers ||= sheet.columns.has("blocked-by") || sheet.columns.has("blocks");
      continue;
    }
    sheet.findExamples(row);
    const { unguard } = sheet.dialect;
    readRow(sheet, unguard ? { ...row, cells: row.cells.map(unguard) } : row, list);
    const [id] = [
      ...sheet.columns.all(row, "permanent-id"),
      ...sheet.columns.named(row, "issueid"),
    ];
    if (id) aliases.set(asDigits(id), identityOfKey(sheet.columns.one(row, "key")));
  }
  refuseMissing([...headers], mapping);
  if (sheet && !sheet.columns.has("title")) throw needsTitle(sheet.columns, mapping);
  const format = sheet?.dialect.format ?? "CSV";
  const file = list.finish(format, format);
  await resolveLinks(file.tickets, aliases);
  return file;
}
