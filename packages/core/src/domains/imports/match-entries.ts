// Which entry each file is. A name and a title prove little, since many folders hold a "choose a
// database". So what is not certain is decided by the text and by the file's neighbours.
import { posix } from "node:path";
import type { Queries } from "@cuebox/db/database";
import type { ImportedEntry } from "@cuebox/db/generated/client";
import { indexPaths, isWhole } from "./entry-paths.ts";
import { likeness } from "./likeness.ts";
import { hashEntry } from "./merge-entry.ts";
import { type GivenEntry, inSlices } from "./records.ts";

export type KnownEntry = ImportedEntry & {
  title: string;
  /** It may have been given another title in Cuebox. */
  earlierTitles: string[];
};

interface Pair {
  entry: GivenEntry;
  known: KnownEntry;
}

type Weighed = Pair & { like: number };

const [alike, nearlySame] = [0.5, 0.85];
const mostCandidates = 20;
/** The tools write this record into every new folder. */
const stockRecord = /record-architecture-decisions|use-markdown-\w+-decision-records/;

const nameOf = ({ path }: { path: string }): string => posix.basename(path);
const folderOf = ({ path }: { path: string }): string => posix.dirname(path);
const numberOf = (file: { path: string }): string | undefined =>
  /^(?:adr.?)?(\d+)/i.exec(nameOf(file))?.[1];
const foldersOf = ({ entry, known }: Pair): string => `${folderOf(entry)}\n${folderOf(known)}`;
const hasTitle = ({ entry, known }: Pair): boolean =>
  [known.title, ...known.earlierTitles].includes(entry.title);
/** An id is a time and then a counter, which goes on alone while the clock is set back. */
const madeAt = ({ entryId }: KnownEntry): bigint => BigInt(`0x${entryId.replaceAll("-", "")}`);

function groupBy<Item>(items: Iterable<Item>, signOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(signOf(item));
    if (group) group.push(item);
    else groups.set(signOf(item), [item]);
  }
  return groups;
}

class Matcher {
  readonly matches = new Map<GivenEntry, KnownEntry>();
  readonly #claimed = new Set<KnownEntry>();
  /** The pairs of folders that are known to be one, each with the entry that showed it. */
  readonly #sameFolders = new Map<string, KnownEntry>();

  constructor(
    readonly queries: Queries,
    readonly entries: GivenEntry[],
    readonly known: KnownEntry[],
  ) {}

  isFree({ entry, known }: Pair): boolean {
    return !this.matches.has(entry) && !this.#claimed.has(known);
  }

  hasNeighbour(pair: Pair): boolean {
    return this.#sameFolders.has(foldersOf(pair));
  }

  /** Where two folders of one name are stored, those that were imported together come first. */
  besideNeighbours(pairs: Pair[]): Pair[] {
    const distance = (pair: Pair): number =>
      Math.abs(
        Number(madeAt(pair.known) - madeAt(this.#sameFolders.get(foldersOf(pair)) ?? pair.known)),
      );
    return pairs
      .filter((pair) => this.isFree(pair) && this.hasNeighbour(pair))
      .toSorted((a, b) => distance(a) - distance(b));
  }

  join(pairs: Pair[]): void {
    for (const pair of pairs) {
      if (!this.isFree(pair)) continue;
      this.matches.set(pair.entry, pair.known);
      this.#claimed.add(pair.known);
      if (stockRecord.test(pair.entry.path) || this.hasNeighbour(pair)) continue;
      this.#sameFolders.set(foldersOf(pair), pair.known);
    }
  }

  /** The free pairs that share a sign. Many files of one name are told apart by their folders. */
  pairsBy(signOf: (file: Pick<KnownEntry, "path" | "title" | "hash">) => string): Pair[] {
    const groups = groupBy(
      this.known.filter((one) => !this.#claimed.has(one)),
      signOf,
    );
    return this.entries.flatMap((entry) => {
      const group = this.matches.has(entry)
        ? []
        : groups.get(signOf({ ...entry, hash: hashEntry(entry) }));
      return (group ?? []).slice(0, mostCandidates).map((known) => ({ entry, known }));
    });
  }

  /** The most alike come first. */
  async weigh(pairs: Pair[]): Promise<Weighed[]> {
    const weighed: Weighed[] = [];
    for await (const slice of inSlices(
      pairs.filter((pair) => this.isFree(pair)),
      20,
    )) {
      const stored = await this.queries.knowledgeEntry.findMany({
        where: { id: { in: slice.map(({ known }) => known.entryId) } },
        select: { id: true, body: true },
      });
      for (const pair of slice) {
        const body = stored.find(({ id }) => id === pair.known.entryId)?.body ?? "";
        weighed.push({ ...pair, like: likeness(pair.entry.body, body) });
      }
    }
    return weighed.toSorted((a, b) => b.like - a.like);
  }
}

/** Two folders of one name are two if each has files of its own, or none that they share is alike. */
function findOtherFolders({ entries, known }: Matcher, pairs: Weighed[]): Set<string> {
  const own = (file: { path: string }): boolean => !stockRecord.test(file.path);
  const given = groupBy(entries.filter(own), folderOf);
  const stored = groupBy(known.filter(own), folderOf);
  const others = [
    ...groupBy(
      pairs.filter(({ entry }) => own(entry)),
      foldersOf,
    ),
  ].filter(([folders, shared]) => {
    const [here = "", there = ""] = folders.split("\n");
    const fewest = Math.min(given.get(here)?.length ?? 0, stored.get(there)?.length ?? 0);
    return (
      fewest > shared.length || (shared.length > 1 && shared.every(({ like }) => like < alike))
    );
  });
  return new Set(others.map(([folders]) => folders));
}

async function joinByPath(matcher: Matcher, warnings: string[]): Promise<void> {
  const find = indexPaths(matcher.known);
  const pairs = matcher.entries.flatMap((entry) =>
    find(entry.path).map((known) => ({ entry, known })),
  );
  matcher.join(
    pairs.filter(({ entry, known }) => isWhole(entry.path) && entry.path === known.path),
  );
  const unchanged = pairs.filter(({ entry, known }) => hashEntry(entry) === known.hash);
  matcher.join(unchanged.filter(({ entry, known }) => entry.path === known.path));
  matcher.join(unchanged);

  // Of two that are equally alike, the one beside the file's neighbours comes first.
  const weighed = await matcher.weigh([...new Set([...matcher.besideNeighbours(pairs), ...pairs])]);
  const others = findOtherFolders(matcher, weighed);
  const isOther = (pair: Pair): boolean =>
    others.has(foldersOf(pair)) && !matcher.hasNeighbour(pair);
  matcher.join(weighed.filter((pair) => pair.like >= (isOther(pair) ? nearlySame : alike)));
  matcher.join(matcher.besideNeighbours(pairs));

  const titled = weighed.filter((pair) => matcher.isFree(pair) && hasTitle(pair) && !isOther(pair));
  for (const [pair, ...rivals] of groupBy(titled, ({ entry }) => entry.path).values()) {
    if (!pair || rivals.length > 0 || !matcher.isFree(pair)) continue;
    matcher.join([pair]);
    if (hashEntry(pair.entry) === pair.known.hash) continue;
    warnings.push(
      `${pair.entry.path}: it has the name and title of ${pair.known.path} and little of its text, and is taken for it. If they are two, import a folder that holds both.`,
    );
  }
}

async function joinMoved(matcher: Matcher): Promise<void> {
  matcher.join(matcher.pairsBy(({ hash }) => hash));
  const namesakes = matcher.pairsBy((file) => `${nameOf(file)}/${file.title}`);
  matcher.join(matcher.besideNeighbours(namesakes));
  // A copy that was sent by itself has no neighbours to vouch for it.
  const copies = matcher.entries.length === 1 ? await matcher.weigh(namesakes) : [];
  matcher.join(copies.filter(({ like }) => like >= nearlySame));

  const renamed = matcher.pairsBy((file) => numberOf(file) ?? file.title);
  const weighed = await matcher.weigh(matcher.besideNeighbours(renamed));
  matcher.join(
    weighed.filter((pair) => pair.like >= alike || (hasTitle(pair) && numberOf(pair.entry))),
  );
}

export async function matchEntries(
  queries: Queries,
  entries: GivenEntry[],
  known: KnownEntry[],
  warnings: string[],
): Promise<Map<GivenEntry, KnownEntry>> {
  const matcher = new Matcher(queries, entries, known);
  if (known.length === 0) return matcher.matches;
  await joinByPath(matcher, warnings);
  await joinMoved(matcher);
  const namesakes = [
    ...matcher.pairsBy(({ path }) => path),
    ...matcher.pairsBy((file) => `${nameOf(file)}/${file.title}`),
  ];
  for (const [path, [pair]] of groupBy(namesakes, ({ entry }) => entry.path)) {
    warnings.push(
      `${path}: it is taken for another file than the earlier ${pair?.known.path}, so both are kept.`,
    );
  }
  return matcher.matches;
}
