import { Argument, Command, Option } from "commander";
import { clientNames } from "./connect/client-names.ts";
import { version } from "./install.ts";
import {
  notBlank,
  oneOf,
  projectKey,
  repeated,
  ticketKey,
  ticketKeys,
  timeOfDay,
  wholeNumber,
} from "./option-values.ts";
import { report } from "./terminal.ts";
import { optimiseOnlyHotWasm } from "./wasm-tiering.ts";

const waitSeconds = wholeNumber(1, 86_400);
const port = wholeNumber(0, 65_535);
const dataDirectoryOption = [
  "--data-dir <directory>",
  "the server's data directory (default: CUEBOX_DATA_DIR, else ~/.cuebox)",
  notBlank,
] as const;
const connectionsOption = [
  "--connections <directory>",
  "take the token that `connect` keeps there for this repository",
  notBlank,
] as const;

// Each command loads its own code, so that the bridge starts quickly and stays small.
const program = new Command("cuebox")
  .description("The inbox for questions from unattended coding agents")
  .version(version)
  .showHelpAfterError("Add --help for the usage.")
  // Also before the command, so that the server can hand the web app one prefix for all of them.
  .enablePositionalOptions()
  .option(...dataDirectoryOption)
  .hook("preSubcommand", (root, command) => {
    command.setOptionValue("dataDir", root.opts().dataDir);
  });

program
  .command("serve")
  .description("run the server: the inbox, the API and /mcp on one port")
  .option("--host <host>", "the address to listen on", notBlank, "127.0.0.1")
  .option("--port <port>", "the port to listen on; 0 picks a free one", port, 7420)
  .option(...dataDirectoryOption)
  .option("--no-open", "do not open a browser")
  .action(async (options) => (await import("./commands/serve.ts")).serve(options));

program
  .command("login")
  .description("print a link that signs one browser in, once")
  .option(...dataDirectoryOption)
  .action(async (options) => (await import("./commands/login.ts")).login(options));

program
  .command("inbox")
  .description("list the open questions, in the inbox's order")
  .option("--project <key>", "only this project's", projectKey)
  .option("--search <words>", "only those that have these words")
  .option("--limit <count>", "how many to list", wholeNumber(1, 100_000), 50)
  .option("--json", "print JSON, with each question's context")
  .option(...dataDirectoryOption)
  .action(async (options) => (await import("./commands/inbox.ts")).inbox(options));

program
  .command("answer")
  .description("answer a question, at once and with no undo")
  .argument("<question>", "like WEB-12/Q1, or its id")
  .argument("[words...]", "the answer, or - to read it from standard input")
  .option("--pick <numbers>", "suggestions by number, like 2 or 1,3", (text) =>
    text.split(",").map(wholeNumber(1, 10)),
  )
  .addOption(new Option("--accept", "the recommended answer").conflicts("pick"))
  .option("--revision <number>", "refuse if the question has changed since", wholeNumber(1, 1e9))
  .option("--json", "print JSON")
  .option(...dataDirectoryOption)
  .action(async (question, words, options) =>
    (await import("./commands/answer.ts")).answer(question, words, options),
  );

program
  .command("doctor")
  .description("check the settings, the database, the server and its public address")
  .option(...dataDirectoryOption)
  .action(async (options) => (await import("./commands/doctor.ts")).doctor(options));

program
  .command("planner")
  .description("work with the planner's model")
  .command("eval")
  .description("score the planner on a set of cases, on a throwaway server")
  .option(
    "--agent <agent>",
    "score this coding agent, and not the model in CUEBOX_PLANNER_MODEL",
    notBlank,
  )
  .action(async (options) => (await import("./commands/planner-eval.ts")).plannerEval(options));

program
  .command("connect")
  .description("connect a coding agent to the inbox, for the repository that you are in")
  .addArgument(new Argument("<client>", "the coding agent").choices(clientNames))
  .option(
    "--project <key>",
    "the project to ask in, made if there is none (default: the repository's)",
    projectKey,
  )
  .option("--import", "put the base branch's Markdown in the knowledge base, without asking")
  .option("--no-import", "do not offer that")
  .option("--no-hook", "leave Claude Code's own ask tool in its terminal")
  .option(...dataDirectoryOption)
  .action(async (client, options) =>
    (await import("./commands/connect.ts")).connect(client, options),
  );

program
  .command("claude-hook", { hidden: true })
  .description("carry a call of Claude Code's ask tool to the inbox; `connect` sets this up")
  .requiredOption(...connectionsOption)
  .requiredOption("--wait <seconds>", "how long to wait for the answers", waitSeconds)
  .action(async (options) => (await import("./commands/claude-hook.ts")).claudeHook(options));

program
  .command("mcp")
  .description(
    "serve the MCP bridge on standard input and output, with the agent token in CUEBOX_TOKEN",
  )
  .option(
    "--wait <seconds>",
    "how long wait_for_answer waits, for a client that allows long calls (default: 25)",
    waitSeconds,
  )
  .option(...connectionsOption)
  .option("--directory <directory>", "where the agent works (default: the current directory)")
  .option(...dataDirectoryOption)
  .action(async (options) => (await import("./commands/mcp.ts")).mcp(options));

const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

program
  .command("import")
  .description("import tickets from GitHub, Jira, Linear, Beads or CSV, or a folder of Markdown")
  .argument("<path>", "a file, a folder, or - for standard input", notBlank)
  .requiredOption("--project <key>", "the project to import into", projectKey)
  .option("--dry-run", "show what would happen, and change nothing")
  .option("--column <name=meaning>", "what a column holds, such as Asunto=title", repeatable)
  .option("--state <name=meaning>", "what a ticket's state is: open, done or cancelled", repeatable)
  .option("--type <name=meaning>", "what a ticket's type is, such as Error=bug", repeatable)
  .option("--status <name=meaning>", "what a decision's status is: current or retired", repeatable)
  .option(...dataDirectoryOption)
  .action(async (path, options) =>
    (await import("./commands/import.ts")).importFiles(path, options),
  );

program
  .command("export")
  .description("write a project's decisions as Markdown files")
  .argument("[folder]", "where to write them", notBlank, "docs/decisions")
  .requiredOption("--project <key>", "the project", projectKey)
  .option(...dataDirectoryOption)
  .action(async (folder, options) =>
    (await import("./commands/export.ts")).exportDecisions(folder, options),
  );

program
  .command("backup")
  .description("save everything on the running server in one file")
  .argument("[path]", "the file, or a folder to put it in", notBlank, ".")
  .option("--replace", "replace the file if it exists")
  .option(...dataDirectoryOption)
  .action(async (path, options) => (await import("./commands/backup.ts")).backup(path, options));

program
  .command("restore")
  .description("replace everything on the running server with a backup")
  .argument("<file>", "what `backup` saved", notBlank)
  .option("--replace", "go on without asking if the server has projects")
  .option(...dataDirectoryOption)
  .action(async (file, options) => (await import("./commands/restore.ts")).restore(file, options));

program
  .command("demo")
  .description("open a throwaway server on a sample morning, with scripted agents")
  .option("--port <port>", "the port to listen on (default: a free one)", port)
  .option("--no-open", "do not open a browser")
  .action(async (options) => (await import("./commands/demo.ts")).demo(options));

function projectCommand(command: Command): Command {
  return command
    .option(
      "--project <key>",
      "the project (default: the repository's, or the only one)",
      projectKey,
    )
    .option("--json", "print JSON")
    .option(...dataDirectoryOption);
}

projectCommand(program.command("status"))
  .description("show a project's inbox, tickets, runners and live runs")
  .action(async (options) => (await import("./commands/status.ts")).status(options));

projectCommand(program.command("tonight"))
  .description("have an agent read the ready tickets and ask now, and forecast the night")
  .option("--no-read", "only forecast")
  .action(async (options) => (await import("./commands/tonight.ts")).tonight(options));

const ticketCommand = program
  .command("ticket")
  .description("add tickets, and make them ready")
  .hook("preSubcommand", (parent, command) => {
    command.setOptionValue("dataDir", parent.opts().dataDir);
  });

projectCommand(ticketCommand.command("add"))
  .description("add a ticket to the backlog")
  .argument("<title...>", "its title")
  .option("--description <text>", "in Markdown, or - to read it from standard input")
  .option(
    "--type <type>",
    "feature, bug, chore, docs, epic or analysis (default: feature)",
    oneOf("FEATURE", "BUG", "CHORE", "DOCS", "EPIC", "ANALYSIS"),
  )
  .option(
    "--priority <priority>",
    "urgent, high, normal or low (default: normal)",
    oneOf("URGENT", "HIGH", "NORMAL", "LOW"),
  )
  .option("--blocked-by <tickets>", "keys, like WEB-1,WEB-2; can be repeated", ticketKeys)
  .option("--ready", "make it ready, so that a runner takes it")
  .action(async (title, options) =>
    (await import("./commands/ticket.ts")).addTicket(title, options),
  );

ticketCommand
  .command("ready")
  .description("move tickets from the backlog to ready, all or none")
  .argument("<tickets...>", "their keys, like WEB-12", ticketKeys)
  .option("--json", "print JSON")
  .option(...dataDirectoryOption)
  .action(async (keys, options) =>
    (await import("./commands/ticket.ts")).readyTickets(keys, options),
  );

function runnerCommand(name: string): Command {
  return program
    .command(name)
    .option(
      "--agent <agent>",
      "claude, codex, opencode, gemini, or a command that speaks ACP",
      notBlank,
      "claude",
    )
    .option(
      "--fallback <agent>",
      "the agent that goes on while the first is at a usage limit",
      notBlank,
    )
    .option("--until <time>", "park everything and stop at this time of day, like 07:00", timeOfDay)
    .option("--planner", "lend the agent to the planner (default: for the four known agents)")
    .option("--no-planner", "do not lend it")
    .option("--allow-all", "grant every permission without asking")
    .option("--sandbox", "work in the sandbox, whatever the project says, or not at all")
    .option("--no-sandbox", "work with no sandbox")
    .option(
      "--sandbox-read <path>",
      "a hidden path that the sandbox may read; can be repeated",
      repeated,
    )
    .option(
      "--sandbox-write <path>",
      "a path that the sandbox may write; can be repeated",
      repeated,
    )
    .option(
      "--sandbox-env <name>",
      "a secret variable that the sandbox gets; can be repeated",
      repeated,
    )
    .option(
      "--sandbox-sockets",
      "let the sandbox use Unix sockets, those of this machine's services too",
    )
    .option("--turn-limit <seconds>", "how long one turn may take", waitSeconds, 7200)
    .option("--silence-limit <seconds>", "how long an agent may be silent", waitSeconds, 1200)
    .option("--name <name>", "what Cuebox calls this runner (default: the host's name)", notBlank)
    .option(...dataDirectoryOption);
}

runnerCommand("runner")
  .description("work on the project's ready tickets with a coding agent, until stopped")
  .option(
    "--slots <count>",
    "how many tickets to work on at once; 0 only lends the agent to the planner",
    wholeNumber(0, 100),
    1,
  )
  .option("--project <key>", "the project to work for (default: the repository's)", projectKey)
  .option(
    "--stop-with-input",
    "stop when standard input closes, for a program that starts the runner",
  )
  .action(async (options) => (await import("./commands/runner.ts")).runner(options));

runnerCommand("run")
  .description("take one ticket through its stages, in the foreground")
  .argument("<ticket>", "its key, like WEB-12", ticketKey)
  .action(async (ticket, options) => (await import("./commands/run.ts")).run(ticket, options));

program
  .command("sandbox-host", { hidden: true })
  .action(async () => (await import("@cuebox/runner/sandbox/host")).serveSandbox());

program
  .command("scripted-agent", { hidden: true })
  .description("speak ACP as the scripted agent of the demo and the tests")
  .action(async () => (await import("@cuebox/demo/agent/serve")).serveScriptedAgent());

optimiseOnlyHotWasm();
try {
  await program.parseAsync();
} catch (error) {
  report(error);
  // A server that failed half-way through its start may have left a handle open.
  process.exit(1);
}
