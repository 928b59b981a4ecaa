import { graphql } from "@cuebox/client/graphql";
import type { ReactElement } from "react";
import { mutate } from "../../api/client.ts";
import type { Project } from "../../api/session.ts";
import { formatCount } from "../../lib/format.ts";
import { useTask } from "../../lib/use-task.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import type { Tonight } from "./tonight.ts";

const settingMutation = graphql(`
  mutation WorkAheadSet($project: String!, $workAhead: Boolean!) {
    projectUpdate(input: { project: $project, workAhead: $workAhead }) {
      id
    }
  }
`);

export function WorkAhead({
  project,
  tonight: { workAhead, gainFromWorkAhead: gain },
}: {
  project: Project;
  tonight: Tonight;
}): ReactElement {
  const task = useTask();
  const toggle = (): void =>
    task.run(() => mutate(settingMutation, { project: project.key, workAhead: !workAhead }));
  return (
    <div className="space-y-2 rounded-lg bg-sunken px-4 py-2.5">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div className="min-w-0 flex-1 basis-80">
          <p className="font-medium">
            Work ahead is {workAhead ? "on" : "off"}.
            {gain > 0 && ` With it, ${formatCount(gain, "more ticket")} would be built by morning.`}
          </p>
          <p className="text-muted">
            It lets sandboxed agents go on with their recommendations and build on unreviewed work,
            none of which is done or lands until you accept it.
          </p>
        </div>
        {project.canAdminister ? (
          <Button onClick={toggle}>Turn work ahead {workAhead ? "off" : "on"}</Button>
        ) : (
          <span className="text-muted">An admin can change that.</span>
        )}
      </div>
      <ErrorNotice error={task.error} />
    </div>
  );
}
