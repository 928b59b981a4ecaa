import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { answerFields } from "../../ui/answer-card.tsx";
import { sourceFields } from "../../ui/source-link.tsx";

/** All that the inbox shows but the context, which is large and never changes. */
export const questionFields = graphql(
  `
    fragment QuestionFields on Question {
      id
      key
      revision
      prompt
      kind
      blocking
      alreadyBuiltOn
      presumed
      reworks {
        key
      }
      status
      origin
      purpose
      route
      multiSelect
      takenBackNote
      recommendedAnswer
      windowEndsAt
      canAnswer
      unread
      snoozedUntil
      createdAt
      suggestedAnswers {
        label
        description
        needsWords
        whyNotAllowed
      }
      ticket {
        id
        key
        title
        driver
        waitingBehind
      }
      twins {
        id
        key
        revision
        prompt
        contextStart
        reworks {
          key
        }
        permission {
          details
        }
        ticket {
          id
          key
          title
          waitingBehind
        }
      }
      hasSubChat
      plannerAttempt {
        state
        reason
        answer
        findings
        choices {
          choice
          meaning
        }
        sources {
          ...SourceFields
        }
      }
      asker {
        id
        name
        directory
        branch
        presence
      }
      answer {
        ...AnswerFields
      }
    }
  `,
  [answerFields, sourceFields],
);

export type Question = ResultOf<typeof questionFields>;

type Listed = Question["twins"][number];
type Details = "permission" | "contextStart" | "reworks";

/** The open question counts as one too, and has its details elsewhere on the page. */
export type Twin = Omit<Listed, Details> & Partial<Pick<Listed, Details>>;

/** The part of a question that answering it takes. */
export type Answerable = Pick<
  Question,
  "id" | "key" | "revision" | "prompt" | "kind" | "blocking" | "recommendedAnswer"
> & { ticket: { key: string } };

export function labelOf(question: Pick<Answerable, "key" | "ticket">): string {
  return `${question.ticket.key} · ${question.key}`;
}

/** Work has stopped, but Cuebox keeps trying, and withdraws the question when it goes on. */
export function isStandstill({
  blocking,
  purpose,
}: Pick<Question, "blocking" | "purpose">): boolean {
  return !blocking && (purpose === "AGENT_UNAVAILABLE" || purpose === "INFRASTRUCTURE");
}

export function ranksAsBlocking(question: Question): boolean {
  return (question.blocking || isStandstill(question)) && !question.alreadyBuiltOn;
}

/** The tickets that wait behind it and behind its twins. */
export function countBehind(question: Question): number {
  return [question, ...question.twins].reduce((sum, { ticket }) => sum + ticket.waitingBehind, 0);
}

/** Whether the row of `question` stands for that one too. */
export function standsFor(question: Question, id: string | undefined): boolean {
  return question.id === id || question.twins.some((twin) => twin.id === id);
}

/** All that an agent can change. An undo raises the revision too, but leaves this as it was. */
export function wordingOf({ prompt, kind, blocking, recommendedAnswer }: Answerable): string {
  return JSON.stringify([prompt, kind, blocking, recommendedAnswer]);
}
