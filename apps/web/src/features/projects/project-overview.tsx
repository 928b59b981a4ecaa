import { graphql } from "@cuebox/client/graphql";
import { Link, type LinkProps } from "@tanstack/react-router";
import type { ReactElement } from "react";
import type { Project } from "../../api/session.ts";
import { useLive } from "../../api/use-live.ts";
import { formatNumber } from "../../lib/format.ts";
import { EntryList, entryRowFields } from "../../ui/entry-list.tsx";
import { Column, Page, Pending, Section } from "../../ui/page.tsx";
import { StateBadge } from "../../ui/state-badge.tsx";
import { Runners } from "./runners.tsx";

const overviewSubscription = graphql(
  `
    subscription Overview($key: String!) {
      project(key: $key) {
        id
        ticketCounts {
          state
          count
        }
        knowledge(first: 5, kind: DECISION) {
          nodes {
            ...EntryRow
            excerpt
          }
        }
      }
    }
  `,
  [entryRowFields],
);

const questionsSubscription = graphql(`
  subscription OverviewQuestions($project: String!) {
    inboxCounts(project: $project) {
      waitingForHuman
      blocking
    }
  }
`);

const reviewsSubscription = graphql(`
  subscription OverviewReviews($project: String!) {
    reviewCounts(project: $project) {
      assumptions
      changesets
    }
  }
`);

function Figure({
  count,
  label,
  ...link
}: { count: number | undefined; label: string } & LinkProps): ReactElement {
  return (
    <Link {...link} className="rounded-xl border border-line px-4 py-3 hover:border-accent">
      <span className="block text-2xl font-semibold tabular-nums">
        {count === undefined ? "–" : formatNumber(count)}
      </span>
      <span className="text-muted">{label}</span>
    </Link>
  );
}

export function ProjectOverview({ project }: { project: Project }): ReactElement {
  const search = { project: project.key };
  const { data, error } = useLive(overviewSubscription, { key: project.key });
  const questions = useLive(questionsSubscription, search).data?.inboxCounts;
  const reviews = useLive(reviewsSubscription, search).data?.reviewCounts;
  const overview = data?.project;
  const params = { projectKey: project.key };
  return (
    <Page parent={project.key} title={project.name}>
      {(!overview || error) && <Pending error={error} />}
      {overview && (
        <Column>
          <Section title="Waiting for a human">
            <div className="grid grid-cols-2 gap-3 md:grid-cols-4">
              <Figure
                to="/inbox"
                search={search}
                count={questions?.waitingForHuman}
                label="Questions"
              />
              <Figure
                to="/projects/$projectKey/tickets/graph"
                params={params}
                count={questions?.blocking}
                label="Of them blocking"
              />
              <Figure
                to="/assumptions"
                search={search}
                count={reviews?.assumptions}
                label="Assumptions"
              />
              <Figure
                to="/changesets"
                search={search}
                count={reviews?.changesets}
                label="Changesets"
              />
            </div>
          </Section>
          <Section
            title="Tickets"
            hint={
              overview.ticketCounts.length === 0 && "None yet. Create one, or let an agent ask."
            }
          >
            <div className="flex flex-wrap gap-2">
              {overview.ticketCounts.map(({ state, count }) => (
                <Link
                  key={state}
                  to="/projects/$projectKey/tickets"
                  params={params}
                  search={{ state }}
                  className="flex items-center gap-2 rounded-lg border border-line py-1.5 pr-3 pl-1.5 font-semibold hover:border-accent"
                >
                  <StateBadge state={state} /> {formatNumber(count)}
                </Link>
              ))}
            </div>
          </Section>
          <Runners project={project} />
          <Section
            title="Latest decisions"
            hint={overview.knowledge.nodes.length === 0 && "None yet. Every answer becomes one."}
          >
            <EntryList entries={overview.knowledge.nodes} />
          </Section>
        </Column>
      )}
    </Page>
  );
}
