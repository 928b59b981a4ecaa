import type { ReactElement } from "react";
import { useKnownQuestions } from "../../lib/answering/known-questions.ts";
import { outbox } from "../../lib/answering/outbox.ts";
import { useClock } from "../../lib/clock.ts";
import { formatCount } from "../../lib/format.ts";
import { Section } from "../../ui/page.tsx";
import { LandingRow } from "./landing-row.tsx";
import type { LandingTicket } from "./use-landings.ts";

/** From an answer's release until the list of landings has it. */
const RELEASE_MS = 1000;

/** The tickets whose verdict is unsent or in its undo time. They may be about to land. */
function useUndecided(): string[] {
  const now = useClock();
  const unsent = outbox.use();
  return [...useKnownQuestions().values()].flatMap(({ id, purpose, answer, ticket }) => {
    const isHeld = answer && Date.parse(answer.releaseAt) + RELEASE_MS > now;
    return purpose === "REVIEW" && (unsent[id]?.answer || isHeld) ? ticket.key : [];
  });
}

/** Each ticket that was told to land, until all are in the base branch. */
export function LandingProgress({ tickets }: { tickets: LandingTicket[] }): ReactElement | null {
  const told = tickets.filter(({ landing }) => landing && landing.state !== "READY");
  const undecided = useUndecided().filter((key) => !told.some((ticket) => ticket.key === key));
  const landed = told.filter(({ landing }) => landing?.state === "LANDED").length;
  if (told.length === 0) return null;
  const isOver = landed === told.length && undecided.length === 0;
  return (
    <Section
      title="Landing"
      hint={
        <output className={isOver ? "font-medium text-good" : undefined}>
          {landed} of {formatCount(told.length, "ticket")} landed.
          {isOver && " All approved work is merged."}
          {undecided.length > 0 && ` ${formatCount(undecided.length, "verdict")} on the way.`}
        </output>
      }
    >
      <div aria-hidden className="h-1.5 overflow-hidden rounded-full bg-pressed">
        <div
          className="h-full bg-good transition-[width]"
          style={{ width: `${(100 * landed) / told.length}%` }}
        />
      </div>
      <ul className="divide-y divide-line">
        {told.map((ticket) => (
          <li key={ticket.id} className="py-2.5">
            <LandingRow ticket={ticket} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
