import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { record } from "../command/repository.ts";
import { startLine } from "../runner/line.ts";
import { openWorkshop, writeProgram } from "../runner/workshop.ts";
import { askIn } from "../support/planner.ts";
import { percentile, report, serveForBench, timed } from "./measure.ts";
import { sentence } from "./seed.ts";

const fileCount = 2000;

/** A tenth are decision records. Each has about 3 KB. */
function documents() {
  const text = () => Array.from({ length: 8 }, () => sentence(60)).join("\n\n");
  const files = Array.from({ length: fileCount }, (_, index) =>
    index % 10 === 0
      ? [`docs/adr/${index}-record.md`, record(sentence(5), text())]
      : [`docs/${index % 40}/${index}.md`, `# ${sentence(5)}\n\n${text()}`],
  );
  return Object.fromEntries(files);
}

/** An agent that takes no time of its own: it notes when its prompt comes, and ends its turn. */
function instantAgent(mark) {
  const script = String.raw`while read -r line; do
  id=$(printf %s "$line" | sed -n 's/^{"jsonrpc":"2.0","id":\([0-9]*\),.*/\1/p')
  case "$line" in *session/prompt*) : > ${mark} ;; esac
  [ -z "$id" ] || echo '{"jsonrpc":"2.0","id":'$id',"result":{"protocolVersion":1,"sessionId":"s","stopReason":"end_turn"}}'
done`;
  return writeProgram(join(scratchDirectory(), "agent"), script);
}

export async function repository() {
  const server = await serveForBench();
  const shop = await openWorkshop(server.api);
  shop.push(documents());
  const marks = scratchDirectory();
  const mark = join(marks, "prompted");
  const agent = instantAgent(mark);

  const first = shop.runner({ agent, args: ["--slots", "0"] });
  const synced = await timed(() => first.prints(/2,000 Markdown files/));
  report("From a runner's start until 2,000 files are in step", synced / 1000, 60, " s");
  await first.stop();

  for (const flag of ["--no-sandbox", "--sandbox"]) {
    const line = await startLine(server.port);
    const args = ["--slots", "0", flag, "--sandbox-write", marks];
    const runner = shop.runner({ agent, args, home: first.home, env: { CUEBOX_URL: line.url } });
    await runner.prints(/is online/);
    const times = [];
    for (let round = 0; round <= 10; round++) {
      const { askedAt, settled } = await askIn(server.api, shop.project, { prompt: sentence(8) });
      await settled();
      const time = statSync(mark).mtimeMs - askedAt;
      if (time < 0) throw new Error(`The agent got no prompt.\n${shop.output()}`);
      // The first also waits for the runner to read the repository.
      if (round > 0) times.push(time);
      await setTimeout(1500);
    }
    report(`Asking to the agent's first prompt, ${flag}`, percentile(times, 0.5), 1000, " ms");
    const writes = line.sent().split("mutation RepositoryFilesUpdate").length - 1;
    report("Writes for that unchanged repository", writes, 0, "");
    await runner.stop();
    line.close();
  }
  await server.stop();
}
