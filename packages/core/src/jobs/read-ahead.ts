import type { Core } from "../base/core.ts";
import { theServer, transact } from "../base/write.ts";
import { stopReadings } from "../domains/evening/readings.ts";
import { type Job, oneByOne } from "./job.ts";

// A ticket is not claimed while its reading is pending, so none may be left that way.
function giveUp(core: Core, projectId: string): Promise<void> {
  return transact(core, theServer, (write) =>
    stopReadings(write, projectId, "The server stopped while the tickets were being read."),
  );
}

export const readTickets: Job = {
  name: "readings",
  concurrency: 20,
  run: oneByOne(async (core, projectId) => {
    const { readAhead } = await import("../use-cases/evening/read-ahead.ts");
    await readAhead(core, projectId);
    if (core.stopping.aborted) await giveUp(core, projectId);
  }),
  giveUp,
};
