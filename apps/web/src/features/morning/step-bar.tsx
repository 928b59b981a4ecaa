import { Link } from "@tanstack/react-router";
import { clsx } from "clsx";
import { Check } from "lucide-react";
import type { ReactElement } from "react";
import { useWasHeldBack } from "../../lib/keys/hold.ts";
import { steps } from "../../lib/morning-steps.ts";
import { Button } from "../../ui/button.tsx";
import { BoundKey } from "../../ui/keys.tsx";
import type { Agenda } from "./use-agenda.ts";
import type { Place } from "./use-walk.ts";
import { countOf, stepNames } from "./wording.ts";

interface StepBarProps {
  agenda: Agenda;
  place: Place;
  project: string | undefined;
  /** Whether any of the projects lands its work. */
  hasLanding: boolean;
  onSkip: () => void;
}

const item = "flex h-full items-center gap-1.5 border-b-2 px-2 whitespace-nowrap";

/** Where the morning stands, and how much is left of each step. */
export function StepBar({
  agenda,
  place,
  project,
  hasLanding,
  onSkip,
}: StepBarProps): ReactElement {
  const wasHeldBack = useWasHeldBack();
  return (
    <nav
      aria-label="Morning"
      className="relative flex h-11 shrink-0 items-center gap-2 border-b border-line bg-dock px-2"
    >
      <ol className="-mb-px flex min-w-0 self-stretch">
        {steps
          .filter((step) => hasLanding || step !== "land")
          .map((step) => {
            const isEmpty = agenda[step].ids.length === 0 && !agenda[step].hasMore;
            const isHere = step === place;
            const label = (
              <>
                {stepNames[step].short}{" "}
                {/* One width for any count, so that the steps stay where they are. */}
                <span className="flex w-6 text-xs tabular-nums">
                  {isEmpty ? (
                    <>
                      <Check className="text-good" />
                      <span className="sr-only">done</span>
                    </>
                  ) : (
                    countOf(agenda[step])
                  )}
                </span>
              </>
            );
            return (
              <li
                key={step}
                aria-current={isHere ? "step" : undefined}
                className={clsx(!isHere && "max-xl:hidden")}
              >
                {isHere || agenda[step].ids.length === 0 ? (
                  <span
                    className={clsx(
                      item,
                      isHere ? "border-accent font-semibold" : "border-[transparent] text-muted",
                    )}
                  >
                    {label}
                  </span>
                ) : (
                  <Link
                    to="/morning/$step"
                    params={{ step }}
                    search={{ project }}
                    className={clsx(item, "border-[transparent] hover:border-line")}
                  >
                    {label}
                  </Link>
                )}
              </li>
            );
          })}
      </ol>
      <output className="ml-auto pr-2 whitespace-nowrap text-muted tabular-nums">
        {countOf(...Object.values(agenda))} left
      </output>
      {place !== "done" && (
        <Button variant="quiet" onClick={onSkip}>
          Skip <BoundKey action="walk" onPress={onSkip} />
        </Button>
      )}
      <output className="pointer-events-none absolute top-full left-1/2 z-3 mt-1.5 w-max max-w-[90%] -translate-x-1/2 rounded-lg bg-accent px-3 py-1.5 font-medium text-on-accent empty:p-0">
        {wasHeldBack && "This is a new step, so that key did nothing."}
      </output>
    </nav>
  );
}
