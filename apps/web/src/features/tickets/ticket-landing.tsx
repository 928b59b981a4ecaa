import type { ReactElement } from "react";
import type { Project } from "../../api/session.ts";
import { useTask } from "../../lib/use-task.ts";
import { askToLand } from "../../ui/ask-to-land.ts";
import { Button } from "../../ui/button.tsx";
import { type Landing, LandingBadge, LandingNote } from "../../ui/landing-status.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { TimeAgo } from "../../ui/time-ago.tsx";

interface TicketLandingProps {
  ticket: { key: string; landedAt: string | null; project: Pick<Project, "canWrite" | "landing"> };
  landing: Landing;
  /** The one on the screen. */
  commit: string | null;
}

export function TicketLanding({ ticket, landing, commit }: TicketLandingProps): ReactElement {
  const { key, landedAt, project } = ticket;
  const task = useTask();
  return (
    <section aria-label="Landing" className="space-y-2">
      <div className="flex min-h-8 items-center gap-2">
        <h2 className="text-base font-semibold">Landing</h2>
        <LandingBadge state={landing.state} />
        <span className="mr-auto text-xs text-muted">
          {landedAt && <TimeAgo time={landedAt} />}
        </span>
        {landing.state === "READY" && project.canWrite && commit && (
          <Button
            variant="primary"
            disabled={task.busy}
            onClick={() => askToLand([{ key, commit, way: project.landing }], task)}
          >
            Land
          </Button>
        )}
      </div>
      <LandingNote landing={landing} />
      <ErrorNotice error={task.error} />
    </section>
  );
}
