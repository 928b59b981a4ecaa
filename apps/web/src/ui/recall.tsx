import { graphql } from "@cuebox/client/graphql";
import { Link } from "@tanstack/react-router";
import type { ReactElement } from "react";
import { mutate } from "../api/client.ts";
import { useLive } from "../api/use-live.ts";
import { formatCount, formatEnum } from "../lib/format.ts";
import { stripControlCodes } from "../lib/readable-text.ts";
import { useTask } from "../lib/use-task.ts";
import { Badge } from "./badge.tsx";
import { Button } from "./button.tsx";
import { ErrorNotice } from "./notice.tsx";

const relianceSubscription = graphql(`
  subscription Reliance($id: ID!) {
    knowledgeEntry(id: $id) {
      id
      reliance {
        outdated
        question {
          id
          key
          answer {
            bareText
          }
          ticket {
            key
            title
            state
          }
        }
      }
    }
  }
`);

const recallMutation = graphql(`
  mutation KnowledgeRecall($entry: ID!, $questions: [ID!]) {
    knowledgeRecall(input: { entry: $entry, questions: $questions }) {
      id
    }
  }
`);

interface RecallProps {
  entry: string;
  canWrite: boolean;
  /** It shows nothing unless a ticket needs correcting. */
  onlyOutdated?: boolean;
}

/** What relied on a decision, and the one action that corrects what it no longer says. */
export function Recall({ entry, canWrite, onlyOutdated }: RecallProps): ReactElement | null {
  const all = useLive(relianceSubscription, { id: entry }).data?.knowledgeEntry?.reliance ?? [];
  const task = useTask();
  const outdated = all.filter((one) => one.outdated);
  const shown = onlyOutdated ? outdated : all;
  if (shown.length === 0) return null;
  const questions = outdated.map(({ question }) => question.id);
  return (
    <section aria-label="Relied on by" className="space-y-2 border-t border-line pt-3">
      <h2 className="font-semibold">
        {onlyOutdated ? "Others relied on the earlier decision" : "Relied on by"}
      </h2>
      <ul className="max-h-80 space-y-1.5 overflow-y-auto">
        {shown.map(({ outdated: isOutdated, question: { id, key, ticket, answer } }) => (
          <li key={id}>
            <p className="flex items-center gap-2">
              <Link
                to="/inbox/$questionId"
                params={{ questionId: id }}
                className="truncate hover:underline"
              >
                <span className="text-muted">
                  {ticket.key} · {key}
                </span>{" "}
                {stripControlCodes(ticket.title)}
              </Link>
              <Badge>{formatEnum(ticket.state)}</Badge>
            </p>
            {isOutdated && (
              <p className="line-clamp-2 text-xs text-muted">
                Was told: {stripControlCodes(answer?.bareText.slice(0, 400) ?? "")}
              </p>
            )}
          </li>
        ))}
      </ul>
      <ErrorNotice error={task.error} />
      {canWrite && outdated.length > 0 && (
        <div className="flex flex-wrap items-center gap-3">
          <Button
            variant="primary"
            disabled={task.busy}
            onClick={() => task.run(() => mutate(recallMutation, { entry, questions }))}
          >
            Send {formatCount(outdated.length, "correction")}
          </Button>
          <span className="text-xs text-muted">
            Each agent is told what holds now. For a ticket that is done, a fix is proposed.
          </span>
        </div>
      )}
    </section>
  );
}
