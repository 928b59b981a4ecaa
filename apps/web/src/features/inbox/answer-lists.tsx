import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { Link } from "@tanstack/react-router";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { useHasPlanner } from "../../api/session.ts";
import { useLive } from "../../api/use-live.ts";
import { labelOf } from "../../lib/answering/question.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { usePager } from "../../lib/use-pager.ts";
import { usePlace } from "../../lib/use-place.ts";
import { AnswerCard, answerFields } from "../../ui/answer-card.tsx";
import { List, Toolbar } from "../../ui/list.tsx";
import { EmptyState } from "../../ui/page.tsx";
import { PlannerOff } from "../../ui/planner-off.tsx";
import { SearchField } from "../../ui/search-field.tsx";
import { sourceFields, Sources } from "../../ui/source-link.tsx";
import { InboxTabs } from "./inbox-tabs.tsx";

/** A hundred questions with all that the inbox shows would cost more than the server allows. */
const listedFields = graphql(
  `
    fragment ListedAnswer on Question {
      id
      key
      revision
      prompt
      purpose
      canAnswer
      ticket {
        id
        key
      }
      plannerAttempt {
        state
        sources {
          ...SourceFields
        }
      }
      answer {
        ...AnswerFields
      }
    }
  `,
  [answerFields, sourceFields],
);

const mineSubscription = graphql(
  `
    subscription MyAnswers {
      questionsAnsweredByViewer(first: 100) {
        ...ListedAnswer
      }
    }
  `,
  [listedFields],
);

const plannerSubscription = graphql(
  `
    subscription PlannerAnswers($after: String) {
      questionsAnsweredByPlanner(first: 50, after: $after) {
        nodes {
          ...ListedAnswer
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [listedFields],
);

interface AnswerListProps {
  title: string;
  questions: ResultOf<typeof listedFields>[] | undefined;
  error: string | undefined;
  paging?: ComponentProps<typeof List>["paging"];
  whenEmpty: ReactNode;
}

function AnswerList({ title, questions, error, paging, whenEmpty }: AnswerListProps): ReactElement {
  const [search, setSearch] = usePlace("search", "");
  const words = search.toLowerCase().split(/\s+/);
  const found = questions?.filter((question) => {
    const text = `${labelOf(question)} ${question.prompt} ${question.answer?.text}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });

  return (
    <>
      <InboxTabs />
      <h1 className="sr-only">{title}</h1>
      <Toolbar>
        <SearchField
          label="Search this page"
          value={search || undefined}
          onChange={(text) => setSearch(text ?? "")}
        />
      </Toolbar>
      <List
        label={title}
        items={found}
        error={error}
        paging={paging}
        empty={
          search ? (
            <EmptyState title="No answer matches" />
          ) : (
            <EmptyState title="No answers yet">{whenEmpty}</EmptyState>
          )
        }
      >
        {(question, isSelected) => (
          <div className="space-y-2">
            <Link
              data-main
              to="/inbox/$questionId"
              params={{ questionId: question.id }}
              className="line-clamp-2 font-medium hover:underline"
            >
              <span className="mr-1 font-normal text-muted">{labelOf(question)}</span>{" "}
              {stripControlCodes(question.prompt)}
            </Link>
            {question.answer && (
              <AnswerCard answer={question.answer} question={question} hasKeys={isSelected} />
            )}
            {question.plannerAttempt?.state === "ANSWERED" && (
              <Sources sources={question.plannerAttempt.sources} />
            )}
          </div>
        )}
      </List>
    </>
  );
}

export function MyAnswers(): ReactElement {
  const { data, error } = useLive(mineSubscription, {});
  return (
    <AnswerList
      title="Your answers"
      questions={data?.questionsAnsweredByViewer}
      error={error}

      whenEmpty="Your latest 100 answers are listed here, each with its receipt."
    />
  );
}

export function PlannerAnswers(): ReactElement {
  const hasPlanner = useHasPlanner();
  const pager = usePager(undefined);
  const { data, error } = useLive(plannerSubscription, { after: pager.after });
  const whenEmpty = hasPlanner ? (
    "The planner answers a technical question only when it can quote what a human wrote."
  ) : (
    <PlannerOff />
  );
  return (
    <AnswerList
      title="The planner's answers"
      questions={data?.questionsAnsweredByPlanner.nodes}
      error={error}
      paging={{ pager, pageInfo: data?.questionsAnsweredByPlanner.pageInfo }}
      whenEmpty={whenEmpty}
    />
  );
}
