import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { Link } from "@tanstack/react-router";
import type { ReactElement } from "react";
import { formatEnum } from "../../../lib/format.ts";
import { stripControlCodes } from "../../../lib/readable-text.ts";
import { Badge } from "../../../ui/badge.tsx";
import { Fact } from "../fact.tsx";

const LONGEST = 600;

export const groundsFields = graphql(`
  fragment Grounds on Ticket {
    assumptions {
      id
      text
      review
      correction
    }
    questions {
      id
      prompt
      purpose
      status
      blocking
      recommendedAnswer
      answer {
        id
        bareText
        byPlanner
      }
    }
  }
`);

const readable = (text: string | null | undefined): string =>
  stripControlCodes((text ?? "").slice(0, LONGEST)) + ((text?.length ?? 0) > LONGEST ? "…" : "");

/** The answers and assumptions that the work rests on. */
export function Grounds({
  ticket,
}: {
  ticket: ResultOf<typeof groundsFields>;
}): ReactElement | null {
  const { assumptions } = ticket;
  const questions = ticket.questions.filter(
    ({ purpose, answer, status, blocking }) =>
      !purpose && (answer !== null || (status === "OPEN" && !blocking)),
  );
  if (assumptions.length + questions.length === 0) return null;
  return (
    <section aria-label="What it rests on">
      <dl className="divide-y divide-line border-y border-line">
        {questions.length > 0 && (
          <Fact term="Answered">
            {questions.map(({ id, prompt, answer, recommendedAnswer }) => (
              <p key={id}>
                <Link
                  to="/inbox/$questionId"
                  params={{ questionId: id }}
                  className="hover:underline"
                >
                  {readable(prompt)}
                </Link>{" "}
                <span className="font-semibold">
                  {readable(answer?.bareText ?? recommendedAnswer)}
                </span>{" "}
                {answer?.byPlanner && <Badge tone="quiet">By the planner</Badge>}
                {!answer && <Badge tone="quiet">Recommended, not yet answered</Badge>}
              </p>
            ))}
          </Fact>
        )}
        {assumptions.length > 0 && (
          <Fact term="Assumed">
            {assumptions.map(({ id, text, review, correction }) => (
              <p key={id}>
                {correction ? <del className="text-muted">{readable(text)}</del> : readable(text)}{" "}
                {correction && <span className="font-semibold">{readable(correction)} </span>}
                {review !== "UNREVIEWED" && (
                  <Badge tone={review === "CONFIRMED" ? "good" : "quiet"}>
                    {formatEnum(review)}
                  </Badge>
                )}
              </p>
            ))}
          </Fact>
        )}
      </dl>
    </section>
  );
}
