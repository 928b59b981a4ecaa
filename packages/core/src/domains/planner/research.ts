import { tool, type ToolSet } from "ai";
import { z } from "zod";
import type { Core } from "../../base/core.ts";
import { anyText } from "../../base/fields.ts";
import { abridged } from "../../base/wording.ts";
import { excerptOf, searchEntries } from "../knowledge/search-entries.ts";
import { describeState } from "../tickets/states.ts";
import type { Model } from "./model.ts";
import {
  entryAsSource,
  fileAsSource,
  loadSource,
  pathIn,
  type Source,
  sourceName,
} from "./sources.ts";

/** The planner's reading, within one project. */
export interface Research {
  tools: ToolSet;
  /** Every source that it was shown, as it was then. Null for a ticket of which it saw only the title. */
  shown: Map<string, Source | null>;
  /** Reads a `file:PATH` from the base branch into `shown`. Any other source is left alone. */
  fetchFile: (name: string, signal: AbortSignal) => Promise<Source | null>;
  /** What it opened, or else found first. */
  findings: () => { source: string; title: string }[];
  searches: () => number;
}

const mostResults = 5;
const mostTickets = 60;

/** `share` is the part of the model's context that one result may take. */
export function startResearch(
  core: Core,
  projectId: string,
  { characters, readFile }: Model,
  share: number,
): Research {
  const room = Math.floor(characters * share);
  const { client } = core.database;
  const shown: Research["shown"] = new Map();
  const opened = new Map<string, Source>();
  const bestHits = new Map<string, Source>();
  let searches = 0;

  async function fetchFile(name: string, signal: AbortSignal): Promise<Source | null> {
    const path = pathIn(name);
    if (path === undefined) return null;
    const file = await readFile?.(path, signal);
    const source = file ? await fileAsSource(client, projectId, file) : null;
    shown.set(sourceName(name), source);
    return source;
  }

  const tools = {
    search_knowledge: tool({
      description:
        "Search the project's current decisions, documents and notes. The query can be a whole question.",
      inputSchema: z.object({ query: z.string() }),
      async execute({ query }) {
        searches += 1;
        const entries = await searchEntries(core, projectId, { query, first: mostResults });
        return entries.map((entry, index) => {
          const source = entryAsSource(entry);
          shown.set(source.source, source);
          if (index === 0) bestHits.set(source.source, source);
          const length = Math.floor(room / mostResults);
          const text = entry.body.length <= length ? entry.body : excerptOf(entry, query, length);
          return {
            source: entry.id,
            kind: entry.kind.toLowerCase(),
            title: abridged(entry.title, 200),
            path: entry.repositoryPath ?? undefined,
            text,
            citable: source.citable.length > 0,
          };
        });
      },
    }),
    read_source: tool({
      description: `Read an entry by its id, or a ticket by its key.${readFile ? " Or a file of the base branch, as file:PATH." : ""}`,
      inputSchema: z.object({
        source: z.string(),
        offset: z.number().optional().describe("To read on in a long one."),
      }),
      async execute({ source: given, offset = 0 }, { abortSignal = core.stopping }) {
        const name = anyText(Infinity).parse(given);
        const found =
          (await fetchFile(name, abortSignal)) ?? (await loadSource(client, projectId, name));
        if (!found) return { error: "This project has no such entry, ticket or file." };
        if (found.superseded)
          return { error: "That entry is superseded. Search for the current one." };
        shown.set(found.source, found);
        opened.set(found.source, found);
        const { source, title, text, citable } = found;
        const end = Math.max(0, offset) + room;
        return {
          source,
          title,
          text: text.slice(end - room, end).toWellFormed(),
          citable: citable.length > 0,
          next_offset: end < text.length ? end : undefined,
        };
      },
    }),
    list_tickets: tool({
      description:
        "List the project's tickets, unresolved ones first. Give words to list only those that have them in the title.",
      inputSchema: z.object({ words: z.string().optional() }),
      async execute({ words = "" }) {
        const where = {
          projectId,
          title: { contains: anyText(Infinity).parse(words), mode: "insensitive" },
        } as const;
        const tickets = await client.ticket.findMany({
          where,
          orderBy: [{ state: "asc" }, { number: "desc" }],
          take: mostTickets,
          omit: { description: true },
        });
        for (const { key } of tickets) if (!shown.has(key)) shown.set(key, null);
        return {
          tickets: tickets.map(({ key, title, state }) => ({
            source: key,
            title: abridged(title, 120),
            state: describeState(state),
          })),
          left_out: (await client.ticket.count({ where })) - tickets.length,
        };
      },
    }),
  };

  return {
    tools,
    shown,
    fetchFile,
    searches: () => searches,
    findings: () =>
      Array.from((opened.size > 0 ? opened : bestHits).values(), ({ source, title }) => ({
        source,
        title: abridged(title, 200),
      })),
  };
}
