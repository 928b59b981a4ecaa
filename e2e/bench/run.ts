// Runs the benchmarks that are named, or else all of them, against the built command.
import { cpus } from "node:os";
import { postgresUrl } from "@cuebox/testing/storage";
import { asking, decisions } from "./asking.ts";
import { burst } from "./burst.ts";
import { diff } from "./diff.ts";
import { graph } from "./graph.ts";
import { importing } from "./import.ts";
import { inbox } from "./inbox.ts";
import { keys } from "./keys.ts";
import { liveRuns } from "./live-runs.ts";
import { load } from "./load.ts";
import { longText } from "./long-text.ts";
import { meaning } from "./meaning.ts";
import { night } from "./night/night.ts";
import { planner } from "./planner.ts";
import { queries } from "./queries.ts";
import { repository } from "./repository.ts";
import { reworded } from "./reworded.ts";
import { runner } from "./runner.ts";
import { sandbox } from "./sandbox.ts";
import { twins } from "./twins.ts";
import { year } from "./year.ts";

const benchmarks = {
  asking,
  decisions,
  meaning,
  reworded,
  inbox,
  keys,
  text: longText,
  diff,
  graph,
  planner,
  repository,
  twins,
  runner,
  live: liveRuns,
  sandbox,
  import: importing,
  burst,
  queries,
  year,
  night,
  load,
};
const named = process.argv.slice(2);
const unknown = named.find((name) => !(name in benchmarks));
if (unknown) {
  console.error(
    `There is no benchmark ${unknown}. Name any of: ${Object.keys(benchmarks).join(", ")}.`,
  );
  process.exit(1);
}

const database = postgresUrl ? "PostgreSQL" : "the embedded database";
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, ${database}`);
for (const name of named.length > 0 ? named : Object.keys(benchmarks)) await benchmarks[name]();
