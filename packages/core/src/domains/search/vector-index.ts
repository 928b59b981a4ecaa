import { dot } from "@cuebox/embedding/cosine";

export interface Point {
  vector: Int8Array;
  norm: number;
  /** One bit for each number. Comparing these is many times cheaper, and nearly as telling. */
  signs: number[];
}

export interface Neighbour {
  id: string;
  cosine: number;
  /** The passage that came closest. */
  point: Point;
}

/** How many texts are compared in full, however many there are. */
const shortlist = 300;

export function toPoint(vector: Int8Array): Point {
  // Thirty bits to a word, since V8 keeps those as small integers on any build.
  const signs = Array.from({ length: Math.ceil(vector.length / 30) }, () => 0);
  for (let at = 0; at < vector.length; at++) {
    const word = Math.floor(at / 30);
    if ((vector[at] ?? 0) > 0) signs[word] = (signs[word] ?? 0) | (1 << (at % 30));
  }
  return { vector, norm: Math.sqrt(dot(vector, vector)), signs };
}

export const cosineOf = (a: Point, b: Point): number => dot(a.vector, b.vector) / (a.norm * b.norm);

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The vectors of one shelf, in memory. A text has one for each of its passages. */
export class VectorIndex {
  readonly #points = new Map<string, Point[]>();

  /** With no vectors, it removes the text. */
  set(id: string, vectors: Int8Array[]): void {
    if (vectors.length === 0) this.#points.delete(id);
    else this.#points.set(id, vectors.map(toPoint));
  }

  /** Undefined for a text that has no vector. */
  compare(query: Point, id: string): Neighbour | undefined {
    let best: Neighbour | undefined;
    for (const point of this.#points.get(id) ?? []) {
      const cosine = cosineOf(query, point);
      if (!best || cosine > best.cosine) best = { id, cosine, point };
    }
    return best;
  }

  /** The closest first. */
  nearest(query: Point, count: number): Neighbour[] {
    const byDistance: string[][] = [];
    this.#points.forEach((points, id) => {
      let least = Infinity;
      for (const { signs } of points) {
        let distance = 0;
        for (let at = 0; at < signs.length; at++)
          distance += countBits((signs[at] ?? 0) ^ (query.signs[at] ?? 0));
        least = Math.min(least, distance);
      }
      (byDistance[least] ??= []).push(id);
    });
    const ids: string[] = [];
    for (const group of byDistance) ids.push(...(group ?? []).slice(0, shortlist - ids.length));
    return ids
      .flatMap((id) => this.compare(query, id) ?? [])
      .toSorted((a, b) => b.cosine - a.cosine)
      .slice(0, count);
  }
}
