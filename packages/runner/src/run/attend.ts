import type { RunnerSettings } from "../settings.ts";
import { messageOf } from "../text.ts";
import { HostGate } from "./host-gate.ts";
import { RunLog } from "./run-log.ts";
import type { Run, RunHandle } from "./run.ts";

const renewalMs = 20_000;

/** Keeps a run's lease and its log for as long as `work` takes. It never fails. */
export async function attend(
  settings: RunnerSettings,
  handle: RunHandle,
  work: (run: Omit<Run, "confinement">) => Promise<void>,
): Promise<void> {
  const { link, claim } = handle;
  const say = (text: string): void => settings.say(`${claim.run.ticket.key}: ${text}`);
  const complain = (error: unknown): void => say(messageOf(error));
  const log = new RunLog((entries) => link.log(entries), complain);
  const note = (text: string): void => {
    say(text);
    log.add("NOTE", text);
  };
  let renewing: Promise<unknown> | undefined;
  const renewal = setInterval(() => {
    renewing ??= link
      .renew()
      .catch(complain)
      .finally(() => (renewing = undefined));
  }, renewalMs);
  say(`${claim.run.stage} starts, on ${claim.branch}.`);
  await work({ handle, settings, log, note, gate: new HostGate(note) }).catch(complain);
  clearInterval(renewal);
  await log.flush();
}
