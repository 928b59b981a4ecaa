import type { Model } from "./messages.ts";
import { type ModelProcess, startModelProcess } from "./model-process.ts";
import { type EmbeddingSettings, nameOf } from "./settings.ts";
import { createTextQueue, type Urgency, type Vector } from "./text-queue.ts";

export interface EmbedderStatus {
  state: "off" | "starting" | "failed" | "ready";
  /** For a person: which model is in use, or why none is. */
  note: string;
  /** Null unless it is ready. */
  model: Model | null;
}

export interface Embedder {
  status: () => EmbedderStatus;
  /** Null for a text in a language that the model cannot read. It rejects unless the model is ready. */
  embed: (text: string, urgency: Urgency) => Promise<Vector>;
  /** Fetches and loads the model in the background, and again whenever it fails, until `signal` aborts. */
  start: (signal: AbortSignal, onStatus: (status: EmbedderStatus) => void) => void;
}

const longestWaitSeconds = 3600;
/** A process that has lived this long was not failing over and over. */
const steadyMs = 600_000;

/** With no settings it is off. */
export function createEmbedder(settings: EmbeddingSettings | undefined): Embedder {
  let status: EmbedderStatus = settings
    ? { state: "starting", note: `The model ${nameOf(settings.model)} is loading.`, model: null }
    : { state: "off", note: "CUEBOX_EMBEDDING_MODEL is off.", model: null };
  let running: ModelProcess | undefined;
  const queue = createTextQueue((text) => running?.send(text));

  const start: Embedder["start"] = (signal, onStatus) => {
    if (!settings) return;
    const subject = `The model ${nameOf(settings.model)}`;
    let failures = 0;
    let retry: NodeJS.Timeout | undefined;

    function report(
      state: EmbedderStatus["state"],
      note: string,
      model: Model | null = null,
    ): void {
      const isNews = note !== status.note;
      status = { state, note, model };
      if (isNews && !signal.aborted) onStatus(status);
    }

    const launch = (): void => {
      const startedAt = performance.now();
      running = startModelProcess(settings, {
        onProgress(note) {
          // A failure stays in view until a try has got past it.
          if (failures === 0) report("starting", `${subject} ${note}`);
        },
        onReady: (model) => report("ready", `${subject} runs on this server.`, model),
        onVector: queue.answer,
        onEnd(reason) {
          report("failed", `${subject} cannot be used. ${reason}`);
          queue.clear(new Error(status.note));
          failures = performance.now() - startedAt > steadyMs ? 1 : failures + 1;
          const seconds = Math.min(4 ** failures / 2, longestWaitSeconds);
          if (!signal.aborted) retry = setTimeout(launch, seconds * 1000);
        },
      });
    };
    signal.addEventListener("abort", () => {
      clearTimeout(retry);
      running?.kill();
    });
    launch();
  };

  return {
    status: () => status,
    embed: (text, urgency) =>
      status.model ? queue.add(text, urgency) : Promise.reject(new Error(status.note)),
    start,
  };
}
