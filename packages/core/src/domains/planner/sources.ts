import type { Queries } from "@cuebox/db/database";
import { z } from "zod";
import { asId, isId } from "../../base/fields.ts";
import type { EntryRecord } from "../knowledge/read-entries.ts";
import { describeState } from "../tickets/states.ts";

export interface Source {
  /** An entry's id, a ticket's key, or `file:PATH`. */
  source: string;
  title: string;
  text: string;
  /** The parts of it that a human wrote, imported or approved. */
  citable: string[];
  superseded: boolean;
  /** For a file: the base branch's commit that it was read from. */
  commit?: string;
  /** For an entry that follows a file. */
  path?: string | null;
}

export const repositoryFile = z.object({ path: z.string(), commit: z.string(), text: z.string() });
export type RepositoryFile = z.output<typeof repositoryFile>;

const mostComments = 20;

function writtenByPeople({ title, body, answerText, answeredBy }: EntryRecord): string[] {
  if (answerText === null) return [title, body];
  // The question, and the title that was made from it, are an agent's words.
  return answeredBy === "PERSON" ? [answerText] : [];
}

export function entryAsSource(entry: EntryRecord): Source {
  return {
    source: entry.id,
    title: entry.title,
    text: entry.body,
    citable: writtenByPeople(entry),
    superseded: entry.supersededAt !== null,
    path: entry.repositoryPath,
  };
}

async function loadTicketSource(
  queries: Queries,
  projectId: string,
  key: string,
): Promise<Source | null> {
  const ticket = await queries.ticket.findFirst({
    where: { projectId, key },
    include: {
      comments: { where: { byHuman: true }, orderBy: { id: "desc" }, take: mostComments },
      linksIn: { where: { kind: "BLOCKS" }, select: { from: { select: { key: true } } }, take: 50 },
      linksOut: { where: { kind: "BLOCKS" }, select: { to: { select: { key: true } } }, take: 50 },
    },
  });
  if (!ticket) return null;
  const { title, description, linksIn, linksOut } = ticket;
  const comments = ticket.comments.map(({ text }) => text);
  const text = [
    `State: ${describeState(ticket.state)}`,
    linksIn.length > 0 && `Blocked by: ${linksIn.map(({ from }) => from.key).join(", ")}`,
    linksOut.length > 0 && `Blocks: ${linksOut.map(({ to }) => to.key).join(", ")}`,
    description,
    ...comments.map((comment) => `A human commented: ${comment}`),
  ];
  // A branch's ticket is named by its agent.
  const citable = ticket.checkoutHash ? comments : [title, description, ...comments];
  return {
    source: key,
    title,
    text: text.filter(Boolean).join("\n\n"),
    citable,
    superseded: ticket.state === "CANCELLED",
  };
}

/** The path in `file:PATH`, without the lines that an agent may add to it. */
export function pathIn(name: string): string | undefined {
  return /^file:(?:\/\/)?\s*(.+?)(?:[:#]L?\d+(?:[-:]L?\d+)?)?$/is.exec(name.trim())?.[1];
}

export function sourceName(given: string): string {
  const path = pathIn(given);
  if (path !== undefined) return `file:${path}`;
  return isId(given.trim()) ? given.trim().toLowerCase() : given.trim().toUpperCase();
}

const prose = /\.(?:md|markdown|mdx|rst|adoc|asciidoc|txt|org)$/i;
const notInForce =
  /^\W*status\W+(?:superseded|deprecated|obsolete|rejected|withdrawn|proposed|draft)\b/im;

/** A file that the knowledge base has too is held to the rules of its entry. */
export async function fileAsSource(
  queries: Queries,
  projectId: string,
  { path, commit, text }: RepositoryFile,
): Promise<Source> {
  const exportedId = asId(/^cuebox-id: *["']?([\w-]+)/m.exec(text)?.[1] ?? "");
  const entries = await queries.knowledgeEntry.findMany({
    where: { projectId, OR: [{ id: exportedId }, { repositoryPath: path }] },
  });
  const exported = entries.find(({ id }) => id === exportedId);
  if (exported) return entryAsSource(exported);
  const superseded =
    entries.some(({ supersededAt }) => supersededAt) ||
    (prose.test(path) && notInForce.test(text.slice(0, 3000)));
  return { source: `file:${path}`, title: path, text, citable: [text], superseded, commit };
}

/** Null if the project has no such entry or ticket. */
export async function loadSource(
  queries: Queries,
  projectId: string,
  given: string,
): Promise<Source | null> {
  const name = sourceName(given);
  if (!isId(name)) return loadTicketSource(queries, projectId, name);
  const entry = await queries.knowledgeEntry.findFirst({ where: { id: name, projectId } });
  return entry && entryAsSource(entry);
}
