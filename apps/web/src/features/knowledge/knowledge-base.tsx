import { graphql } from "@cuebox/client/graphql";
import { Link, useNavigate } from "@tanstack/react-router";
import { type ReactElement, useState } from "react";
import type { Project } from "../../api/session.ts";
import { useLive } from "../../api/use-live.ts";
import { formatEnum } from "../../lib/format.ts";
import { usePager } from "../../lib/use-pager.ts";
import { buttonClass } from "../../ui/button.tsx";
import { EntryRow, entryRowFields } from "../../ui/entry-list.tsx";
import { List, Toolbar } from "../../ui/list.tsx";
import { Select } from "../../ui/menu.tsx";
import { EmptyState, Page } from "../../ui/page.tsx";
import { SearchField } from "../../ui/search-field.tsx";
import { entryKinds } from "./entry-form.tsx";

const listSubscription = graphql(
  `
    subscription Knowledge(
      $key: String!
      $kind: KnowledgeKind
      $superseded: Boolean
      $standing: Boolean
      $after: String
    ) {
      project(key: $key) {
        id
        knowledge(
          first: 30
          kind: $kind
          superseded: $superseded
          standing: $standing
          after: $after
        ) {
          nodes {
            ...EntryRow
            excerpt
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [entryRowFields],
);

const searchSubscription = graphql(
  `
    subscription KnowledgeSearch($key: String!, $query: String!) {
      project(key: $key) {
        id
        knowledgeSearch(first: 30, query: $query) {
          ...EntryRow
          excerpt(query: $query)
        }
      }
    }
  `,
  [entryRowFields],
);

const views = [...entryKinds, "STANDING_RULE", "SUPERSEDED"] as const;

interface KnowledgeBaseProps {
  project: Project;
  q?: string;
  show?: string;
}

export function KnowledgeBase({ project, q, show }: KnowledgeBaseProps): ReactElement {
  const navigate = useNavigate();
  const params = { projectKey: project.key };
  const view = views.find((known) => known === show);
  const query = q ?? "";
  const pager = usePager(view);
  const kind = entryKinds.find((known) => known === view);
  const standing = view === "STANDING_RULE" || undefined;
  const listed = useLive(
    listSubscription,
    query
      ? null
      : { key: project.key, kind, standing, superseded: view === "SUPERSEDED", after: pager.after },
  );
  const found = useLive(searchSubscription, query ? { key: project.key, query } : null);
  const latest = listed.data?.project?.knowledge.nodes ?? found.data?.project?.knowledgeSearch;
  // The last results stay while the next are on their way, so that typing does not flicker.
  const [entries, setEntries] = useState(latest);
  if (latest && latest !== entries) setEntries(latest);
  const error = listed.error ?? found.error;

  const filter = (change: { q?: string; show?: string }): void =>
    void navigate({
      to: "/projects/$projectKey/knowledge",
      params,
      search: { q, show, ...change },
      replace: true,
    });
  const options = [
    { label: "All current" },
    ...views.map((value) => ({
      value,
      label: formatEnum(value) + (value === "SUPERSEDED" ? "" : "s"),
    })),
  ];

  return (
    <Page
      parent={project.name}
      title="Knowledge"
      controls={
        project.canWrite && (
          <Link
            to="/projects/$projectKey/knowledge/new"
            params={params}
            className={buttonClass("primary")}
          >
            New entry
          </Link>
        )
      }
    >
      <Toolbar>
        <SearchField
          label="Search, or ask a whole question"
          value={q}
          onChange={(text) => filter({ q: text })}
        />
        {!query && (
          <Select
            label="Show"
            value={view}
            options={options}
            onChange={(value) => filter({ show: value })}
          />
        )}
      </Toolbar>
      <List
        label="Entries"
        items={entries}
        error={error}
        paging={query ? undefined : { pager, pageInfo: listed.data?.project?.knowledge.pageInfo }}
        empty={
          <EmptyState title={query ? "Nothing matches" : "Nothing here yet"}>
            {query
              ? "No current entry shares enough words with that."
              : "Every answer becomes a decision here. Agents search them before they ask."}
          </EmptyState>
        }
      >
        {(entry) => <EntryRow {...entry} />}
      </List>
    </Page>
  );
}
