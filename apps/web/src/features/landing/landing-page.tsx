import { useNavigate, useSearch } from "@tanstack/react-router";
import type { ReactElement } from "react";
import { useHasLanding } from "../../api/session.ts";
import { EmptyState, Page } from "../../ui/page.tsx";
import { ProjectFilter } from "../../ui/project-filter.tsx";
import { LandList } from "./land-list.tsx";
import { useLandings } from "./use-landings.ts";

export function LandingPage(): ReactElement {
  const { project } = useSearch({ from: "/signedIn/landing" });
  const navigate = useNavigate();
  const isOn = useHasLanding(project);
  return (
    <Page
      title="Landing"
      controls={
        <ProjectFilter
          value={project}
          onChange={(key) => void navigate({ to: "/landing", search: { project: key } })}
        />
      }
    >
      {isOn ? (
        <ProjectLandings key={project} project={project} />
      ) : (
        <EmptyState title="Landing is off">
          An admin turns it on in the project’s settings.
        </EmptyState>
      )}
    </Page>
  );
}

function ProjectLandings({ project }: { project: string | undefined }): ReactElement {
  return <LandList {...useLandings(project)} />;
}
