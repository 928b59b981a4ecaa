import { clsx } from "clsx";
import { type ReactElement, useState } from "react";
import { formatCount } from "../../lib/format.ts";
import { useTask } from "../../lib/use-task.ts";
import { askToLand } from "../../ui/ask-to-land.ts";
import { Button } from "../../ui/button.tsx";
import { BoundKey, KeyHint } from "../../ui/keys.tsx";
import { List } from "../../ui/list.tsx";
import { EmptyState } from "../../ui/page.tsx";
import { LandingRow } from "./landing-row.tsx";
import { canLand, type Landings, type LandingTicket } from "./use-landings.ts";
import { WorkDetails } from "./work-details.tsx";

/** As many as the server takes at once. */
const MOST_TICKED = 200;

/** A tick is for one commit, so work that changes loses it. */
const tickOf = ({ key, landing }: LandingTicket): string => `${key} ${landing?.commit}`;

/** Finished work, to land many at once. What is there at first is ticked, and nothing that comes later. */
export function LandList({
  tickets,
  error,
  onLanded,
}: Landings & { onLanded?: () => void }): ReactElement {
  const task = useTask();
  const [ticks, setTicks] = useState<string[]>();
  const [openKey, setOpenKey] = useState<string>();
  const ready = tickets?.filter(canLand);
  if (ready && !ticks) setTicks(ready.slice(0, MOST_TICKED).map(tickOf));
  const chosen = ready?.filter((ticket) => ticks?.includes(tickOf(ticket))) ?? [];

  function toggle(ticket: LandingTicket): void {
    const others = chosen.filter((other) => other !== ticket);
    setTicks((others.length < chosen.length ? others : [...chosen, ticket]).map(tickOf));
  }

  function land(): void {
    const work = chosen.flatMap(({ key, landing, project }) =>
      landing?.commit ? { key, commit: landing.commit, way: project.landing } : [],
    );
    if (work.length > 0) askToLand(work, task, onLanded);
  }

  return (
    <>
      <List
        label="Work to land"
        items={tickets}
        error={error}
        empty={
          <EmptyState title="Nothing waits to land">
            Finished work is listed here until it is in the base branch.
          </EmptyState>
        }
      >
        {(ticket, isSelected) => {
          const isOpen = ticket.key === openKey;
          const commit = ticket.landing?.commit;
          return (
            <div className="space-y-3">
              <div className="flex items-start gap-3">
                <input
                  type="checkbox"
                  aria-label={`Land ${ticket.key}`}
                  className={clsx("mt-0.5 size-4 shrink-0", !canLand(ticket) && "invisible")}
                  checked={chosen.includes(ticket)}
                  onChange={() => toggle(ticket)}
                />
                {isSelected && canLand(ticket) && (
                  <span hidden>
                    <BoundKey action="select" onPress={() => toggle(ticket)} />
                  </span>
                )}
                <LandingRow ticket={ticket}>
                  <Button
                    data-main
                    className="w-22 self-start"
                    aria-expanded={isOpen}
                    disabled={!commit}
                    onClick={() => setOpenKey(isOpen ? undefined : ticket.key)}
                  >
                    {isSelected && <KeyHint action="open" />}
                    {isOpen ? "Hide" : "Show"}
                    <span className="sr-only"> the work of {ticket.key}</span>
                  </Button>
                </LandingRow>
              </div>
              {isOpen && commit && <WorkDetails ticketKey={ticket.key} commit={commit} />}
            </div>
          );
        }}
      </List>
      {(Boolean(ready?.length) || task.error) && (
        <div className="flex shrink-0 items-center justify-end gap-3 border-t border-line bg-dock px-4 py-2">
          {task.error ? (
            <p role="alert" className="mr-auto text-bad">
              Nothing has landed. {task.error}
            </p>
          ) : (
            <p className="mr-auto flex items-center gap-1.5 text-muted max-sm:hidden">
              <KeyHint action="select" /> Untick what is to wait. Blockers land first.
            </p>
          )}
          <Button variant="primary" disabled={task.busy || chosen.length === 0} onClick={land}>
            Land {formatCount(chosen.length, "ticket")} <BoundKey action="land" onPress={land} />
          </Button>
        </div>
      )}
    </>
  );
}
