// Everything that an outside program can rely on, read from the built command.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { connectAgent, overHttp } from "@cuebox/testing/agent";
import { root } from "@cuebox/testing/storage";
import { run } from "../support/command.ts";
import { createProject } from "../support/project.ts";

export const snapshot = (name) => join(import.meta.dirname, "snapshots", name);

export const printedSchema = () =>
  readFileSync(join(root, "packages/client/schema.graphql"), "utf8");

/** One line for each property, type and enum value. */
function* linesOf(path, schema) {
  if (schema.type) yield `${path}: ${[schema.type].flat().join("|")}`;
  for (const value of schema.enum ?? []) yield `${path} = ${value}`;
  for (const choice of schema.anyOf ?? []) yield* linesOf(path, choice);
  if (schema.items) yield* linesOf(`${path}[]`, schema.items);
  for (const [name, property] of Object.entries(schema.properties ?? {})) {
    // An input that becomes required, or an output that becomes optional, loses its line.
    const isRequired = schema.required?.includes(name) ?? false;
    if (isRequired === path.includes(" output"))
      yield `${path}.${name} is ${isRequired ? "always there" : "optional"}`;
    yield* linesOf(`${path}.${name}`, property);
  }
  if (schema.properties && path.includes(" input"))
    yield `${path} requires ${schema.required?.join() || "nothing"}`;
}

async function toolLines(server) {
  const agent = await connectAgent(overHttp(server.url, (await createProject(server.api)).token));
  const { tools } = await agent.mcp.listTools();
  await agent.mcp.close();
  return tools.flatMap(({ name, inputSchema, outputSchema }) => [
    ...linesOf(`tool ${name} input`, inputSchema),
    ...(outputSchema ? linesOf(`tool ${name} output`, outputSchema) : []),
  ]);
}

async function commandLines(words = []) {
  const [usage, listed = ""] = (await run([...words, "--help"])).stdout.split("\nCommands:\n");
  const name = ["cuebox", ...words].join(" ");
  const lines = Array.from(
    usage.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm),
    ([, flag]) => `${name} ${flag}`,
  );
  for (const [, command] of listed.matchAll(/^ {2}(?!help )([a-z-]+)/gm))
    lines.push(...(await commandLines([...words, command])));
  return lines;
}

function settingLines() {
  const dist = join(root, "dist");
  const code = readdirSync(dist)
    .filter((name) => name.endsWith(".js"))
    .map((name) => readFileSync(join(dist, name), "utf8"));
  // The bundler breaks long lines, inside strings too.
  return Array.from(
    code
      .join()
      .replaceAll("\\\n", "")
      .matchAll(/"(CUEBOX_[A-Z_]+)"/g),
    ([, name]) => `setting ${name}`,
  );
}

export async function readSurface(server) {
  // The hook is not in the help, but `connect` writes it into people's settings.
  const commands = [...(await commandLines()), ...(await commandLines(["claude-hook"]))];
  const lines = [...(await toolLines(server)), ...commands, ...settingLines()];
  return [...new Set(lines)].toSorted((a, b) => (a < b ? -1 : 1));
}

/** What a person would look for after an upgrade. */
export function readContent(api) {
  return api(`{ project(key: "FERRY") {
    name
    knowledge(first: 100) { nodes { title body } }
    changesets(first: 20) { nodes { title status operations { summary } } }
    knowledgeSearch(query: "refunded sailing", first: 1) { title }
    tickets(first: 20) { nodes {
      key title description blockedBy { key }
      assumptions { text review }
      documents { title content }
      questions { key prompt context status suggestedAnswers { label } answer { text } }
    } }
  } }`);
}
