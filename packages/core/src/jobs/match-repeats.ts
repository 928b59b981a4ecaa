import { matchTwins } from "../workflow/match-twins.ts";
import { eventJob } from "./job.ts";

/** With a model, the job that embeds a question finds its twins. Without, this finds those with the same prompt. */
export const matchRepeats = eventJob({
  name: "match-repeats",
  on: ["question.asked", "question.updated", "answer.undone"],
  isOff: ({ embedder }) => embedder.status().model !== null,
  gatherSeconds: 1,
  run: (core, events) =>
    matchTwins(
      core,
      events.map(({ questionId }) => questionId),
    ),
});
