import { cosine } from "../cosine.ts";
import type { Model } from "../messages.ts";
import type { Encode } from "./encoder.ts";

const unrelated = [
  "Should the report be sent every week?",
  "Which colour does the button have?",
  "The train was late because of the snow.",
  "How long may a password be?",
  "Bake the bread for forty minutes.",
];
const rewording = "Do we mail the summary weekly?";

/** Models differ in what they give to unrelated texts. This also proves that the model works. */
export async function measureModel(encode: Encode): Promise<Omit<Model, "id">> {
  const vectors: Int8Array[] = [];
  for (const text of [rewording, ...unrelated])
    vectors.push((await encode(text)) ?? new Int8Array());
  const [reworded = new Int8Array(), ...others] = vectors;
  const [toOriginal = 0, ...toOthers] = others.map((other) => cosine(reworded, other));
  if (!(toOriginal > Math.max(...toOthers)))
    throw new Error("It cannot tell a rewording from an unrelated text");
  const cosines = others.flatMap((one, index) =>
    others.slice(index + 1).map((other) => cosine(one, other)),
  );
  const baseline = Math.max(0, cosines.reduce((a, b) => a + b) / cosines.length);
  return { dimensions: reworded.length, baseline };
}
