import { theServer, transact } from "../base/write.ts";
import { indexEntries } from "../domains/knowledge/index-entries.ts";
import { eventJob } from "./job.ts";

/** Searches also look at what is not indexed yet, so the wait here hides no decision. */
export const indexDecisions = eventJob({
  name: "index-decisions",
  on: ["answer.released"],
  gatherSeconds: 1,
  async run(core, events) {
    const ids = events.flatMap(({ decisionId }) => decisionId ?? []);
    await transact(core, theServer, (write) => indexEntries(write, ids));
  },
});
