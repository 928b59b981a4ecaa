import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { createContext, use } from "react";

export const sessionQuery = graphql(`
  query Session {
    viewer {
      id
      name
      undoSeconds
      canCreateProject
      hasQuestions
    }
    server {
      version
      demo
      command
      plannerModel
      sendsMail
      now
    }
  }
`);

export const projectsSubscription = graphql(`
  subscription Projects {
    projects {
      id
      key
      name
      answerWindowSeconds
      canWrite
      canAdminister
      paused
      landing
      hasStandingRules
      planner {
        name
        state
        restsUntil
      }
      runners {
        id
      }
    }
  }
`);

export type Project = ResultOf<typeof projectsSubscription>["projects"][number];

export interface Session extends ResultOf<typeof sessionQuery> {
  projects: Project[];
  /** Reads the viewer again, which no subscription covers. */
  refresh: () => void;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("There is no session outside the signed-in pages.");
  return session;
}

/** Whether that project lands its work, or with none named, whether any does. */
export function useHasLanding(project?: string): boolean {
  return useSession().projects.some(
    ({ key, landing }) => landing !== "OFF" && (project?.toUpperCase() ?? key) === key,
  );
}

/** Whether any project has a planner, if only one that is offline now. */
export function useHasPlanner(): boolean {
  const { server, projects } = useSession();
  return server.plannerModel !== null || projects.some(({ planner }) => planner !== null);
}
