import { clsx } from "clsx";
import { Check } from "lucide-react";
import type { MouseEvent, ReactElement, ReactNode } from "react";
import { recommendedChoice } from "../lib/answering/drafts.ts";
import { stripControlCodes } from "../lib/readable-text.ts";
import { type Illustrations, Images } from "./images.tsx";
import { KeyHint } from "./keys.tsx";

interface SuggestionsProps {
  question: {
    suggestedAnswers: { label: string; description: string | null; whyNotAllowed: string | null }[];
    recommendedAnswer: string | null;
    multiSelect: boolean;
  };
  illustrations: Illustrations | null | undefined;
  /** A click ticks a choice and sends nothing, and no key works. */
  onlyTicks?: boolean;
  /** Side by side, which leaves more room for what is above. */
  isInRow?: boolean;
  picks: string[];
  disabled: boolean;
  onPick: (event: MouseEvent, index: number) => void;
  onAccept: (event: MouseEvent) => void;
}

export function Suggestions({
  question,
  illustrations,
  picks,
  disabled,
  onlyTicks,
  isInRow,
  onPick,
  onAccept,
}: SuggestionsProps): ReactElement | null {
  const { suggestedAnswers, recommendedAnswer, multiSelect } = question;
  if (suggestedAnswers.length === 0 && !recommendedAnswer) return null;
  const recommended = suggestedAnswers.findIndex(
    ({ label }) => label === recommendedChoice(question),
  );
  const showsTicks = multiSelect || onlyTicks === true || picks.length > 0;
  const pictured = illustrations?.suggestedAnswers.filter(({ images }) => images.length > 0) ?? [];

  return (
    <fieldset
      aria-label="Suggested answers"
      disabled={disabled}
      className={clsx(
        "min-h-0 min-w-0 overflow-y-auto",
        isInRow
          ? "grid grid-cols-[3fr_2fr] gap-1.5 max-sm:text-xs"
          : pictured.length > 0
            ? "grid grid-cols-[repeat(auto-fit,minmax(max(9rem,30%),1fr))] gap-1.5 [&>:not(div)]:col-span-full"
            : "space-y-1.5",
      )}
    >
      {multiSelect && <p className="text-xs text-muted">Pick any that apply, then answer.</p>}
      {recommendedAnswer && recommended === -1 && (
        <Choice
          hint={!onlyTicks && <KeyHint action="acceptRecommendation" />}
          isPicked={showsTicks ? picks.includes(recommendedAnswer) : undefined}
          isOneOfMany={multiSelect}
          label={recommendedAnswer}
          isRecommended
          onClick={onAccept}
        />
      )}
      {suggestedAnswers.map(({ label, description, whyNotAllowed }, index) => {
        const images = pictured.find((one) => one.label === label)?.images;
        const choice = (
          <Choice
            key={label}
            hint={!onlyTicks && <KeyHint action="pickSuggestion" keyIndex={index} />}
            label={label}
            description={whyNotAllowed ?? description}
            disabled={whyNotAllowed !== null}
            isRecommended={index === recommended}
            isOneOfMany={multiSelect}
            isPicked={showsTicks ? picks.includes(label) : undefined}
            onClick={(event) => onPick(event, index)}
          />
        );
        // The picture is no part of the button, so that a closer look answers nothing.
        return images ? (
          <div
            key={label}
            className="flex min-w-0 flex-col gap-1 [&>button]:flex-1 [&>button]:flex-wrap [&>button>span.flex-1]:basis-20"
          >
            <Images images={images} height="h-[min(22dvh,30vw)]" />
            {choice}
          </div>
        ) : (
          choice
        );
      })}
    </fieldset>
  );
}

interface ChoiceProps {
  hint: ReactNode;
  label: string;
  description?: string | null;
  disabled?: boolean;
  isRecommended: boolean;
  isOneOfMany: boolean;
  /** Absent where a click answers at once. */
  isPicked?: boolean;
  onClick: (event: MouseEvent) => void;
}

function Choice({
  hint,
  label,
  description,
  disabled,
  isRecommended,
  isOneOfMany,
  isPicked,
  onClick,
}: ChoiceProps): ReactElement {
  return (
    <button
      type="button"
      aria-pressed={isPicked}
      disabled={disabled}
      onClick={onClick}
      className={clsx(
        "flex w-full items-center gap-2.5 rounded-lg border px-3 py-2 text-left hover:border-accent disabled:opacity-50 max-md:min-h-11",
        isRecommended || isPicked ? "border-accent/60" : "border-line",
        isPicked ? "bg-accent-soft" : "bg-page",
      )}
    >
      {hint}
      <span className="min-w-0 flex-1 whitespace-pre-wrap">
        <span className="block font-semibold">{stripControlCodes(label)}</span>
        {description && <span className="block text-muted">{stripControlCodes(description)}</span>}
      </span>
      {isRecommended && (
        <span className="shrink-0 text-xs font-semibold text-accent">Recommended</span>
      )}
      {isPicked !== undefined && (
        <span
          aria-hidden
          className={clsx(
            "grid size-4 shrink-0 place-items-center border text-xs leading-none",
            isOneOfMany ? "rounded" : "rounded-full",
            isPicked ? "border-accent bg-accent text-on-accent" : "border-muted",
          )}
        >
          {isPicked && <Check className="size-3!" />}
        </span>
      )}
    </button>
  );
}
