import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { isEnglish } from "./english.ts";
import type { ModelFiles } from "./read-model.ts";

/** Null for a text that the model cannot read. */
export type Encode = (text: string) => Promise<Int8Array | null>;

/** Time grows with the tokens, and an urgent text waits for the one in hand. */
const mostTokens = 128;
/** English models know about 30,000 tokens, and multilingual ones 100,000 or more. */
const largestEnglishVocabulary = 60_000;

/** The mean of the tokens' vectors. Only its direction counts, so a byte for each number will do. */
function pool(numbers: Float32Array, dimensions: number): Int8Array {
  const sums = new Float32Array(dimensions);
  for (let at = 0; at < numbers.length; at++)
    sums[at % dimensions] = (sums[at % dimensions] ?? 0) + (numbers[at] ?? 0);
  const scale = 127 / Math.max(...sums.map(Math.abs));
  return Int8Array.from(sums, (sum) => Math.round(sum * scale));
}

async function explained<Result>(what: string, work: () => Result): Promise<Awaited<Result>> {
  try {
    return await work();
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new Error(`Its ${what} cannot be loaded: ${reason}`, { cause: error });
  }
}

async function openSession(weights: Buffer): Promise<InferenceSession> {
  // By default V8 spends seconds on optimising code that only loads the model.
  setFlagsFromString("--wasm-tiering-budget=100000000");
  env.wasm.numThreads = 1;
  // The bundler puts it beside this code.
  const runtime = await readFile(join(import.meta.dirname, "ort-wasm-simd-threaded.wasm"));
  env.wasm.wasmBinary = runtime;
  const session = await InferenceSession.create(weights);
  // The library would hold on to these 15 MB, which it has compiled.
  structuredClone(runtime.buffer, { transfer: [runtime.buffer] });
  return session;
}

async function run(session: InferenceSession, ids: number[]): Promise<Int8Array> {
  const inputs: Record<string, number[]> = {
    input_ids: ids,
    attention_mask: ids.map(() => 1),
    token_type_ids: ids.map(() => 0),
  };
  const feeds = session.inputNames.map((name) => {
    const values = inputs[name];
    if (!values) throw new Error(`It wants the input ${name}, so it is no sentence model`);
    return [name, new Tensor("int64", BigInt64Array.from(values, BigInt), [1, ids.length])];
  });
  const outputs = await session.run(Object.fromEntries(feeds));
  const output = outputs.sentence_embedding ?? outputs.last_hidden_state;
  if (!(output?.data instanceof Float32Array))
    throw new Error("It has no output sentence_embedding or last_hidden_state of 32-bit floats");
  return pool(output.data, output.dims.at(-1) ?? 0);
}

function encoderOf(tokenizer: Tokenizer, session: InferenceSession): Encode {
  const readsOnlyEnglish = tokenizer.get_vocab().size <= largestEnglishVocabulary;
  const countTokens = (text: string): number => tokenizer.tokenize(text).length;
  return async (text) => {
    if (readsOnlyEnglish && !isEnglish(text, countTokens)) return null;
    const { ids } = tokenizer.encode(text);
    // The last token marks the end.
    ids.splice(mostTokens - 1, Math.max(0, ids.length - mostTokens));
    return run(session, ids);
  };
}

export async function loadEncoder({ tokenizer, weights }: ModelFiles): Promise<Encode> {
  return encoderOf(
    await explained("tokenizer", () => new Tokenizer(JSON.parse(tokenizer.toString()), {})),
    await explained("weights", () => openSession(weights)),
  );
}
