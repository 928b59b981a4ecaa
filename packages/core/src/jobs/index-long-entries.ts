import { indexLongEntry } from "../domains/knowledge/index-entries.ts";
import { type Job, oneByOne, TryAgain } from "./job.ts";

export const indexLongEntries: Job = {
  name: "index-long-entries",
  run: oneByOne(async (core, id) => {
    await indexLongEntry(core, id);
    if (core.stopping.aborted) throw new TryAgain();
  }),
};
