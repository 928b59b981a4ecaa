import { useNavigate } from "@tanstack/react-router";
import type { ReactElement } from "react";
import { type Project, useSession } from "../../api/session.ts";
import { useLive } from "../../api/use-live.ts";
import { Select } from "../../ui/menu.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Page, Pending } from "../../ui/page.tsx";
import { BeforeYouGo } from "./before-you-go.tsx";
import { Forecast } from "./forecast.tsx";
import { LiveRuns } from "./live-runs.tsx";
import { Obstacles } from "./obstacles.tsx";
import { tonightSubscription } from "./tonight.ts";

export function TonightPage({ project }: { project: Project }): ReactElement {
  const { projects } = useSession();
  const navigate = useNavigate();
  const { data, error } = useLive(tonightSubscription, { project: project.key });
  const controls = projects.length > 1 && (
    <Select
      label="Project"
      value={project.key}
      options={projects.map(({ key, name }) => ({ value: key, label: name }))}
      onChange={(key) => void navigate({ to: "/tonight", search: { project: key } })}
    />
  );
  return (
    <Page title="Tonight" controls={controls}>
      {data ? (
        <div className="relative min-h-0 flex-1 overflow-y-auto">
          <div className="mx-auto max-w-7xl space-y-6 px-4 py-5 md:px-7">
            <ErrorNotice error={error} />
            <BeforeYouGo project={project} tonight={data.tonight} />
            <Obstacles project={project} obstacles={data.tonight.obstacles} />
            <LiveRuns project={project.key} />
            <Forecast project={project} tonight={data.tonight} />
          </div>
        </div>
      ) : (
        <Pending error={error} />
      )}
    </Page>
  );
}
