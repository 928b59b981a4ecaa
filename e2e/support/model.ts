// For the few tests and benchmarks that run the real embedding model.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createEmbedder } from "@cuebox/embedding/embedder";
import { defaultModel } from "@cuebox/embedding/settings";
import { root } from "@cuebox/testing/storage";

/** It is fetched once for a checkout. */
export const modelDirectory = join(root, "node_modules/.cache/cuebox-models");

const wayToTheHub = /^(?:HF_|NODE_EXTRA_CA_CERTS$|SSL_CERT_|(?:HTTPS?|NO)_PROXY$)/i;

/** A server's settings for the default model. */
export const withModel = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => wayToTheHub.test(name))),
  CUEBOX_EMBEDDING_MODEL: "",
  CUEBOX_MODEL_DIR: modelDirectory,
};

/** The default model with no server around it, until `signal` aborts. */
export function openEmbedder(signal) {
  const script = join(root, "dist/embedding/main.js");
  const embedder = createEmbedder({ model: defaultModel, directory: modelDirectory, script });
  return new Promise((resolve, reject) =>
    embedder.start(signal, ({ state, note }) => {
      if (state === "ready") resolve(embedder);
      if (state === "failed") reject(new Error(note));
    }),
  );
}

export function modelPid({ child: { pid } }) {
  const child = Number(readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8"));
  if (!child) throw new Error("The server does not have exactly one child process.");
  return child;
}

export async function modelOf({ api }) {
  const server = await api("{ server { matching embeddingModel { state note } } }");
  return { matching: server.matching, ...server.embeddingModel };
}

export async function unembedded({ api }, project) {
  return (await api(`{ project(key: "${project}") { unembedded } }`)).unembedded;
}

/** Resolves once the model has read all of the project. */
export async function untilEmbedded(server, project, everyMs = 100) {
  while ((await unembedded(server, project)) !== 0) {
    const { state, note } = await modelOf(server);
    if (state === "FAILED") throw new Error(note);
    await setTimeout(everyMs);
  }
}

export function addEntry({ api }, project, title, fields = {}) {
  const entry = { project, kind: "DECISION", title, body: "Yes.", ...fields };
  return api.mutate("knowledgeCreate", entry, "{ id }");
}

export async function searchTitles({ api }, project, query, first = 3) {
  const found = await api(
    `query ($project: String!, $query: String!, $first: Int) {
      project(key: $project) { knowledgeSearch(query: $query, first: $first) { title } }
    }`,
    { project, query, first },
  );
  return found.knowledgeSearch.map(({ title }) => title);
}
