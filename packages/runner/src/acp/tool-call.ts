// What a tool call is. Each agent says it in its own way.
import type { ToolCallUpdate } from "@agentclientprotocol/sdk/unstable";
import { loneWord } from "@cuebox/shell/parse";
import { z } from "zod";

// As Claude Code, Codex and opencode name them. Gemini CLI names the server apart.
const ownTool = /^(?:mcp__cuebox__[a-z_]+|mcp\.cuebox\.[a-z_]+|cuebox_[a-z_]+)$/;
const mcpTool = /^mcp(?:__|\.)/;
const mcpToolOfOpencode =
  /^(?!(?:external_directory|doom_loop|plan_enter|plan_exit)$)[\w-]+_[\w-]+$/;
const mcpToolOfGemini = z.object({
  _meta: z.object({ "gemini-cli": z.object({ mcp: z.object({ server_name: z.string() }) }) }),
});
// Gemini CLI sends no input. A command is the title, and this note says where it runs.
const noteOfGemini =
  /^\[(?:in|current working directory) ([^\]]*)\](?: \([^\]]*\))?(?: \[background\])?$/;
const fileKinds = new Set(["read", "search", "edit", "delete", "move"]);
const directoryFields = ["cwd", "workdir", "dir_path", "directory"];

export function inputOf({ rawInput }: ToolCallUpdate): Record<string, unknown> {
  return Object(rawInput);
}

export function isOnFiles({ kind }: ToolCallUpdate): boolean {
  return fileKinds.has(kind ?? "");
}

export function pathsOf({ locations, content }: ToolCallUpdate): string[] {
  const diffs = (content ?? []).flatMap((part) => (part.type === "diff" ? [part] : []));
  return [...new Set([...(locations ?? []), ...diffs].map(({ path }) => path))];
}

export function commandOf(
  call: ToolCallUpdate,
  quote: (word: string) => string = JSON.stringify,
): string | undefined {
  const { command } = inputOf(call);
  if (typeof command === "string") return command;
  if (!Array.isArray(command)) return undefined;
  const words = command.map(String);
  const isShell =
    words.length === 3 &&
    /^(?:\/usr)?(?:\/bin\/)?(?:ba|z)?sh -l?c$/.test(`${words[0]} ${words[1]}`);
  if (isShell) return words[2];
  return words.map((word) => (/^[\w./:=@-]+$/.test(word) ? word : quote(word))).join(" ");
}

/** The command as a shell would have to be given it. */
export function lineOf(call: ToolCallUpdate): string | undefined {
  const command = commandOf(call, (word) => `'${word.replaceAll("'", String.raw`'\''`)}'`);
  const { command: given, cwd } = inputOf(call);
  // Codex takes off the shell around a script, but leaves the quotes if they are of mixed kinds.
  if (typeof given === "string" && cwd !== undefined) return loneWord(given) ?? given;
  return command ?? (call.kind === "execute" ? (call.title ?? undefined) : undefined);
}

export function noteOf({ content }: ToolCallUpdate): string | undefined {
  return (content ?? [])
    .flatMap((part) =>
      part.type === "content" && part.content.type === "text" ? part.content.text : [],
    )
    .find((text) => text.startsWith("["));
}

/** Where the call says that its command runs. */
export function directoriesOf(call: ToolCallUpdate): string[] {
  const input = inputOf(call);
  const noted = call.rawInput ? undefined : noteOfGemini.exec(noteOf(call) ?? "")?.[1];
  const named = [...directoryFields.map((field) => input[field]), noted];
  return [...new Set(named.filter((directory) => typeof directory === "string"))];
}

export function isDirectoryField(field: string): boolean {
  return directoryFields.includes(field);
}

/** Whose MCP tool it is, if it is one. */
export function serverOf(call: ToolCallUpdate): "cuebox" | "other" | undefined {
  const named = mcpToolOfGemini.safeParse(call).data?._meta["gemini-cli"].mcp.server_name;
  // Where a tool has a name of its own, the model may have chosen the title. So it has for a
  // file, and the title of a command may be the command itself.
  const isChosen = isOnFiles(call) || (call.kind === "execute" && !call.rawInput);
  const name = call.name || (isChosen ? "" : (call.title ?? ""));
  const command = commandOf(call);
  if (command === undefined && (named === "cuebox" || ownTool.test(name))) return "cuebox";
  if (name === command) return undefined;
  const isOfOpencode = !call.name && call.kind === "other" && mcpToolOfOpencode.test(name);
  const isOfCodex = "serverName" in inputOf(call);
  return named !== undefined || mcpTool.test(name) || isOfOpencode || isOfCodex
    ? "other"
    : undefined;
}

/** All that is known of a call, since an update holds only what has changed. */
export function mergeCall(
  known: ToolCallUpdate | undefined,
  update: ToolCallUpdate,
): ToolCallUpdate {
  const given = Object.entries(update).filter(([, value]) => value !== null && value !== undefined);
  return { ...known, ...Object.fromEntries(given), toolCallId: update.toolCallId };
}
