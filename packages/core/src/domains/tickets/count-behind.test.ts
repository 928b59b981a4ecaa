import { expect, test } from "vitest";
import { countBehind } from "./count-behind.ts";

function countBySearch(links, start) {
  const reached = new Set([start]);
  for (const node of reached) for (const [from, to] of links) if (from === node) reached.add(to);
  return reached.size - 1;
}

test("it agrees with a plain search on a tangled graph", async () => {
  const links = [];
  for (let from = 0; from < 80; from++) {
    for (let to = from + 1; to < 80; to++)
      if ((from * 31 + to * 17) % 23 === 0) links.push([from, to]);
  }
  const counted = await countBehind(links.toReversed());

  expect(counted.size).toBeGreaterThan(70);
  for (const [node, count] of counted) expect(count).toBe(countBySearch(links, node));
});

test("it is right along a chain that is longer than one row of bits", async () => {
  const counted = await countBehind(Array.from({ length: 9999 }, (_, index) => [index, index + 1]));
  expect([...counted].every(([node, count]) => count === 9999 - node)).toBe(true);
  expect(counted.size).toBe(10_000);
});
