// Runs the project's set-up or check command.
import { randomUUID } from "node:crypto";
import { finished } from "node:stream/promises";
import { stripVTControlCharacters } from "node:util";
import { spawnGuarded } from "../processes.ts";
import { messageOf } from "../text.ts";
import { Asker } from "./asker.ts";
import type { Run } from "./run.ts";
import { TurnWatch } from "./turn-watch.ts";

const keptOutput = 12_000;

export interface Outcome {
  passed: boolean;
  /** The end of it. */
  output: string;
}

/** Undefined if the run was stopped or must park meanwhile. */
export async function runProjectCommand(
  run: Run,
  title: string,
  command: string,
): Promise<Outcome | undefined> {
  const { handle, settings, confinement, log } = run;
  const place = confinement.forCommands();
  // Test runners would otherwise watch for changes for ever.
  const env = { CI: "1", ...place.env };
  const { child, exited, kill } = await spawnGuarded(["/bin/sh", "-c", command], { ...place, env });
  child.stdin.end();
  const watch = new TurnWatch(settings.limits, { work: "It", worker: "It" });
  const parking = new AbortController();
  const called = AbortSignal.any([
    handle.stopping,
    handle.link.lost,
    handle.interruption.signal,
    parking.signal,
  ]);
  const stopped = AbortSignal.any([called, watch.stuck]);
  const stop = (): void => void kill();
  stopped.addEventListener("abort", stop);
  if (stopped.aborted) stop();
  run.gate.activity = { asker: new Asker(run, watch, parking), needs: () => true };
  const call = { toolCallId: randomUUID(), title: `${title}: ${command}` };
  log.noteCommand({ ...call, status: "in_progress" });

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
  const wasCalledOff = called.aborted;
  stopped.removeEventListener("abort", stop);
  run.gate.activity = undefined;
  parking.abort();
  watch.end();
  const passed = end === 0;
  log.noteCommand({ ...call, status: passed ? "completed" : "failed" });
  if (wasCalledOff) return undefined;
  const why = watch.stuck.aborted ? messageOf(watch.stuck.reason) : `It ended with ${end}.`;
  return {
    passed,
    output: [stripVTControlCharacters(output).trim(), !passed && why].filter(Boolean).join("\n"),
  };
}
