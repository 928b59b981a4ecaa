import { graphql, type ResultOf } from "@cuebox/client/graphql";
import type { RemoteClient } from "@cuebox/client/remote-client";
import { findProject, type ProjectOptions } from "../find-project.ts";
import { commandLine } from "../install.ts";
import { dataDirectoryOf } from "../settings.ts";
import { oneLine, print, printJson, untilStopped } from "../terminal.ts";

const tonightFields = graphql(`
  fragment TonightInTerminal on Tonight {
    preparation {
      isRunning
      read
      pending
      unread
      questions
      tokensUsed
      problem
    }
    obstacles {
      kind
      problem
      remedy
      output
    }
    counts {
      finishes
      review
      provisional
      waits
    }
    tickets {
      key
      title
      priority
      outlook
      cause
      reason
      remedy
      questions {
        id
        key
        prompt
      }
      reading {
        state
        note
        questions
      }
    }
    workAhead
    gainFromWorkAhead
  }
`);

const tonightQuery = graphql(
  `
    query TonightNow($project: String!) {
      project(key: $project) {
        runners {
          id
        }
      }
      tonight(project: $project) {
        ...TonightInTerminal
      }
    }
  `,
  [tonightFields],
);

const tonightSubscription = graphql(
  `
    subscription TonightProgress($project: String!) {
      tonight(project: $project) {
        ...TonightInTerminal
      }
    }
  `,
  [tonightFields],
);

const prepareMutation = graphql(`
  mutation TonightPrepare($project: String!) {
    tonightPrepare(input: { project: $project })
  }
`);

const stopMutation = graphql(`
  mutation TonightStop($project: String!) {
    tonightStop(input: { project: $project })
  }
`);

type Tonight = ResultOf<typeof tonightFields>;

const exitCodes = { obstacle: 2, stopped: 130 };
const outputLines = 10;

const groups = [
  ["WAITS", "waits", "Waits for you"],
  ["PROVISIONAL", "provisional", "Built by morning, provisionally"],
  ["REVIEW", "review", "Built by morning, for your review"],
  ["FINISHES", "finishes", "Finishes with nobody there"],
] as const;

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function describeTicket({
  key,
  title,
  reason,
  remedy,
  questions,
}: Tonight["tickets"][number]): string[] {
  const details = [
    [reason, remedy].filter(Boolean).join(" "),
    ...questions.map((question) => `${key}/${question.key}: ${question.prompt}`),
  ];
  return [
    `  ${key}  ${oneLine(title)}`,
    ...details.filter(Boolean).map((line) => `      ${oneLine(line)}`),
  ];
}

function describeObstacle({ problem, remedy, output }: Tonight["obstacles"][number]): string[] {
  const said = output?.trim().split("\n").slice(-outputLines) ?? [];
  return [
    `  ${oneLine(problem)}`,
    ...remedy.split("\n").map((line) => `      ${line}`),
    ...said.map((line) => `      | ${line}`),
  ];
}

function describe({ preparation, obstacles, counts, tickets, gainFromWorkAhead }: Tonight): string {
  const { read, pending, unread, questions, tokensUsed, problem } = preparation;
  const progress = `${read} of ${counted(read + pending + unread, "ticket")} read, with ${counted(questions, "question")} and ${counted(tokensUsed, "token")}.`;
  const parts = [
    tickets.length > 0 ? [progress] : ["No ticket is ready, so the night has nothing to do."],
    problem ? [`The reading stopped. ${oneLine(problem)}`] : [],
    ...groups.map(([outlook, count, title]) =>
      counts[count] > 0
        ? [`${title} (${counts[count]})`].concat(
            tickets.filter((ticket) => ticket.outlook === outlook).flatMap(describeTicket),
          )
        : [],
    ),
    gainFromWorkAhead > 0
      ? [`With work ahead on, ${gainFromWorkAhead} more would be built by morning.`]
      : [],
    obstacles.length > 0
      ? ["What would stop the night", ...obstacles.flatMap(describeObstacle)]
      : [],
  ];
  return parts.flatMap((lines) => lines.join("\n") || []).join("\n\n");
}

/** Says each ticket as it is read. Resolves with true if Ctrl+C stopped it. */
async function prepare(
  client: RemoteClient,
  project: string,
  before: Tonight,
  say: (line: string) => void,
): Promise<boolean> {
  const stopping = new AbortController();
  void untilStopped().then(() => stopping.abort());
  await client.request(prepareMutation, { project });
  say(
    `Reading ${counted(before.preparation.unread + before.preparation.pending, "ticket")}, and trying the agent and the base branch. Ctrl+C stops it.`,
  );
  const told = new Set(
    before.tickets.filter(({ reading }) => reading?.state === "READ").map(({ key }) => key),
  );
  try {
    for await (const { tonight: now } of client.subscribe(
      tonightSubscription,
      { project },
      stopping.signal,
    )) {
      for (const { key, reading } of now.tickets) {
        if (told.has(key) || (reading?.state !== "READ" && reading?.state !== "FAILED")) continue;
        told.add(key);
        const result =
          reading.state === "READ" ? counted(reading.questions, "question") : "not read";
        say(`  ${key}  ${result}. ${oneLine(reading.note ?? "")}`);
      }
      if (!now.preparation.isRunning) break;
    }
  } catch (error) {
    if (!stopping.signal.aborted) throw error;
  }
  if (stopping.signal.aborted) await client.request(stopMutation, { project });
  say("");
  return stopping.signal.aborted;
}

export async function tonight(options: ProjectOptions & { read: boolean }): Promise<void> {
  const { client, url, project } = await findProject(options);
  let now = await client.request(tonightQuery, { project });
  let wasStopped = false;
  // With no runner, the forecast says so.
  if (options.read && now.project?.runners.length) {
    wasStopped = await prepare(client, project, now.tonight, options.json ? () => {} : print);
    now = await client.request(tonightQuery, { project });
  }
  if (options.json) printJson(now.tonight);
  else {
    const asks = now.tonight.tickets.some(({ questions }) => questions.length > 0);
    const inbox = commandLine(dataDirectoryOf(options), "inbox");
    const answer = asks ? `Answer at ${url}/inbox, or see: ${inbox}\n` : "";
    print(
      `${describe(now.tonight)}\n\n${answer}Watch the night at ${url}/tonight?project=${project}`,
    );
  }
  if (wasStopped) process.exitCode = exitCodes.stopped;
  else if (now.tonight.obstacles.length > 0) process.exitCode = exitCodes.obstacle;
}
