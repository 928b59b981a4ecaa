// A model wrote and labelled the pairs. The rule was tuned on one file, and never on the other.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { askTheSame } from "@cuebox/core/domains/questions/sameness/ask-the-same";
import { afterAll, expect, test } from "vitest";
import { openEmbedder } from "../support/model.ts";

const stopping = new AbortController();
const embedder = await openEmbedder(stopping.signal);
afterAll(() => stopping.abort());

const asked = (prompt) => ({ prompt, context: null, detailsHash: "" });

test.for(["tuning", "held-out"])(
  "of the %s pairs, 70 in 100 repeats are twins, and at most 1 in 100 look-alikes",
  async (name) => {
    const text = readFileSync(join(import.meta.dirname, `pairs/${name}.tsv`), "utf8");
    const [repeats, others] = [[], []];
    for (const [kind, a, b] of text
      .trim()
      .split("\n")
      .map((line) => line.split("\t")))
      (kind === "same" ? repeats : others).push(
        await askTheSame(embedder, asked(a), asked(b), "later"),
      );

    const [found, mistaken] = [repeats, others].map((all) => all.filter(Boolean).length);
    console.log(
      `${name}: ${found} of ${repeats.length} repeats, ${mistaken} of ${others.length} look-alikes`,
    );
    expect(found / repeats.length).toBeGreaterThanOrEqual(0.7);
    expect(mistaken / others.length).toBeLessThanOrEqual(0.01);
  },
);
