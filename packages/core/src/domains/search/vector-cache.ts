import { setImmediate } from "node:timers/promises";
import type { Queries } from "@cuebox/db/database";
import { onePlan } from "@cuebox/db/sql";
import type { Model } from "@cuebox/embedding/messages";
import { VectorIndex } from "./vector-index.ts";

export type Shelves = Map<string, VectorIndex>;

/** This server's copy of the stored vectors. Plain PostgreSQL cannot search them. */
export interface VectorCache {
  /** Reads what has been stored since the last call. */
  read: (queries: Queries, model: Model) => Promise<Shelves>;
  clear: () => void;
}

type Row = [sequence: number, id: string, shelfId: string, vectors: string | null];

const pageSize = 500;

function split(base64: string | null, dimensions: number): Int8Array[] {
  const all = new Int8Array(Buffer.from(base64 ?? "", "base64"));
  return Array.from({ length: all.length / dimensions }, (_, index) =>
    all.subarray(index * dimensions, (index + 1) * dimensions),
  );
}

function startCopy(model: Model): { model: Model; read: (queries: Queries) => Promise<Shelves> } {
  const shelves: Shelves = new Map();
  let seen = 0;
  let reading: Promise<unknown> = Promise.resolve();

  async function catchUp(queries: Queries): Promise<Shelves> {
    for (;;) {
      const [page] = await queries.$queryRaw<{ rows: Row[] | null }[]>`
        ${onePlan}
        SELECT json_agg(json_build_array(sequence, id, "shelfId",
                 CASE WHEN model = ${model.id} THEN encode(vectors, 'base64') END) ORDER BY sequence) AS rows
        FROM (SELECT * FROM "Embedding" WHERE sequence > ${seen}::bigint ORDER BY sequence LIMIT ${pageSize}) e`;
      const rows = page?.rows ?? [];
      for (const [sequence, id, shelfId, vectors] of rows) {
        const shelf = shelves.get(shelfId) ?? new VectorIndex(model.dimensions);
        shelves.set(shelfId, shelf);
        shelf.set(id, split(vectors, model.dimensions));
        seen = sequence;
      }
      if (rows.length < pageSize) return shelves;
      await setImmediate();
    }
  }

  return {
    model,
    read(queries) {
      const read = reading.then(() => catchUp(queries));
      reading = read.catch(() => {});
      return read;
    },
  };
}

export function createVectorCache(): VectorCache {
  let copy: ReturnType<typeof startCopy> | undefined;
  return {
    read(queries, model) {
      if (copy?.model.id !== model.id) copy = startCopy(model);
      return copy.read(queries);
    },
    clear: () => (copy = undefined),
  };
}
