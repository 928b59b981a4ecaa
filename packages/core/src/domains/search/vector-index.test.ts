import { cosine } from "@cuebox/embedding/cosine";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { toPoint, VectorIndex } from "./vector-index.ts";

const dimensions = 40;
const vector = fc.int8Array({ minLength: dimensions, maxLength: dimensions, min: -127 });
const change = fc.tuple(
  fc.integer({ min: 0, max: 30 }).map(String),
  fc.array(vector, { maxLength: 3 }),
);

test("after any changes, each text is as near as its closest passage", () => {
  const property = fc.property(
    fc.array(change, { maxLength: 80, size: "max" }),
    vector,
    (changes, query) => {
      const index = new VectorIndex(dimensions);
      for (const [id, vectors] of changes) index.set(id, vectors);

      const expected = [...new Map(changes)].flatMap(([id, vectors]) =>
        vectors.length > 0
          ? [[id, expect.closeTo(Math.max(...vectors.map((one) => cosine(query, one))))]]
          : [],
      );
      const found = index.nearest(toPoint(query), 100).map((near) => [near.id, near.cosine]);
      expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected));
    },
  );
  fc.assert(property, { numRuns: 30 });
});

test("a text that is near is found among thousands that are not", () => {
  const [query, ...others] = fc.sample(fc.noBias(vector), { numRuns: 2000, seed: 1 });
  const index = new VectorIndex(dimensions);
  others.forEach((other, at) => index.set(`other ${at}`, [other]));
  index.set("near", [query.with(0, 0).with(1, 0)]);

  expect(index.nearest(toPoint(query), 1)).toMatchObject([{ id: "near" }]);
});
