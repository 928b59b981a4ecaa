import type { ReactElement, ReactNode } from "react";
import { Badge } from "../../ui/badge.tsx";
import { LandingBadge, LandingNote } from "../../ui/landing-status.tsx";
import { TicketLink } from "../../ui/ticket-link.tsx";
import type { LandingTicket } from "./use-landings.ts";

interface LandingRowProps {
  ticket: LandingTicket;
  /** More controls, after its state. */
  children?: ReactNode;
}

export function LandingRow({ ticket, children }: LandingRowProps): ReactElement {
  const { landing } = ticket;
  return (
    <div className="flex min-w-0 flex-1 items-start gap-x-3 gap-y-2 max-sm:flex-col max-sm:items-stretch">
      <div className="min-w-0 flex-1 space-y-1">
        <div className="flex items-start justify-between gap-3">
          <TicketLink ticket={ticket} />
          {landing ? (
            <LandingBadge state={landing.state} />
          ) : (
            <Badge tone="quiet">Called off</Badge>
          )}
        </div>
        {landing ? (
          <LandingNote landing={landing} />
        ) : (
          <p className="text-muted">It no longer waits to land.</p>
        )}
      </div>
      {children}
    </div>
  );
}
