import { useSearch } from "@tanstack/react-router";
import type { ReactElement } from "react";
import { useCurrentProject } from "../features/shell/current-project.ts";
import { TonightPage } from "../features/tonight/tonight-page.tsx";
import { EmptyState } from "../ui/page.tsx";

export function TonightRoute(): ReactElement {
  const { project: named } = useSearch({ from: "/signedIn/tonight" });
  const project = useCurrentProject();
  if (named && project?.key !== named.toUpperCase())
    return (
      <EmptyState isPage title="No such project">
        {named} does not exist, or you cannot read it.
      </EmptyState>
    );
  if (!project)
    return (
      <EmptyState isPage title="No project yet">
        Once a project has ready tickets, this page forecasts their night.
      </EmptyState>
    );
  return <TonightPage key={project.id} project={project} />;
}
