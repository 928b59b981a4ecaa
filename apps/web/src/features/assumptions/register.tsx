import { graphql } from "@cuebox/client/graphql";
import { useNavigate } from "@tanstack/react-router";
import type { ReactElement, ReactNode } from "react";
import { useLive } from "../../api/use-live.ts";
import { usePager } from "../../lib/use-pager.ts";
import { useSteadyRows } from "../../lib/use-steady-rows.ts";
import { AssumptionCard, assumptionFields, sendReview } from "../../ui/assumption-card.tsx";
import { List, Toolbar } from "../../ui/list.tsx";
import { enumOptions, Select } from "../../ui/menu.tsx";
import { EmptyState, Page } from "../../ui/page.tsx";
import { ProjectFilter } from "../../ui/project-filter.tsx";
import { SearchField } from "../../ui/search-field.tsx";
import { TicketLink } from "../../ui/ticket-link.tsx";
import { ConfirmAll } from "./confirm-all.tsx";
import { trackReview, useHiddenIds } from "./reviews.tsx";

const registerSubscription = graphql(
  `
    subscription Register(
      $project: String
      $review: AssumptionReview
      $search: String
      $after: String
    ) {
      assumptions(first: 100, search: $search, project: $project, review: $review, after: $after) {
        nodes {
          ...AssumptionFields
          ticket {
            id
            key
            title
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [assumptionFields],
);

const views = ["CONFIRMED", "REJECTED", "ALL"] as const;

interface RegisterProps {
  q?: string;
  project?: string;
  review?: string;
}

export function Register({ project, review, q }: RegisterProps): ReactElement {
  const navigate = useNavigate();
  const view = views.find((known) => known === review);
  const filter = (change: RegisterProps): void =>
    void navigate({
      to: "/assumptions",
      search: { project, review, q, ...change },
      replace: "q" in change,
    });

  return (
    <Page title="Assumptions">
      <Toolbar>
        <SearchField label="Search" value={q} onChange={(text) => filter({ q: text })} />
        <ProjectFilter value={project} onChange={(key) => filter({ project: key })} />
        <Select
          label="Review"
          value={view}
          options={[{ label: "Unreviewed" }, ...enumOptions(views)]}
          onChange={(value) => filter({ review: value })}
        />
      </Toolbar>
      <AssumptionList key={`${project} ${view} ${q}`} project={project} view={view} search={q} />
    </Page>
  );
}

export function AssumptionList({
  project,
  view,
  search,
  whenEmpty,
}: {
  project?: string;
  view?: (typeof views)[number];
  search?: string;
  /** In place of the words that say so. */
  whenEmpty?: ReactNode;
}): ReactElement {
  const pager = usePager(JSON.stringify([project, view, search]));
  const review = view === "ALL" ? undefined : (view ?? "UNREVIEWED");
  const { data, error } = useLive(registerSubscription, {
    project,
    review,
    search,
    after: pager.after,
  });
  const hiddenIds = useHiddenIds();
  const page = data?.assumptions;
  const rows = useSteadyRows(page?.nodes, pager.index, view ? [] : hiddenIds);
  const open = rows?.filter((row) => row.review === "UNREVIEWED" && row.canReview && !row.isGone);

  // The next page's rows take the place of those that were confirmed.
  const isCleared = pager.index === 0 && !page?.pageInfo.hasNextPage;
  if (rows?.length === 0 && pager.index > 0 && !page?.pageInfo.hasNextPage) pager.back();

  return (
    <>
      <List
        label="Assumptions"
        items={rows}
        error={error}
        paging={{ pager, pageInfo: page?.pageInfo }}
        empty={
          (isCleared && whenEmpty) || (
            <EmptyState title={view || search ? "None of these" : "No assumption waits for review"}>
              An agent records one when it makes a small, reversible choice without asking.
            </EmptyState>
          )
        }
      >
        {(assumption, isSelected) => (
          <AssumptionCard
            assumption={assumption}
            source={<TicketLink ticket={assumption.ticket} isMain />}
            hasKeys={isSelected}
            isGone={assumption.isGone}
            onReview={(correction) =>
              trackReview(
                { ids: [assumption.id], what: assumption.text },
                sendReview(assumption.id, correction),
                correction !== undefined,
              )
            }
          />
        )}
      </List>
      {open && <ConfirmAll key={pager.index} openIds={open.map(({ id }) => id)} />}
    </>
  );
}
