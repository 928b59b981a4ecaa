import { fork } from "node:child_process";
import type { Message, Model } from "./messages.ts";
import type { EmbeddingSettings } from "./settings.ts";

interface Listeners {
  onProgress: (note: string) => void;
  onReady: (model: Model) => void;
  onVector: (vector: Int8Array | null) => void;
  /** Called once, whatever ends it. */
  onEnd: (reason: string) => void;
}

export interface ModelProcess {
  /** One text at a time. */
  send: (text: string) => void;
  kill: () => void;
}

// Compiling the runtime takes 200 MB for a moment. Without these, glibc never gives that back.
const allocator = { MALLOC_MMAP_THRESHOLD_: "16384", MALLOC_TRIM_THRESHOLD_: "131072" };
const longestTextMs = 60_000;

/** A process and not a thread, so that it has its own allocator and its crash is not the server's. */
export function startModelProcess(settings: EmbeddingSettings, listeners: Listeners): ModelProcess {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("CUEBOX_"));
  const child = fork(settings.script, [JSON.stringify(settings)], {
    env: { ...Object.fromEntries(inherited), ...allocator },
    execArgv: ["--expose-gc", "--max-semi-space-size=1"],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  let hasEnded = false;
  let watchdog: NodeJS.Timeout | undefined;

  function end(reason: string): void {
    if (hasEnded) return;
    hasEnded = true;
    clearTimeout(watchdog);
    child.kill("SIGKILL");
    listeners.onEnd(reason);
  }

  child.on("error", (error) => end(`Its process failed: ${error.message}.`));
  child.on("close", (code, signal) => end(`Its process ended with ${signal ?? `code ${code}`}.`));
  child.on("message", (message: Message) => {
    if (hasEnded) return;
    clearTimeout(watchdog);
    if (message.type === "progress") listeners.onProgress(message.note);
    else if (message.type === "failed") end(message.reason);
    else if (message.type === "ready") listeners.onReady(message.model);
    else listeners.onVector(message.vector);
  });
  return {
    send(text) {
      watchdog = setTimeout(() => end("Its process stopped answering."), longestTextMs);
      child.send(text);
    },
    kill: () => end("The server is stopping."),
  };
}
