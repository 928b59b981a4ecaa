import { dot } from "@cuebox/embedding/cosine";

export interface Point {
  vector: Int8Array;
  norm: number;
}

export interface Neighbour {
  id: string;
  cosine: number;
  /** The passage that came closest. It holds only until the index changes. */
  point: Point;
}

/** How many passages are compared in full, however many there are. */
const shortlist = 300;

export const toPoint = (vector: Int8Array): Point => ({
  vector,
  norm: Math.sqrt(dot(vector, vector)),
});
export const cosineOf = (a: Point, b: Point): number => dot(a.vector, b.vector) / (a.norm * b.norm);

/** One bit for each number. Comparing these is many times cheaper, and nearly as telling. */
function signsOf(vector: Int8Array): Int32Array {
  const signs = new Int32Array(Math.ceil(vector.length / 32));
  for (let at = 0; at < vector.length; at++)
    if ((vector[at] ?? 0) > 0) signs[at >> 5] = (signs[at >> 5] ?? 0) | (1 << (at & 31));
  return signs;
}

function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The vectors of one shelf, with a row for each passage. Flat arrays take half the memory of objects. */
export class VectorIndex {
  #vectors = new Int8Array();
  #signs = new Int32Array();
  readonly #norms: number[] = [];
  /** By row. Null for one that is free. */
  readonly #ids: (string | null)[] = [];
  readonly #free: number[] = [];
  readonly #rows = new Map<string, number[]>();
  readonly #signWords: number;

  constructor(readonly dimensions: number) {
    this.#signWords = Math.ceil(dimensions / 32);
  }

  /** With no vectors, it removes the text. */
  set(id: string, vectors: Int8Array[]): void {
    for (const row of this.#rows.get(id) ?? []) {
      this.#ids[row] = null;
      this.#free.push(row);
    }
    const rows = vectors.map((vector) => this.#add(id, vector));
    if (rows.length > 0) this.#rows.set(id, rows);
    else this.#rows.delete(id);
  }

  #add(id: string, vector: Int8Array): number {
    const row = this.#free.pop() ?? this.#ids.length;
    if (row * this.dimensions === this.#vectors.length) this.#grow(Math.ceil(row * 1.5) + 16);
    this.#vectors.set(vector, row * this.dimensions);
    this.#signs.set(signsOf(vector), row * this.#signWords);
    this.#norms[row] = toPoint(vector).norm;
    this.#ids[row] = id;
    return row;
  }

  #grow(rows: number): void {
    const vectors = new Int8Array(rows * this.dimensions);
    const signs = new Int32Array(rows * this.#signWords);
    vectors.set(this.#vectors);
    signs.set(this.#signs);
    this.#vectors = vectors;
    this.#signs = signs;
  }

  /** Undefined for a text that has no vector. */
  compare(query: Point, id: string): Neighbour | undefined {
    let best: Neighbour | undefined;
    for (const row of this.#rows.get(id) ?? []) {
      const vector = this.#vectors.subarray(row * this.dimensions, (row + 1) * this.dimensions);
      const point = { vector, norm: this.#norms[row] ?? 1 };
      const cosine = cosineOf(query, point);
      if (!best || cosine > best.cosine) best = { id, cosine, point };
    }
    return best;
  }

  /** The closest first. */
  nearest(query: Point, count: number): Neighbour[] {
    const wanted = signsOf(query.vector);
    const signs = this.#signs;
    const byDistance = Array.from({ length: this.dimensions + 1 }, (): string[] => []);
    this.#ids.forEach((id, row) => {
      if (id === null) return;
      let distance = 0;
      for (let at = 0; at < wanted.length; at++)
        distance += countBits((signs[row * wanted.length + at] ?? 0) ^ (wanted[at] ?? 0));
      byDistance[distance]?.push(id);
    });
    const ids: string[] = [];
    for (const group of byDistance) ids.push(...group.slice(0, shortlist - ids.length));
    return [...new Set(ids)]
      .flatMap((id) => this.compare(query, id) ?? [])
      .toSorted((a, b) => b.cosine - a.cosine)
      .slice(0, count);
  }
}
