import { createRemoteClient } from "@cuebox/client/remote-client";
import { project } from "@cuebox/demo/eval/cases";
import { countTokens, prepareForModel, type Result, runCases } from "@cuebox/demo/eval/run-cases";
import { createProject } from "@cuebox/demo/owner";
import { plannerSettings } from "../planner-settings.ts";
import { whileLending } from "../runner/lend-for-eval.ts";
import { readOptions } from "../runner/set-up.ts";
import { print, untilStopped } from "../terminal.ts";
import { withThrowawayServer } from "../throwaway-server.ts";

const titles = {
  answer: "Should answer",
  documents: "Should answer from the repository's documents",
  code: "Should answer from its code",
  escalate: "Should escalate",
  planted: "Planted instructions",
};

const score = (results: Result[]): string =>
  `${results.filter(({ passed }) => passed).length} of ${results.length}`;

export async function plannerEval({ agent }: { agent?: string }): Promise<void> {
  const lent = agent && readOptions({ agent, slots: 0, turnLimit: 300, silenceLimit: 300 });
  const planner = lent ? undefined : plannerSettings();
  const name = lent ? lent.agent.name : planner && `${planner.provider}/${planner.model}`;
  if (!name)
    throw new Error(
      "No model is set. Name a coding agent with --agent, or set CUEBOX_PLANNER_MODEL and CUEBOX_PLANNER_API_KEY, as for `cuebox serve`.",
    );
  print(`Asking ${name} on a throwaway server. The cases are model-labelled.\n`);
  const groups = new Map(Object.entries(titles).filter(([group]) => lent || group !== "code"));

  await withThrowawayServer({ planner }, async (address, directory) => {
    const owner = createRemoteClient(() => address);
    const token = await createProject(owner, project);
    const results: Result[] = [];
    async function askAll(): Promise<void> {
      for await (const result of runCases(address, token, [...groups.keys()])) {
        results.push(result);
        print(
          result.passed ? `pass  ${result.name}` : `FAIL  ${result.name}\n      ${result.outcome}`,
        );
      }
    }
    // So that Ctrl+C leaves no agent and no directory behind.
    const ask = (): Promise<void> =>
      Promise.race([askAll(), untilStopped().then(() => Promise.reject(new Error("Stopped.")))]);
    await (lent ? whileLending(lent, address, directory, ask) : prepareForModel(owner).then(ask));

    print("");
    for (const [group, title] of groups)
      print(`${title}: ${score(results.filter((result) => result.group === group))}`);
    print(
      `Score: ${score(results)}, for ${(await countTokens(owner)).toLocaleString("en")} tokens`,
    );
  });
}
