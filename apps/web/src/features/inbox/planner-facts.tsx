import { graphql } from "@cuebox/client/graphql";
import { type ReactElement, useEffect } from "react";
import { mutate } from "../../api/client.ts";
import { drafts } from "../../lib/answering/drafts.ts";
import type { Question } from "../../lib/answering/question.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { useTask } from "../../lib/use-task.ts";
import { KeyHint } from "../../ui/keys.tsx";
import { Markdown } from "../../ui/markdown.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Sources } from "../../ui/source-link.tsx";
import { Fact } from "./fact.tsx";
import { putInEditor } from "./put-in-editor.ts";

const takeOverMutation = graphql(`
  mutation QuestionTakeOver($id: ID!) {
    questionTakeOver(input: { question: $id }) {
      id
    }
  }
`);

export function PlannerFacts({ question }: { question: Question }): ReactElement | null {
  const task = useTask();
  const { id, plannerAttempt: attempt, status, route, canAnswer } = question;
  const isBeingAnswered =
    drafts.use((all) => id in all) && route === "PLANNER" && status === "OPEN";
  useEffect(() => {
    // If this fails, the planner may answer first, and the draft is kept as after anyone's answer.
    if (isBeingAnswered) mutate(takeOverMutation, { id }).catch(() => {});
  }, [id, isBeingAnswered]);

  if (!attempt || attempt.state === "DROPPED" || question.answer?.byRule) return null;
  const { state, reason, answer, sources, findings, choices } = attempt;
  const isWorking = state === "WAITING" || state === "RUNNING";

  if (status === "OPEN" && route === "PLANNER") {
    return (
      <Fact term="Planner">
        <p>
          It is looking for an answer on record, for five minutes at most.{" "}
          {canAnswer && (
            <button
              type="button"
              className="link"
              onClick={() => task.run(() => mutate(takeOverMutation, { id }))}
            >
              Take it over
            </button>
          )}
        </p>
        <ErrorNotice error={task.error} />
      </Fact>
    );
  }
  return (
    <>
      <Fact term="Planner">
        {state === "ANSWERED" ? (
          <p>It answered from:</p>
        ) : (
          <p>
            {stripControlCodes(reason ?? "")}{" "}
            {isWorking && <span className="text-muted">It is still looking things up.</span>}
          </p>
        )}
        {findings && <Markdown text={findings} />}
        <Sources sources={sources} />
      </Fact>
      {choices.length > 0 && status === "OPEN" && (
        <Fact term="The choices">
          {choices.map(({ choice, meaning }) => (
            <div key={choice + meaning}>
              <p className="font-medium">{stripControlCodes(choice)}</p>
              <Markdown text={meaning} />
            </div>
          ))}
        </Fact>
      )}
      {answer && status === "OPEN" && (
        <Fact term="It suggests">
          <button
            type="button"
            className="flex w-full items-start justify-between gap-3 text-left whitespace-pre-wrap hover:text-accent"
            onClick={() => putInEditor(question, answer)}
          >
            {stripControlCodes(answer)} <KeyHint action="useSuggestion" />
          </button>
        </Fact>
      )}
    </>
  );
}
