// The model's own process. It fetches, checks and runs the model, and ends with the server.
import type { Message } from "../messages.ts";
import type { EmbeddingSettings } from "../settings.ts";
import { type Encode, loadEncoder } from "./encoder.ts";
import { measureModel } from "./measure-model.ts";
import { readModel } from "./read-model.ts";

const say = (message: Message): void => void process.send?.(message);

function fail(error: unknown): void {
  const reason = error instanceof Error ? error.message : String(error);
  say({ type: "failed", reason: reason.replace(/\.?\s*$/, ".") });
}

async function load(settings: EmbeddingSettings): Promise<{ id: string; encode: Encode }> {
  const files = await readModel(settings, (note) => say({ type: "progress", note }));
  return { id: files.id, encode: await loadEncoder(files) };
}

process.on("disconnect", () => process.exit());
// These reach a whole process group, and the server may go on for a while after them.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});

try {
  const { id, encode } = await load(JSON.parse(process.argv[2] ?? ""));
  const model = { id, ...(await measureModel(encode)) };
  // The runtime has its own copy of the files, and little else here would prompt a collection.
  globalThis.gc?.();
  process.on("message", (text: string) => {
    encode(text).then((vector) => say({ type: "vector", vector }), fail);
  });
  say({ type: "ready", model });
} catch (error) {
  fail(error);
}
