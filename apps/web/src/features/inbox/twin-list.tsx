import { clsx } from "clsx";
import type { ReactElement } from "react";
import { labelOf } from "../../lib/answering/question.ts";
import { formatCount } from "../../lib/format.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { Badge } from "../../ui/badge.tsx";
import { BoundKey } from "../../ui/keys.tsx";
import type { Twins } from "./use-twins.ts";

function Details({ text }: { text: string | null | undefined }): ReactElement | null {
  if (!text) return null;
  return <span className="line-clamp-2 text-xs wrap-anywhere">{stripControlCodes(text)}</span>;
}

export function TwinList({
  twins,
  isPermission,
}: {
  twins: Twins;
  isPermission: boolean;
}): ReactElement | null {
  const { all, isTicked, isNew, tick } = twins;
  const count = all.filter(isTicked).length;
  const areAllTicked = count === all.length;
  if (all.length === 1 && areAllTicked) return null;
  const toggleAll = (): void => tick(areAllTicked ? all.slice(1) : all, !areAllTicked);

  return (
    <fieldset aria-label="Twins" className="flex min-h-12 min-w-0 shrink-[1000] flex-col">
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <output className="font-medium text-accent">
          {count === 0
            ? "Tick a ticket to answer for it"
            : `Your answer goes to ${areAllTicked ? "" : `${count} of `}${formatCount(all.length, "ticket")}`}
        </output>
        <span className="flex items-center gap-1.5 text-xs">
          <button type="button" className="link min-h-6" onClick={toggleAll}>
            {areAllTicked ? "Only this one" : "Tick all"}
          </button>
          <BoundKey action="tickSimilar" onPress={toggleAll} />
        </span>
      </div>
      <div className="max-h-[30cqh] min-h-0 overflow-y-auto">
        {all.map((twin) => (
          <label
            key={twin.id}
            data-twin={twin.id}
            className="flex min-h-6 cursor-pointer items-center gap-2 p-0.5 max-md:min-h-8"
          >
            <input
              type="checkbox"
              className="size-4 shrink-0"
              checked={isTicked(twin)}
              onChange={({ target }) => tick([twin], target.checked)}
            />
            <span className="shrink-0 text-muted">{labelOf(twin)}</span>{" "}
            <span className="min-w-0">
              {!isPermission && (
                <span className="line-clamp-4">
                  {stripControlCodes(twin.prompt.slice(0, 1000))}
                </span>
              )}
              <span className={clsx("block truncate", !isPermission && "text-xs text-muted")}>
                {stripControlCodes(twin.ticket.title)}
              </span>
              <Details text={isPermission ? twin.permission?.details : twin.contextStart} />
            </span>
            {isNew(twin) && <Badge tone="accent">New</Badge>}
          </label>
        ))}
      </div>
      {isPermission && count > 0 && !areAllTicked && (
        <p className="text-xs text-muted">“Always allow” frees the others too.</p>
      )}
    </fieldset>
  );
}
