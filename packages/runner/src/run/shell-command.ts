import { finished } from "node:stream/promises";
import { stripVTControlCharacters } from "node:util";
import { type Place, spawnGuarded } from "../processes.ts";
import { messageOf } from "../text.ts";
import type { TurnWatch } from "./turn-watch.ts";

const keptOutput = 12_000;

export interface Outcome {
  passed: boolean;
  /** The end of it. */
  output: string;
}

/** It is killed, with all that it started, when `calledOff` aborts or the watch trips. */
export async function runInShell(
  command: string,
  place: Place,
  watch: TurnWatch,
  calledOff: AbortSignal,
): Promise<Outcome> {
  // Test runners would otherwise watch for changes for ever.
  const env = { CI: "1", ...place.env };
  const { child, exited, kill } = await spawnGuarded(["/bin/sh", "-c", command], { ...place, env });
  child.stdin.end();
  const stopped = AbortSignal.any([calledOff, watch.stuck]);
  const stop = (): void => void kill();
  stopped.addEventListener("abort", stop);
  if (stopped.aborted) stop();

  let output = "";
  const outputs = [child.stdout, child.stderr].map((stream) =>
    stream.setEncoding("utf8").on("data", (text: string) => {
      output = `${output}${text}`.slice(-keptOutput);
      watch.heard();
    }),
  );
  const [end] = await Promise.all([
    exited.finally(kill),
    ...outputs.map((stream) => finished(stream).catch(() => {})),
  ]);
  stopped.removeEventListener("abort", stop);
  const passed = end === 0;
  const why = watch.stuck.aborted ? messageOf(watch.stuck.reason) : `It ended with ${end}.`;
  return {
    passed,
    output: [stripVTControlCharacters(output).trim(), !passed && why].filter(Boolean).join("\n"),
  };
}
