import type { Queries } from "@cuebox/db/database";
import type { Core } from "../../base/core.ts";
import type { Match, Retrieval } from "../../base/retrieval.ts";
import { byWords } from "./by-words.ts";
import { crowdSize, fuse } from "./fuse.ts";
import { createVectorCache } from "./vector-cache.ts";
import { type Neighbour, toPoint } from "./vector-index.ts";

/** The vectors of some shelves, as seen from a query. */
interface View {
  nearest: (count: number) => Neighbour[];
  compare: (id: string) => Neighbour[];
  baseline: number;
}

/** After this long a request makes do with words. */
const patienceSeconds = 1;

function combine(view: View, words: Match[], near: Neighbour[]): Match[] {
  const nearIds = new Set(near.map(({ id }) => id));
  const farther = words.flatMap(({ id }) => (nearIds.has(id) ? [] : view.compare(id)));
  return fuse(words, [...near, ...farther], view.baseline);
}

/** Ranks by meaning and words together, and by words alone whenever the model gives no vector. */
export function byMeaning({
  embedder,
  changes,
  clock,
  onError,
}: Pick<Core, "embedder" | "changes" | "clock" | "onError">): Retrieval {
  const cache = createVectorCache();
  // After a restore, any row may be another.
  changes.listen(({ due }) => due === "all" && cache.clear());
  const embed = (query: string): Promise<Int8Array | null> =>
    embedder.embed(query, "now").catch(() => null);

  async function viewFrom(
    queries: Queries,
    query: string,
    shelfIds: string[],
  ): Promise<View | null> {
    const { model } = embedder.status();
    if (!model) return null;
    let cancel: (() => void) | undefined;
    const [vector, shelves] = await Promise.race([
      Promise.all([embed(query), cache.read(queries, model).catch(onError)]),
      new Promise<[]>((resolve) => (cancel = clock.after(patienceSeconds, () => resolve([])))),
    ]);
    cancel?.();
    if (!vector || !shelves) return null;
    const point = toPoint(vector);
    const indexes = shelfIds.flatMap((id) => shelves.get(id) ?? []);
    return {
      nearest: (count) => indexes.flatMap((index) => index.nearest(point, count)),
      compare: (id) => indexes.flatMap((index) => index.compare(point, id) ?? []),
      baseline: model.baseline,
    };
  }

  return {
    ...byWords,
    prepare(query) {
      if (embedder.status().model) void embed(query);
    },
    async find(queries, search) {
      const [view, words] = await Promise.all([
        viewFrom(queries, search.query, search.shelfIds),
        byWords.find(queries, search),
      ]);
      if (!view) return words;
      return combine(view, words, view.nearest(Math.max(crowdSize, search.candidates)));
    },
    async compare(queries, query, texts, shelfId) {
      if (texts.length === 0) return [];
      const [view, words] = await Promise.all([
        viewFrom(queries, query, [shelfId]),
        byWords.compare(queries, query, texts),
      ]);
      const neighbours = texts.flatMap(({ id }) => view?.compare(id) ?? []);
      return view ? fuse(words, neighbours, view.baseline) : words;
    },
    async nearest(queries, query, shelfId) {
      const view = await viewFrom(queries, query, [shelfId]);
      return view?.nearest(crowdSize).map(({ id }) => id) ?? [];
    },
  };
}
