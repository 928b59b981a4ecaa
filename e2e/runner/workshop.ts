// A project with a real repository, and real runners to work on it.
import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { commitFiles, createRepository, git } from "../command/repository.ts";
import { start } from "../support/command.ts";

const ticketFields = `state provisional whyUnclaimed resumesAt check { passed output } keptByRunner tokensUsed diff { patch }
  questions { id prompt context purpose status answer { receipt } }
  runs { id state stage resumed note fallbackAgent }
  landing { state note url command feedback }`;

/** Every process that works under the directory: agents, their bridges and their tools. */
export function processesIn(directory) {
  return readdirSync("/proc").flatMap((pid) => {
    try {
      if (!/^\d+$/.test(pid) || !readlinkSync(`/proc/${pid}/cwd`).startsWith(directory)) return [];
      return { pid: Number(pid), command: readFileSync(`/proc/${pid}/cmdline`, "utf8") };
    } catch {
      return [];
    }
  });
}

export function writeProgram(path, body) {
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return path;
}

/** A program that stops whoever runs it until the test lets it through. */
export function createGate(path = join(scratchDirectory(), "gate")) {
  const wait = `touch "${path}.reached"; until [ -e "${path}.open" ]; do sleep 0.1; done`;
  return {
    path: writeProgram(path, wait),
    isReached: () => existsSync(`${path}.reached`),
    open: () => writeFileSync(`${path}.open`, ""),
  };
}

export const oneStage = JSON.stringify({ default: [{ name: "implement", on: { done: "done" } }] });

export async function openWorkshop(api, settings = {}) {
  const project = `P${randomBytes(3).toString("hex").toUpperCase()}`;
  await api.mutate("projectCreate", { key: project, name: project });
  const configure = (input) => api.mutate("projectUpdate", { project, ...input });
  await configure({ pipelines: oneStage, ...settings });
  const { token } = await api.mutate("runnerTokenCreate", { project, name: "Runner" }, "{ token }");
  const checkout = createRepository();
  const remote = join(scratchDirectory(), "remote.git");
  git(checkout, "clone", "--bare", ".", remote);
  git(checkout, "remote", "add", "origin", remote);
  const started = [];

  function launch(
    args,
    { home = scratchDirectory(), env = {}, cwd = checkout, agent = "scripted" } = {},
  ) {
    const all = { HOME: home, CUEBOX_URL: api.url, CUEBOX_TOKEN: token, ...env };
    started.push(start([...args, "--agent", agent], { cwd, env: all }));
    return { ...started.at(-1), home };
  }

  function ticketOf(key) {
    const read = () => api(`{ ticket(key: "${key}") { ${ticketFields} } }`);
    function until(passes) {
      const live = api.subscribe(`subscription { ticket(key: "${key}") { ${ticketFields} } }`);
      return live.until(passes).finally(live.close);
    }
    const isOpen = ({ status }) => status === "OPEN";
    const question = async () =>
      (await until(({ questions }) => questions.some(isOpen))).questions.find(isOpen);
    return {
      key,
      read,
      until,
      question,
      reaches: (wanted) => until(({ state }) => state === wanted),
      runIs: (wanted) => until(({ runs }) => runs[0]?.state === wanted),
      landingIs: (wanted) => until(({ landing }) => landing?.state === wanted),
      answer: async (text) =>
        api.mutate("questionAnswer", { question: (await question()).id, text }),
      move: (state) => api.mutate("ticketMove", { ticket: key, state }),
      pushed: (file) => git(remote, "show", `cuebox/${key}:${file}`),
      async log() {
        const { runs } = await api(
          `{ ticket(key: "${key}") { runs { entries(first: 200) { text } } } }`,
        );
        return runs.flatMap(({ entries }) => entries.map(({ text }) => text)).join("\n");
      },
    };
  }

  return {
    project,
    token,
    checkout,
    remote,
    configure,
    push(files, branch = "main") {
      commitFiles(checkout, files);
      git(checkout, "push", "--quiet", "origin", `HEAD:refs/heads/${branch}`);
    },
    launch,
    ticketOf,
    /** Gives the word once they are all done. */
    async land(...tickets) {
      for (const ticket of tickets) await ticket.landingIs("READY");
      await api.mutate("ticketsLand", { tickets: tickets.map(({ key }) => key) }, "{ key }");
    },
    /** The tickets that were merged into the base, in order. */
    merged: (repository = remote) =>
      git(repository, "log", "--first-parent", "--reverse", "--format=%s", "main").match(
        /(?<=^Merge cuebox\/).+/gm,
      ) ?? [],
    runner: (options = {}) => launch(["runner", ...(options.args ?? [])], options),
    /** A step with no stage before it is one of "implement". */
    async ticket(steps, fields = {}) {
      const lines = steps.map((step) => `- ${/^\w+: /.test(step) ? step : `implement: ${step}`}`);
      const input = { project, title: "Work", description: lines.join("\n"), ...fields };
      const ticket = ticketOf((await api.mutate("ticketCreate", input, "{ key }")).key);
      await ticket.move("READY");
      return ticket;
    },
    close: () => Promise.all(started.map((one) => one.stop("SIGKILL"))),
    output: () => started.map(({ output }) => output.stdout + output.stderr).join("\n"),
  };
}
