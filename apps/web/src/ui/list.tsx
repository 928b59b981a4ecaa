import { clsx } from "clsx";
import { type ReactElement, type ReactNode, useEffectEvent, useLayoutEffect, useRef } from "react";
import { useAction } from "../lib/keys/use-action.ts";
import type { Pager } from "../lib/use-pager.ts";
import { usePlace } from "../lib/use-place.ts";
import { PageTurner } from "./page-turner.tsx";
import { Pending } from "./page.tsx";

interface ListProps<Item> {
  label: string;
  /** Undefined while they load. */
  items: Item[] | undefined;
  error: string | undefined;

  empty: ReactNode;
  /** Rows of one group must be next to each other. */
  groupOf?: (item: Item) => string;
  paging?: {
    pager: Pager;
    pageInfo: { hasNextPage: boolean; endCursor: string | null } | undefined;
  };
  /** One line a row, as wide as the page. */
  isDense?: boolean;
  children: (item: Item, isSelected: boolean) => ReactNode;
}

/** Every list of the app. `j` and `k` move, Enter follows the row's main link or button, and Back returns to the same row. */
export function List<Item extends { id: string }>({
  label,
  items,
  error,
  empty,
  groupOf,
  paging,
  isDense,
  children,
}: ListProps<Item>): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = items ?? [];
  const [cursor, setCursor] = usePlace<{ id?: string; index: number } | null>("row", null);
  const found = rows.findIndex(({ id }) => id === cursor?.id);
  // After the selected row has left, the one in its place is next. One that arrives later is never selected unasked.
  const at = found === -1 && cursor?.id ? Math.min(cursor.index, rows.length - 1) : found;
  const select = (index: number): void => setCursor({ id: rows[index]?.id, index });
  if (items && !cursor) select(0);
  else if (items && cursor?.id && (found === -1 || found !== cursor.index)) select(at);

  const rowAt = (index: number): Element | undefined =>
    scroller.current?.querySelectorAll("li[aria-current]")[index];
  const isLoaded = items !== undefined;
  const showSelected = useEffectEvent(
    () => at > 0 && rowAt(at)?.scrollIntoView({ block: "center" }),
  );
  useLayoutEffect(() => {
    if (isLoaded) showSelected();
  }, [isLoaded]);

  function step(by: 1 | -1): void {
    const index = Math.max(0, Math.min(at + by, rows.length - 1));
    select(index);
    rowAt(index)?.scrollIntoView({ block: "nearest" });
    // Or Enter would go to whatever was clicked last.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }
  useAction("next", () => step(1));
  useAction("previous", () => step(-1));
  useAction("open", () => rowAt(at)?.querySelector<HTMLElement>("[data-main]")?.click());

  return (
    <>
      {(!items || error) && <Pending error={error} />}
      <div ref={scroller} className="relative flex min-h-0 flex-1 flex-col overflow-y-auto">
        {items?.length === 0 && empty}
        <ul aria-label={label}>
          {rows.map((item, index) => {
            const [group, previous] = [groupOf?.(item), rows[index - 1]];
            return (
              // oxlint-disable-next-line  jsx-a11y/no-noninteractive-element-interactions -- j and k do it
              <li
                key={item.id}
                aria-current={index === at}
                // A link leaves the page before the click bubbles. A checkbox must change before the render.
                onClickCapture={({ target }) =>
                  target instanceof Element && target.closest("a") && select(index)
                }
                onClick={() => select(index)}
                onKeyUp={({ key }) => key === "Tab" && select(index)}
                className="scroll-my-4"
              >
                {group && (!previous || groupOf?.(previous) !== group) && (
                  <h2 className="border-b border-line bg-dock px-4 py-1.5 text-xs font-semibold text-muted">
                    {group}
                  </h2>
                )}
                <div
                  className={clsx(
                    "border-b border-l-2 border-b-line",
                    index === at ? "border-l-accent bg-accent-soft/50" : "border-l-[transparent]",
                  )}
                >
                  <div
                    className={isDense ? "pr-4 pl-3.5" : "mx-auto max-w-3xl px-4 py-3.5 md:px-7"}
                  >
                    {children(item, index === at)}
                  </div>
                </div>
              </li>
            );
          })}
        </ul>
      </div>
      {paging && <PageTurner {...paging} onTurn={() => setCursor(null)} />}
    </>
  );
}

/** A list's search and filters. */
export function Toolbar({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="flex shrink-0 flex-wrap items-center gap-2 border-b border-line px-4 py-2">
      {children}
    </div>
  );
}
