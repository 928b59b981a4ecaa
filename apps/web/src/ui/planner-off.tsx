import type { ReactElement } from "react";
import { join } from "shlex";
import { type Project, useSession } from "../api/session.ts";
import { formatTime } from "../lib/format.ts";
import { Snippet } from "./snippet.tsx";

/** Why the planner cannot work now, and the one command that turns it on. */
export function PlannerOff({ project }: { project?: Project | undefined }): ReactElement {
  const { server } = useSession();
  const planner = project?.planner;
  if (planner?.state === "RESTING" && planner.restsUntil)
    return (
      <p className="text-muted">
        The planner's agent is at a usage limit until {formatTime(planner.restsUntil)}.
      </p>
    );
  if (planner?.state === "SIGNED_OUT")
    return (
      <p className="text-muted">
        The planner's agent, {planner.name}, is signed out. Sign it in, and its runner notices
        within a minute.
      </p>
    );
  const agent = /^(?:codex|opencode|gemini)(?= on )/.exec(planner?.name ?? "")?.[0] ?? "claude";
  const where = project ? ["--project", project.key] : [];
  return (
    <div className="space-y-2 text-left">
      <p className="text-muted">
        The planner is off. It needs no API key: to lend it your coding agent, keep this running in
        the repository.
      </p>
      <Snippet
        label="Planner command"
        text={join([...server.command, "runner", "--agent", agent, "--slots", "0", ...where])}
      />
    </div>
  );
}
