import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { useEffect } from "react";
import { useLive } from "../../api/use-live.ts";
import {
  freshest,
  learnQuestions,
  useKnownQuestions,
} from "../../lib/answering/known-questions.ts";
import { isAnsweredIn, outbox } from "../../lib/answering/outbox.ts";
import { type Question, questionFields } from "../../lib/answering/question.ts";
import { type Pager, usePager } from "../../lib/use-pager.ts";
import { type Filters, views } from "./filters.ts";

const inboxSubscription = graphql(
  `
    subscription Inbox($after: String, $project: String, $filter: InboxFilter, $search: String) {
      inbox(
        first: 50
        after: $after
        project: $project
        filter: $filter
        search: $search
        groupTwins: true
      ) {
        nodes {
          ...QuestionFields
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [questionFields],
);

export interface Queue {
  /** The server's page, less what has been answered here since. */
  questions: Question[];
  /** Absent until the page has loaded. */
  page: ResultOf<typeof inboxSubscription>["inbox"] | undefined;
  pager: Pager;
  error: string | undefined;
}

/** With `isOwn` it has only what waits for the viewer's own answer. */
export function useQueue({ project, show, q: search }: Filters, isOwn = false): Queue {
  const filter = isOwn ? "ANSWERABLE" : views.find(({ value }) => value === show)?.filter;
  const pager = usePager(JSON.stringify([project, filter, search]));
  const { data, error } = useLive(inboxSubscription, {
    after: pager.after,
    project,
    filter,
    search,
  });
  const known = useKnownQuestions();
  const unsent = outbox.use();
  const page = data?.inbox;

  useEffect(() => {
    if (page) learnQuestions(page.nodes);
  }, [page]);

  if (page?.nodes.length === 0 && pager.index > 0) pager.back();

  const questions = (page?.nodes ?? [])
    .map((question) => freshest(question, known))
    .filter((question) => question.status === "OPEN" && !isAnsweredIn(unsent, question.id));
  return { questions, page, pager, error };
}
