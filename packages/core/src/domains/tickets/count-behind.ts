import { setTimeout } from "node:timers/promises";

interface Node<Id> {
  id: Id;
  blocks: Node<Id>[];
  blockersLeft: number;
  position: number;
  behind: number;
}

// Reachability is counted for this many tickets at a time, one bit each, to bound memory.
const wordsPerRow = 128;
const bitsPerRow = wordsPerRow * 32;

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function mergeInto(row: Int32Array, other: Int32Array | undefined): void {
  if (!other) return;
  for (let index = 0; index < wordsPerRow; index++)
    row[index] = (row[index] ?? 0) | (other[index] ?? 0);
}

/** Blockers come before what they block. */
function inOrder<Id>(links: Iterable<readonly [Id, Id]>): Node<Id>[] {
  const nodes = new Map<Id, Node<Id>>();
  const nodeFor = (id: Id): Node<Id> => {
    const node = nodes.get(id) ?? { id, blocks: [], blockersLeft: 0, position: 0, behind: 0 };
    nodes.set(id, node);
    return node;
  };
  for (const [from, to] of links) {
    nodeFor(from).blocks.push(nodeFor(to));
    nodeFor(to).blockersLeft += 1;
  }
  const ordered: Node<Id>[] = [];
  // Depth first, which keeps tickets that belong together in one slice.
  const free = [...nodes.values()].filter((node) => node.blockersLeft === 0);
  for (let node = free.pop(); node; node = free.pop()) {
    node.position = ordered.push(node) - 1;
    for (const blocked of node.blocks) {
      blocked.blockersLeft -= 1;
      if (blocked.blockersLeft === 0) free.push(blocked);
    }
  }
  return ordered;
}

/** Adds to each node how many of the nodes from position `start` on, one row's worth, it reaches. */
function countSlice<Id>(ordered: Node<Id>[], start: number): void {
  const candidates = ordered.slice(0, start + bitsPerRow);
  const rows = new Map<Node<Id>, Int32Array>();
  for (const node of candidates.toReversed()) {
    const reaching = node.blocks.filter(
      (blocked) =>
        rows.has(blocked) || (blocked.position >= start && blocked.position < candidates.length),
    );
    if (reaching.length === 0) continue;
    const row = new Int32Array(wordsPerRow);
    for (const blocked of reaching) {
      const bit = blocked.position - start;
      if (bit >= 0) row[bit >>> 5] = (row[bit >>> 5] ?? 0) | (1 << (bit & 31));
      mergeInto(row, rows.get(blocked));
    }
    for (let index = 0; index < wordsPerRow; index++) node.behind += countBits(row[index] ?? 0);
    rows.set(node, row);
  }
}

/**
 * For each ticket in the acyclic `[blocker, blocked]` links, how many others it reaches. A search
 * from each would take quadratic time on a long chain; merging bit sets takes a 32nd of that.
 */
export async function countBehind<Id>(
  links: Iterable<readonly [Id, Id]>,
): Promise<Map<Id, number>> {
  const ordered = inOrder(links);
  for (let start = 0; start < ordered.length; start += bitsPerRow) {
    // Requests get a turn between slices.
    if (start > 0) await setTimeout(5);
    countSlice(ordered, start);
  }
  return new Map(ordered.map((node) => [node.id, node.behind]));
}
