// Which tool calls need permission, and how they are put to a person.
import { lstatSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { ToolCallUpdate } from "@agentclientprotocol/sdk/unstable";
import { listsText } from "@cuebox/shell/outward/asked";
import { reachingOutside } from "@cuebox/shell/outward/line";
import { beyondReading } from "@cuebox/shell/read-only/line";
import { runFileName } from "../run-file.ts";
import { cutTo } from "../text.ts";
import {
  commandOf,
  directoriesOf,
  inputOf,
  isDirectoryField,
  isOnFiles,
  lineOf,
  noteOf,
  pathsOf,
  serverOf,
} from "./tool-call.ts";

export interface Rules {
  workspace: string;
  sandboxed: boolean;
  /** What the project wants to be asked about in the sandbox. */
  askedCommands: string[];
}

export interface Request {
  subject: string;
  details: string | null;
  /** The directory and the variables that the call names. */
  environment: string | null;
  /** The parts of the subject that need permission. The allow-list may cover it, or each of these. */
  commands: string[];
}

// What is written to these gets run, or changes what the agent asks about.
const guarded = /^(?:\.git|\.claude|\.codex|\.gemini|\.opencode|opencode\.jsonc?|\.mcp\.json)$/i;
// These say how the agent waits for a command, or repeat it.
const idleField = /^(?:command|timeout|timeout_ms|yield_time_ms|max_output_tokens)$/;
const longestDetails = 10_000;

/** With links followed, also for a file that does not exist yet. A broken link throws. */
function realPath(path: string): string {
  if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  return join(realPath(dirname(path)), basename(path));
}

function isInside(workspace: string, path: string): boolean {
  try {
    const real = realPath(isAbsolute(path) ? path : `${workspace}${sep}${path}`);
    const parts = relative(realpathSync.native(workspace), real).split(sep);
    return parts[0] !== ".." && !parts.some((part) => guarded.test(part));
  } catch {
    return false;
  }
}

/** The same in every workspace, so that a verdict still fits when the run resumes elsewhere. */
function portable(text: string, workspace: string): string {
  return text.replaceAll(workspace, "WORKSPACE");
}

function subjectOf(call: ToolCallUpdate): string {
  const paths = pathsOf(call);
  const named =
    isOnFiles(call) && paths.length > 0
      ? paths.join(" ")
      : call.title?.trim() || call.name || "a tool that it did not name";
  // Only a command has no prefix, so that no other tool's title matches an allowed command.
  return (
    commandOf(call)?.trim() ||
    (call.kind === "execute" ? named : `${call.kind ?? "other"}: ${named}`)
  );
}

function otherDirectories(call: ToolCallUpdate, workspace: string): string[] {
  return directoriesOf(call).filter((path) => resolve(workspace, path) !== workspace);
}

/** What the subject leaves out. */
function detailsOf(call: ToolCallUpdate, workspace: string): string | null {
  if (serverOf(call) || lineOf(call) === undefined) {
    if (!call.rawInput) return null;
    const { command: _, ...rest } = inputOf(call);
    const input = commandOf(call) === undefined ? call.rawInput : rest;
    return Object.keys(Object(input)).length > 0 ? JSON.stringify(input, null, 2) : null;
  }
  const fields = Object.entries(inputOf(call)).flatMap(([field, value]) => {
    if (idleField.test(field) || isDirectoryField(field) || !value) return [];
    const text = typeof value === "string" ? value : JSON.stringify(value);
    if (text.trim() === subjectOf(call)) return [];
    return field === "description" ? text : `${field}: ${text}`;
  });
  const noted = call.rawInput ? undefined : /\] \((.*)\)/.exec(noteOf(call) ?? "")?.[1];
  const elsewhere = otherDirectories(call, workspace).map((path) => `In ${path}`);
  return [...fields, ...(noted ? [noted] : []), ...elsewhere].join("\n") || null;
}

function environmentOf(call: ToolCallUpdate, workspace: string): string | null {
  const directories = otherDirectories(call, workspace).map((path) => resolve(workspace, path));
  const { env } = inputOf(call);
  return directories.length > 0 || env ? JSON.stringify({ directories, env }) : null;
}

function askedWithoutSandbox(call: ToolCallUpdate, workspace: string): string[] {
  const whole = [subjectOf(call)];
  const server = serverOf(call);
  if (server) return server === "cuebox" ? [] : whole;
  const paths = pathsOf(call);
  const staysInside = paths.every((path) => isInside(workspace, path));
  const line = lineOf(call);
  if (line === undefined) return isOnFiles(call) && paths.length > 0 && staysInside ? [] : whole;

  const [directory, ...others] = directoriesOf(call);
  // Another agent's title may only describe the command.
  const isKnown = commandOf(call) !== undefined || directory !== undefined;
  if (!isKnown || others.length > 0 || inputOf(call).env) return whole;
  const asked = beyondReading(line, { workspace, secretFile: runFileName, directory });
  // The agent may know of a path that the command does not show.
  return asked.length === 0 && !staysInside ? whole : asked;
}

function askedInSandbox(call: ToolCallUpdate, { workspace, askedCommands }: Rules): string[] {
  const subject = portable(subjectOf(call), workspace);
  const server = serverOf(call);
  if (server) return server === "cuebox" ? [] : [subject];
  const line = lineOf(call);
  if (line !== undefined) return reachingOutside(portable(line, workspace), askedCommands);
  return call.kind === "execute" || listsText(askedCommands, subject) ? [subject] : [];
}

/** Undefined if the call is granted unasked. */
export function whatToAsk(call: ToolCallUpdate, rules: Rules): Request | undefined {
  const { workspace, sandboxed } = rules;
  const asked = sandboxed ? askedInSandbox(call, rules) : askedWithoutSandbox(call, workspace);
  if (asked.length === 0) return undefined;
  const subject = portable(subjectOf(call), workspace);
  const details = detailsOf(call, workspace);
  const environment = environmentOf(call, workspace);
  return {
    subject,
    environment: environment && cutTo(portable(environment, workspace), longestDetails),
    details: details && cutTo(portable(details, workspace), longestDetails),
    commands: asked.map((text) => portable(text, workspace).trim() || subject),
  };
}

/** All that the planner's agent is granted: Cuebox's tools, and reading files in its own folder. */
export function onlyReads(call: ToolCallUpdate, folder: string): boolean {
  const server = serverOf(call);
  if (server) return server === "cuebox";
  const isReading = (call.kind === "read" || call.kind === "search") && lineOf(call) === undefined;
  const paths = pathsOf(call);
  return isReading && paths.length > 0 && paths.every((path) => isInside(folder, path));
}
