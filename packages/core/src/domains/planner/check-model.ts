import { tool } from "ai";
import { z } from "zod";
import type { PlannerSettings } from "../../base/settings.ts";
import type { PlannerCheck } from "./attempts.ts";
import { providerModel } from "./provider-model.ts";

// Within the time that the web app waits for a request.
const checkSeconds = 12;

/** It takes two rounds, since some providers fail only when a tool's result is sent back. */
export async function checkModel(settings: PlannerSettings): Promise<PlannerCheck> {
  const timeUp = new AbortController();
  const timer = setTimeout(
    () => timeUp.abort(`The model did not reply within ${checkSeconds} s.`),
    checkSeconds * 1000,
  );
  let works = false;
  const { failure } = await providerModel(settings).converse({
    system: "This is a test of the connection.",
    messages: [{ role: "user", content: "Call the tool confirm_ready." }],
    tools: {
      confirm_ready: tool({
        description: "Confirms that you can call tools.",
        inputSchema: z.object({}),
        execute() {
          works = true;
          return "Confirmed. Reply with one word.";
        },
      }),
    },
    rounds: 2,
    signal: timeUp.signal,
  });
  clearTimeout(timer);
  if (failure) return { works: false, message: failure };

  return {
    works,
    message: works
      ? "The model replies, and can call tools."
      : "The model replies, but did not call a tool. The planner needs one that does.",
  };
}
