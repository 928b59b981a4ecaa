import { graphql } from "@cuebox/client/graphql";
import { useNavigate } from "@tanstack/react-router";
import { type ReactElement, type ReactNode, useState } from "react";
import { useLive } from "../../api/use-live.ts";
import { holdKeys } from "../../lib/keys/hold.ts";
import { usePager } from "../../lib/use-pager.ts";
import { useSteadyRows } from "../../lib/use-steady-rows.ts";
import { List, Toolbar } from "../../ui/list.tsx";
import { enumOptions, Select } from "../../ui/menu.tsx";
import { Column, EmptyState, Page, Pending } from "../../ui/page.tsx";
import { ProjectFilter } from "../../ui/project-filter.tsx";
import { SearchField } from "../../ui/search-field.tsx";
import { ChangesetCard, changesetFields } from "./changeset-card.tsx";

const listSubscription = graphql(
  `
    subscription Changesets(
      $project: String
      $status: ChangesetStatus
      $search: String
      $after: String
    ) {
      changesets(first: 20, search: $search, project: $project, status: $status, after: $after) {
        nodes {
          ...ChangesetFields
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [changesetFields],
);

const oneSubscription = graphql(
  `
    subscription Changeset($id: ID!) {
      changeset(id: $id) {
        ...ChangesetFields
      }
    }
  `,
  [changesetFields],
);

const closed = ["APPROVED", "REJECTED"] as const;

interface ChangesetsProps {
  q?: string;
  project?: string;
  status?: string;
}

export function Changesets({ project, status, q }: ChangesetsProps): ReactElement {
  const navigate = useNavigate();
  const view = closed.find((known) => known === status);
  const filter = (change: ChangesetsProps): void =>
    void navigate({
      to: "/changesets",
      search: { project, status, q, ...change },
      replace: "q" in change,
    });

  return (
    <Page title="Changesets">
      <Toolbar>
        <SearchField label="Search" value={q} onChange={(text) => filter({ q: text })} />
        <ProjectFilter value={project} onChange={(key) => filter({ project: key })} />
        <Select
          label="Status"
          value={view}
          options={[{ label: "Pending" }, ...enumOptions(closed)]}
          onChange={(value) => filter({ status: value })}
        />
      </Toolbar>
      <ChangesetList key={`${project} ${view} ${q}`} project={project} view={view} search={q} />
    </Page>
  );
}

export function ChangesetList({
  project,
  view,
  search,
  whenEmpty,
}: {
  project?: string;
  view?: (typeof closed)[number];
  search?: string;
  /** In place of the words that say so. */
  whenEmpty?: ReactNode;
}): ReactElement {
  const pager = usePager(JSON.stringify([project, view, search]));
  const { data, error } = useLive(listSubscription, {
    project,
    search,
    status: view ?? "PENDING",
    after: pager.after,
  });
  const [reviewedIds, setReviewedIds] = useState<string[]>([]);
  const page = data?.changesets;
  const rows = useSteadyRows(page?.nodes, pager.index, reviewedIds);

  return (
    <List
      label="Changesets"
      items={rows}
      error={error}
      paging={{ pager, pageInfo: page?.pageInfo }}
      empty={
        (pager.index === 0 && !page?.pageInfo.hasNextPage && whenEmpty) || (
          <EmptyState title={view || search ? "None of these" : "No changeset waits for review"}>
            Agents propose tickets as a changeset. Nothing is made until you approve it.
          </EmptyState>
        )
      }
    >
      {(changeset, isSelected) => (
        <ChangesetCard
          changeset={changeset}
          hasKeys={isSelected}
          isGone={changeset.isGone}
          onReviewed={() => {
            // The next one takes its place, under the same key and the same pointer.
            holdKeys();
            setReviewedIds((ids) => [...ids, changeset.id]);
          }}
        />
      )}
    </List>
  );
}

export function ChangesetPage({ id }: { id: string }): ReactElement {
  const { data, error } = useLive(oneSubscription, { id });
  return (
    <Page title="Changeset">
      {(!data || error) && <Pending error={error} />}
      {data?.changeset === null && (
        <EmptyState isPage title="No such changeset">
          The link is wrong, or leads to a project that you cannot read.
        </EmptyState>
      )}
      {data?.changeset && (
        <Column>
          <ChangesetCard changeset={data.changeset} hasKeys />
        </Column>
      )}
    </Page>
  );
}
