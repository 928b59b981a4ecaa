import { graphql } from "@cuebox/client/graphql";
import { useLive } from "../../api/use-live.ts";
import type { Question } from "../../lib/answering/question.ts";
import { type Step, stepOf } from "../../lib/morning-steps.ts";

const changesetsSubscription = graphql(`
  subscription AgendaChangesets($project: String) {
    changesets(first: 200, project: $project, status: PENDING) {
      nodes {
        id
        canReview
      }
      pageInfo {
        hasNextPage
      }
    }
  }
`);

const assumptionsSubscription = graphql(`
  subscription AgendaAssumptions($project: String) {
    assumptions(first: 200, project: $project, review: UNREVIEWED) {
      nodes {
        id
        canReview
      }
      pageInfo {
        hasNextPage
      }
    }
  }
`);

export interface Pile {
  ids: string[];
  /** There may be more than were read. */
  hasMore: boolean;
}

/** What waits for this person at each step. */
export type Agenda = Record<Step, Pile>;

interface Paged {
  pageInfo: { hasNextPage: boolean };
}

export interface AgendaSources {
  project: string | undefined;
  queue: { questions: Question[]; page: Paged | undefined; error: string | undefined };
  /** The tickets that wait for this person to land them. Undefined while they load. */
  toLand: string[] | undefined;
  /** Assumptions whose review the server may not have told of yet. */
  reviewedIds: string[];
}

function pileOf(
  { nodes, pageInfo }: Paged & { nodes: { id: string; canReview: boolean }[] },
  reviewedIds: string[] = [],
): Pile {
  return {
    ids: nodes.flatMap(({ id, canReview }) => (canReview && !reviewedIds.includes(id) ? id : [])),
    hasMore: pageInfo.hasNextPage,
  };
}

export function useAgenda({ project, queue, toLand, reviewedIds }: AgendaSources): {
  agenda: Agenda | undefined;
  error: string | undefined;
} {
  const changesets = useLive(changesetsSubscription, { project });
  const assumptions = useLive(assumptionsSubscription, { project });
  const error = queue.error ?? changesets.error ?? assumptions.error;
  const { page, questions } = queue;
  if (!page || !changesets.data || !assumptions.data || !toLand)
    return { agenda: undefined, error };

  // Questions that do not block come last, so one of them shows that all the others are here.
  const hasAllBlocking = questions.some((question) => stepOf(question) === "questions");
  const asked = (step: Step): Pile => ({
    ids: questions.flatMap((question) => (stepOf(question) === step ? question.id : [])),
    hasMore: page.pageInfo.hasNextPage && (step === "questions" || !hasAllBlocking),
  });
  const agenda = {
    blocking: asked("blocking"),
    reviews: asked("reviews"),
    questions: asked("questions"),
    changesets: pileOf(changesets.data.changesets),
    assumptions: pileOf(assumptions.data.assumptions, reviewedIds),
    land: { ids: toLand, hasMore: false },
  };
  return { agenda, error };
}
