import { clsx } from "clsx";
import { Check } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useEffect, useId, useState } from "react";
import { flushSync } from "react-dom";
import type { Action } from "../lib/keys/actions.ts";
import { runAction } from "../lib/keys/use-action.ts";
import { Keys } from "./keys.tsx";
import { Modal } from "./modal.tsx";

export interface Choice {
  label: string;
  keys?: string;
  commits?: boolean;
  /** The value that a select has now. */
  isCurrent?: boolean;
  run: () => void;
}

export function choiceOf(action: Action): Choice {
  const goesTo = action.keys[0]?.startsWith("g ");
  return {
    label: goesTo ? `Go to ${action.label.toLowerCase()}` : action.label,
    keys: action.keys[0],
    commits: action.commits,
    run: () => runAction(action),
  };
}

function startsAWord(typed: string, label: string): boolean {
  const text = label.toLowerCase().replaceAll("(", "");
  return ` ${text}`.includes(` ${typed}`) || text.includes(`/${typed}`);
}

interface PickerProps {
  label: string;
  choices: Choice[];
  /** Given, the picker has a field that narrows the choices, and this adds more for its text. */
  forText?: (text: string) => Choice[];
  onText?: (text: string) => void;
  placeholder?: string;
  anchor?: DOMRect;
  onClose: () => void;
}

/** A menu, or with a field a palette. */
export function Picker({
  label,
  choices,
  forText,
  onText,
  placeholder,
  anchor,
  onClose,
}: PickerProps): ReactElement {
  const id = useId();
  const [text, setText] = useState("");
  const [opensAt] = useState(
    Math.max(
      0,
      choices.findIndex(({ isCurrent }) => isCurrent),
    ),
  );
  const [place, setPlace] = useState(opensAt);
  useEffect(() => {
    document.getElementById(`${id}-${opensAt}`)?.scrollIntoView({ block: "nearest" });
  }, [id, opensAt]);
  const words = text.toLowerCase().split(/\s+/);
  const shown = [
    ...choices.filter((choice) => words.every((word) => startsAWord(word, choice.label))),
    ...(text.trim() && forText ? forText(text.trim()) : []),
  ].toSorted((a, b) => Number(a.commits ?? false) - Number(b.commits ?? false));

  function choose(choice: Choice | undefined): void {
    // Closing gives the focus back, so it comes before whatever the choice does with the focus.
    flushSync(onClose);
    choice?.run();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      ...(!forText && { Home: -place, End: shown.length - 1 - place }),
    };
    const step = steps[event.key];
    // oxlint-disable-next-line typescript/no-deprecated -- Safari's only sign that Enter ended a composition
    if (event.nativeEvent.isComposing || event.keyCode === 229) return;
    const chooses = event.key === "Enter" || (event.key === " " && !forText);
    // In a list with no field, a letter goes to the next choice that starts with it.
    const lettered = shown.flatMap((choice, index) =>
      !forText && event.key.length === 1 && choice.label.toLowerCase().startsWith(event.key)
        ? [index]
        : [],
    );
    if (!step && !chooses && lettered.length === 0) return;
    event.preventDefault();
    if (chooses) return event.repeat ? undefined : choose(shown[place]);
    const next = step
      ? (place + step + shown.length) % shown.length
      : (lettered.find((index) => index > place) ?? lettered[0] ?? place);
    setPlace(next);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: "nearest" });
  }

  const active = { "aria-activedescendant": `${id}-${place}` };
  return (
    <Modal
      label={label}
      className={anchor ? undefined : "max-w-lg"}
      anchor={anchor}
      onClose={onClose}
      onKeyDown={onKeyDown}
    >
      {forText && (
        <input
          {...active}
          role="combobox"
          aria-label={label}
          aria-expanded
          aria-controls={id}
          placeholder={placeholder}
          className={clsx(
            "shrink-0 border-b border-line px-4 outline-none",
            anchor ? "h-10 max-md:text-[1rem]" : "h-12 text-[1rem]",
          )}
          onChange={(event) => {
            setText(event.target.value);
            setPlace(0);
            onText?.(event.target.value.trim());
          }}
        />
      )}
      {/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the dialog handles the keys */}
      <div
        {...(!forText && active)}
        id={id}
        role="listbox"
        aria-label={label}
        tabIndex={0}
        className="max-h-[26rem] overflow-y-auto p-1.5 outline-none"
      >
        {shown.map((choice, index) => (
          <div
            // oxlint-disable-next-line react/no-array-index-key -- two projects may have one name
            key={index}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === place}
            className={clsx(
              "flex min-h-9 cursor-pointer items-center justify-between gap-3 rounded-md px-2.5 py-1 max-md:min-h-11",
              index === place && "bg-accent-soft",
            )}
            onMouseMove={() => setPlace(index)}
            onClick={() => choose(choice)}
          >
            <span className="min-w-0">{choice.label}</span>
            {choice.isCurrent && <Check className="text-accent" />}
            {choice.keys && (
              <span aria-hidden className="flex pointer-coarse:hidden">
                <Keys keys={choice.keys} />
              </span>
            )}
          </div>
        ))}
      </div>
    </Modal>
  );
}
