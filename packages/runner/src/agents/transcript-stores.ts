import { mkdir, readdir, readFile, realpath, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { outputOf, type Place } from "../processes.ts";
import { writeAnew } from "../run-file.ts";
import type { TranscriptStore } from "./profile.ts";
import { claudeHome, codexHome, geminiHome } from "./sandbox-needs.ts";
import { takeTurnToStart } from "./start-alone.ts";

interface Filing {
  root: (place: Place) => string;
  holds: (name: string, session: string) => boolean;
  /** Where under the root an agent that works in that place looks for it. */
  folder: (place: Place, name: string) => string | Promise<string>;
}

/** An agent can write here, and this runs outside its sandbox, so no link below the root is followed. */
async function requireNoLink(root: string, path: string): Promise<void> {
  const expected = join(await realpath(dirname(root)), relative(dirname(root), path));
  if ((await realpath(path)) !== expected) throw new Error(`${path} is behind a link`);
}

/** For an agent that keeps each conversation in one file. */
export function fileStore({ root, holds, folder }: Filing): TranscriptStore {
  async function copiesOf(session: string, place: Place): Promise<string[]> {
    const all = await readdir(root(place), { recursive: true }).catch(() => []);
    return all
      .filter((path) => holds(basename(path), session))
      .map((path) => join(root(place), path));
  }
  return {
    async save(session, place) {
      const copies = await Promise.all(
        (await copiesOf(session, place)).map(async (path) => ({
          path,
          size: (await stat(path)).size,
        })),
      );
      // Gemini CLI also writes a stub.
      const [fullest] = copies.toSorted((a, b) => b.size - a.size);
      if (!fullest) throw new Error(`the agent left no transcript in ${root(place)}`);
      if (place.wrap) await requireNoLink(root(place), fullest.path);
      return { name: basename(fullest.path), content: await readFile(fullest.path) };
    },
    async restore(session, place, { name, content }) {
      if (name !== basename(name) || !holds(name, session))
        throw new Error("it is of another conversation");
      // An older copy on this machine must not be the one that is resumed.
      for (const path of await copiesOf(session, place)) await rm(path);
      const path = join(root(place), await folder(place, name), name);
      await mkdir(dirname(path), { recursive: true });
      if (place.wrap) await requireNoLink(root(place), dirname(path));
      await writeFile(path, content, { mode: 0o600, flag: "wx" });
    },
  };
}

export const claudeStore = fileStore({
  root: ({ env }) => join(claudeHome(env), "projects"),
  holds: (name, session) => name === `${session}.jsonl`,
  folder: ({ cwd }) => cwd.replaceAll(/[^a-z\d]/gi, "-"),
});

export const codexStore = fileStore({
  root: ({ env }) => join(codexHome(env), "sessions"),
  holds: (name, session) => name.startsWith("rollout-") && name.endsWith(`-${session}.jsonl`),
  folder: (_, name) => /\d{4}-\d\d-\d\d/.exec(name)?.[0].replaceAll("-", "/") ?? "",
});

export const geminiStore = fileStore({
  root: ({ env }) => join(geminiHome(env), "tmp"),
  holds: (name, session) =>
    name.startsWith("session-") && name.endsWith(`-${session.slice(0, 8)}.jsonl`),
  folder: ({ cwd }) => join(basename(cwd), "chats"),
});

const exchangeFile = ({ cwd }: Place): string => join(cwd, ".git/opencode-session.json");

async function runOpencode(args: string[], place: Place): Promise<Buffer> {
  const endTurn = await takeTurnToStart();
  return outputOf(["opencode", ...args], place).finally(endTurn);
}

export const opencodeStore: TranscriptStore = {
  async save(session, place) {
    const content = await runOpencode(["export", session], place);
    // An export that was cut short must not replace a whole one.
    JSON.parse(String(content));
    return { name: `${session}.json`, content };
  },
  async restore(_, place, { content }) {
    await writeAnew(exchangeFile(place), content);
    await runOpencode(["import", exchangeFile(place)], place);
  },
};
