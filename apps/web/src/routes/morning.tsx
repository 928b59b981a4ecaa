import { useNavigate, useParams, useSearch } from "@tanstack/react-router";
import { clsx } from "clsx";
import type { ReactElement, ReactNode } from "react";
import { AssumptionList } from "../features/assumptions/register.tsx";
import { ChangesetList } from "../features/changesets/changeset-pages.tsx";
import { DigestPage } from "../features/digest/digest-page.tsx";
import { AnswersUnderWay } from "../features/inbox/answers-under-way.tsx";
import { StepQuestions } from "../features/inbox/step-questions.tsx";
import { useQueue } from "../features/inbox/use-queue.ts";
import { Advance } from "../features/morning/advance.tsx";
import { StepBar } from "../features/morning/step-bar.tsx";
import { useAgenda } from "../features/morning/use-agenda.ts";
import { useWalk } from "../features/morning/use-walk.ts";
import { Waiting } from "../features/morning/waiting.tsx";
import { stepNames } from "../features/morning/wording.ts";
import { useIsHolding } from "../lib/keys/hold.ts";
import { steps } from "../lib/morning-steps.ts";
import { Column, Page, Pending } from "../ui/page.tsx";

const places = [...steps, "done"] as const;

export function DigestRoute(): ReactElement {
  const { project } = useSearch({ from: "/signedIn/digest" });
  const navigate = useNavigate();
  const queue = useQueue({ project }, true);
  const waiting = useAgenda({ project, queue, toLand: [] });
  const start = (): void => void navigate({ to: "/morning", search: { project } });
  return <DigestPage lead={<Waiting {...waiting} action="Start" onWalk={start} />} />;
}

/** The app's own screens, one after another. */
export function MorningRoute(): ReactElement {
  const { project } = useSearch({ from: "/signedIn/morning" });
  const { step } = useParams({ strict: false });
  const place = places.find((known) => known === step);
  const queue = useQueue({ project }, true);
  const { agenda, error } = useAgenda({ project, queue, toLand: [] });
  const walk = useWalk(place, agenda, project);
  const isHolding = useIsHolding();

  if (!agenda) return <Pending error={error} />;
  const advance = <Advance walk={walk} />;
  if (!place) return advance;

  function screen(at: (typeof places)[number]): ReactNode {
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
        {at === "done" && (
          <Page title="The end of the morning">
            <Column>
              <Waiting agenda={agenda} action="Go on" onWalk={walk.skip} />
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
        hasLanding={false}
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
