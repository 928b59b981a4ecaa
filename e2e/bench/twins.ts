// A model wrote and labelled the pairs. The rule was tuned on one file, and never on the other.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { askTheSame } from "@cuebox/core/domains/questions/sameness/ask-the-same";
import { openEmbedder } from "../support/model.ts";
import { report } from "./measure.ts";

const asked = (prompt) => ({ prompt, context: null, detailsHash: "" });

function reportShare(what, verdicts, limit) {
  const count = verdicts.filter(Boolean).length;
  report(what, (100 * count) / verdicts.length, limit, "%", `${count} of ${verdicts.length}`);
}

export async function twins() {
  const stopping = new AbortController();
  const embedder = await openEmbedder(stopping.signal);
  for (const name of ["tuning", "held-out"]) {
    const text = readFileSync(join(import.meta.dirname, `pairs/${name}.tsv`), "utf8");
    const [missed, mistaken, strayed] = [[], [], []];
    for (const [kind, a, b] of text
      .trim()
      .split("\n")
      .map((line) => line.split("\t"))) {
      const areTwins = await askTheSame(embedder, asked(a), asked(b), "later");
      if (kind === "same") missed.push(!areTwins);
      else (["other", "subject"].includes(kind) ? strayed : mistaken).push(areTwins);
    }
    reportShare(`Repeats that are missed, ${name}`, missed, 30);
    reportShare(`Look-alikes taken for twins, ${name}`, [...mistaken, ...strayed], 1);
    reportShare(`The same without other subjects, ${name}`, mistaken, 1);
  }
  stopping.abort();
}
