import { useNavigate, useParams, useSearch } from "@tanstack/react-router";
import { clsx } from "clsx";
import type { ReactElement, ReactNode } from "react";
import { useHasLanding } from "../api/session.ts";
import { AssumptionList } from "../features/assumptions/register.tsx";
import { useHiddenIds } from "../features/assumptions/reviews.tsx";
import { ChangesetList } from "../features/changesets/changeset-pages.tsx";
import { DigestPage } from "../features/digest/digest-page.tsx";
import { AnswersUnderWay } from "../features/inbox/answers-under-way.tsx";
import { StepQuestions } from "../features/inbox/step-questions.tsx";
import { type Queue, useQueue } from "../features/inbox/use-queue.ts";
import { LandList } from "../features/landing/land-list.tsx";
import { LandingProgress } from "../features/landing/landing-progress.tsx";
import { type Landings, useLandings, waitsForViewer } from "../features/landing/use-landings.ts";
import { Advance } from "../features/morning/advance.tsx";
import { StepBar } from "../features/morning/step-bar.tsx";
import { type Agenda, useAgenda } from "../features/morning/use-agenda.ts";
import { type Place, useWalk } from "../features/morning/use-walk.ts";
import { Waiting } from "../features/morning/waiting.tsx";
import { stepNames } from "../features/morning/wording.ts";
import { useIsHolding } from "../lib/keys/hold.ts";
import { steps } from "../lib/morning-steps.ts";
import { Column, Page, Pending } from "../ui/page.tsx";

const places: Place[] = [...steps, "done"];

interface Scope {
  project: string | undefined;
}

function useMorning({ project }: Scope): {
  queue: Queue;
  landings: Landings;
  agenda: Agenda | undefined;
  error: string | undefined;
} {
  const queue = useQueue({ project }, true);
  const landings = useLandings(project);
  const toLand = landings.tickets?.filter(waitsForViewer).map(({ id }) => id);
  const reviewedIds = useHiddenIds();
  const { agenda, error } = useAgenda({ project, queue, toLand, reviewedIds });
  return { queue, landings, agenda, error: error ?? landings.error };
}

export function DigestRoute(): ReactElement {
  const { project } = useSearch({ from: "/signedIn/digest" });
  return <DigestPage lead={<Start key={project} project={project} />} />;
}

function Start({ project }: Scope): ReactElement {
  const navigate = useNavigate();
  const { agenda, error } = useMorning({ project });
  const start = (): void => void navigate({ to: "/morning", search: { project } });
  return <Waiting agenda={agenda} error={error} action="Start" onWalk={start} />;
}

export function MorningRoute(): ReactElement {
  const { project } = useSearch({ from: "/signedIn/morning" });
  return <Morning key={project} project={project} />;
}

/** The app's own screens, one after another. */
function Morning({ project }: Scope): ReactElement {
  const { step } = useParams({ strict: false });
  const place = places.find((known) => known === step);
  const { queue, landings, agenda, error } = useMorning({ project });
  const walk = useWalk(place, agenda, project);
  const isHolding = useIsHolding();
  const hasLanding = useHasLanding(project);

  if (!agenda) return <Pending error={error} />;
  const advance = <Advance walk={walk} />;
  if (!place) return advance;

  function screen(at: Place): ReactNode {
    if (at === "blocking" || at === "reviews" || at === "questions")
      return (
        <StepQuestions
          step={at}
          title={stepNames[at].many}
          project={project}
          queue={queue}
          whenEmpty={advance}
        />
      );
    return (
      <>
        {at === "changesets" && (
          <Page title="Changesets">
            <ChangesetList project={project} whenEmpty={advance} />
          </Page>
        )}
        {at === "assumptions" && (
          <Page title="Assumptions">
            <AssumptionList project={project} whenEmpty={advance} />
          </Page>
        )}
        {at === "land" && (
          <Page title="Work to land">
            <LandList {...landings} onLanded={walk.skip} />
          </Page>
        )}
        {at === "done" && (
          <Page title="The end of the morning">
            <Column>
              <Waiting agenda={agenda} action="Go on" onWalk={walk.skip} />
              <LandingProgress tickets={landings.tickets ?? []} />
            </Column>
          </Page>
        )}
        <AnswersUnderWay step="questions" project={project} />
      </>
    );
  }

  return (
    <>
      <StepBar
        agenda={agenda}
        place={place}
        project={project}
        hasLanding={hasLanding}
        onSkip={walk.skip}
      />
      <div
        key={place}
        aria-busy={isHolding}
        className={clsx(
          "flex min-h-0 flex-1 flex-col",
          isHolding && "[&_button]:pointer-events-none",
        )}
      >
        {screen(place)}
      </div>
    </>
  );
}
