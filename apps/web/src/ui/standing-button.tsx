import { graphql } from "@cuebox/client/graphql";
import type { ReactElement } from "react";
import { mutate } from "../api/client.ts";
import { useTask } from "../lib/use-task.ts";
import { BoundKey } from "./keys.tsx";

const answerMutation = graphql(`
  mutation AnswerStandingSet($id: ID!, $standing: Boolean!) {
    questionAnswerStandingSet(input: { question: $id, standing: $standing }) {
      id
    }
  }
`);

const entryMutation = graphql(`
  mutation EntryStandingSet($id: ID!, $standing: Boolean!) {
    knowledgeUpdate(input: { entry: $id, standing: $standing }) {
      id
    }
  }
`);

interface StandingButtonProps {
  /** A question stands for its answer. */
  of: "question" | "entry";
  id: string;
  standing: boolean;
  hasKey?: boolean | undefined;
  label?: string;
}

/** The key only ever makes a rule, so that pressing it twice does not undo that. */
export function StandingButton({
  of,
  id,
  standing,
  hasKey,
  label = "Make it a standing rule",
}: StandingButtonProps): ReactElement {
  const task = useTask();
  function set(wanted: boolean): void {
    const variables = { id, standing: wanted };
    task.run(() =>
      of === "entry" ? mutate(entryMutation, variables) : mutate(answerMutation, variables),
    );
  }
  return (
    <span className="flex items-center gap-1.5">
      {standing ? (
        <>
          <span className="font-medium text-accent">Standing rule</span>
          <button
            type="button"
            aria-label="End the standing rule"
            className="link"
            onClick={(event) => event.detail < 2 && set(false)}
          >
            End it
          </button>
        </>
      ) : (
        <>
          <button type="button" className="link" onClick={(event) => event.detail < 2 && set(true)}>
            {label}
          </button>
          {hasKey && <BoundKey action="makeStanding" onPress={() => set(true)} />}
        </>
      )}
      {task.error && (
        <span role="alert" className="text-bad">
          {task.error}
        </span>
      )}
    </span>
  );
}
