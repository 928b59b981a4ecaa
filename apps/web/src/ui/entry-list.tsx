import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { Link } from "@tanstack/react-router";
import type { ReactElement } from "react";
import { formatEnum } from "../lib/format.ts";
import { stripControlCodes } from "../lib/readable-text.ts";
import { TimeAgo } from "./time-ago.tsx";

export const entryRowFields = graphql(`
  fragment EntryRow on KnowledgeEntry {
    id
    kind
    title
    updatedAt
    repositoryPath
    standing
    author {
      id
      name
    }
  }
`);

type Entry = ResultOf<typeof entryRowFields> & { excerpt: string };

export function writerOf({
  author,
  repositoryPath,
}: Pick<Entry, "author" | "repositoryPath">): string {
  if (repositoryPath) return `The repository's ${stripControlCodes(repositoryPath)}`;
  return author?.name ?? "The planner";
}

export function EntryRow(entry: Entry): ReactElement {
  const { id, kind, title, excerpt, updatedAt } = entry;
  return (
    <div className="space-y-0.5">
      <Link
        data-main
        to="/knowledge/$entryId"
        params={{ entryId: id }}
        className="line-clamp-2 font-medium hover:underline"
      >
        {stripControlCodes(title)}
      </Link>
      <p className="line-clamp-2">{stripControlCodes(excerpt)}</p>
      <p className="text-xs text-muted">
        {entry.standing ? "Standing rule" : formatEnum(kind)} · {writerOf(entry)} ·{" "}
        <TimeAgo time={updatedAt} />
      </p>
    </div>
  );
}

export function EntryList({ entries }: { entries: Entry[] }): ReactElement {
  return (
    <ul aria-label="Entries" className="divide-y divide-line">
      {entries.map((entry) => (
        <li key={entry.id} className="py-2.5">
          <EntryRow {...entry} />
        </li>
      ))}
    </ul>
  );
}
