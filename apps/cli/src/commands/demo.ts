import { startScriptedModel } from "@cuebox/demo/model/scripted-model";
import { createNightClock } from "@cuebox/demo/night-clock";
import { plannerScript } from "@cuebox/demo/planner-script";
import { playMorning } from "@cuebox/demo/play-morning";
import { startScriptedWork } from "@cuebox/demo/scripted-work";
import { messageOf } from "@cuebox/runner/text";
import { absoluteCommand, version } from "../install.ts";
import { createSignInLink, openSignedIn } from "../sign-in-link.ts";
import { isAtTerminal, print, untilStopped } from "../terminal.ts";
import { withThrowawayServer } from "../throwaway-server.ts";

export async function demo(options: { port?: number; open: boolean }): Promise<void> {
  const stopped = untilStopped();
  const clock = createNightClock();
  print("Setting up the demo…");
  const model = await startScriptedModel(plannerScript);
  const planner = {
    provider: "compatible",
    model: "scripted",
    baseUrl: model.url,
    apiKey: undefined,
    concurrency: 4,
    contextTokens: 64_000,
  } as const;

  await withThrowawayServer({ port: options.port, clock, planner }, async (address, directory) => {
    const stopAgents = await playMorning({ address, clock, version });
    const stopWork = await startScriptedWork({
      address,
      directory,
      command: absoluteCommand,
    }).catch((error: unknown) => print(`The demo goes on without its runner. ${messageOf(error)}`));
    print(`Cuebox is ready at ${address.url}`);
    print("Its agents and its model are scripted, and nothing is kept. Sign in with this link:");
    print(await createSignInLink(address));
    if (options.open && isAtTerminal) await openSignedIn(address);
    await stopped;
    await Promise.all([stopAgents(), stopWork?.()]);
  }).finally(model.close);
}
