import { useState } from "react";

export type Steady<Item> = Item & { isGone: boolean };

/**
 * For a queue that is worked through with one key or click a row. A row keeps its place until its
 * viewer is done with it: one that someone else takes away stays, marked, and new ones come last.
 */
export function useSteadyRows<Item extends { id: string }>(
  items: Item[] | undefined,
  page: number,
  doneIds: string[],
): Steady<Item>[] | undefined {
  const [shown, setShown] = useState<{ items?: Item[]; page: number; rows: Steady<Item>[] }>({
    page,
    rows: [],
  });
  if (items && items !== shown.items) {
    const latest = new Map(items.map((item) => [item.id, { ...item, isGone: false }]));
    const earlier = page === shown.page ? shown.rows : [];
    const kept = earlier
      .filter(({ id }) => latest.has(id) || !doneIds.includes(id))
      .map((row) => latest.get(row.id) ?? { ...row, isGone: true });
    for (const { id } of kept) latest.delete(id);
    setShown({ items, page, rows: [...kept, ...latest.values()] });
  }
  return items && shown.rows.filter(({ id }) => !doneIds.includes(id));
}
