// A model hub on loopback. It serves the real default model, under any name.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { defaultModel } from "@cuebox/embedding/settings";
import { listenOnLoopback } from "@cuebox/testing/ports";
import { modelDirectory } from "../support/model.ts";

export const weights = "onnx/model_quantized.onnx";
export const folderIn = (directory) =>
  join(directory, defaultModel.repository, defaultModel.revision);

const hash = (kind, ...parts) =>
  parts.reduce((hasher, part) => hasher.update(part), createHash(kind)).digest("hex");

export async function startHub() {
  const real = (path) => readFileSync(join(folderIn(modelDirectory), path));
  const hub = {
    files: { [weights]: real(weights), "tokenizer.json": real("tokenizer.json") },
    requests: [],
    /** Sends a file. A test replaces it. */
    send: (response, bytes) => response.end(bytes),
  };
  const listing = () =>
    Object.entries(hub.files).map(([path, bytes]) => ({
      path,
      size: bytes.length,
      oid: hash("sha1", `blob ${bytes.length}\0`, bytes),
      lfs: path === weights ? { oid: hash("sha256", bytes) } : undefined,
    }));
  const server = createServer(({ url }, response) => {
    hub.requests.push(url);
    const file = hub.files[/\/resolve\/[\da-f]{40}\/(.+)/.exec(url)?.[1]];
    if (file) hub.send(response, file);
    else if (url.includes("/missing/")) response.writeHead(404).end();
    else if (url.includes("/tree/")) response.end(JSON.stringify(listing()));
    else response.end(JSON.stringify({ sha: "a".repeat(40) }));
  });
  const url = `http://127.0.0.1:${await listenOnLoopback(server)}`;
  return Object.assign(hub, { url, close: () => server.close().closeAllConnections() });
}
