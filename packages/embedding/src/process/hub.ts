// The model hub is told only which files are wanted.
import { EnvHttpProxyAgent, fetch } from "undici";
import { z } from "zod";
import type { HubModel } from "../settings.ts";
import {
  isIntact,
  neededFiles,
  type Pin,
  type PinnedFile,
  tokenizerPath,
  weightsPaths,
} from "./pin.ts";

// These variables mean the same to the hub's own clients.
const hub = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
const isOffline = /^(?:1|on|true|yes)$/i.test(process.env.HF_HUB_OFFLINE ?? "");
const patienceMs = 1000 * (Number(process.env.HF_HUB_DOWNLOAD_TIMEOUT) || 60);

// Node's own fetch takes no proxy.
const dispatcher = new EnvHttpProxyAgent({ headersTimeout: patienceMs, bodyTimeout: patienceMs });
const largestListing = 10_000_000;

function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const reason = (error.cause ? reasonOf(error.cause) : "") || error.message;
  // Everyone on the server can read this, and an address may hold a password.
  return reason.replaceAll(/(?<=:\/\/)[^\s/]*@/g, "");
}

async function get(what: string, path: string, mostBytes: number): Promise<Buffer> {
  try {
    if (isOffline) throw new Error("HF_HUB_OFFLINE is set");
    const response = await fetch(`${hub}/${path}`, { dispatcher });
    if (!response.ok) throw new Error(`the hub answered HTTP ${response.status}`);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > mostBytes) throw new Error("the hub sent more than was expected");
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    // oxlint-disable-next-line preserve-caught-error -- Only the message leaves this process.
    throw new Error(`Fetching ${what} failed: ${reasonOf(error)}`);
  }
}

async function describe<Shape>(path: string, shape: z.ZodType<Shape>): Promise<Shape> {
  const listing = await get("its list of files", `api/models/${path}`, largestListing);
  try {
    return shape.parse(JSON.parse(listing.toString()));
  } catch {
    throw new Error("What came for its list of files is not from a model hub");
  }
}

const commit = z.object({ sha: z.string().regex(/^[\da-f]{40}$/) });
const tree = z.array(
  z.object({
    path: z.string(),
    size: z.number(),
    oid: z.string(),
    lfs: z.object({ oid: z.string() }).optional(),
  }),
);

/** The model as the hub has it now. */
export async function lookUpPin({ repository, revision = "main" }: HubModel): Promise<Pin> {
  const { sha } = await describe(`${repository}/revision/${revision}`, commit);
  const listed = await describe(`${repository}/tree/${sha}?recursive=true`, tree);
  const files = listed.map(({ path, size, oid, lfs }) => ({ path, size, hash: lfs?.oid ?? oid }));
  const [weights] = weightsPaths.flatMap((wanted) => files.filter(({ path }) => path === wanted));
  const tokenizer = files.find(({ path }) => path === tokenizerPath);
  if (!weights || !tokenizer) throw new Error(`It needs ${neededFiles}`);
  return { revision: sha, weights, tokenizer };
}

export async function download(
  repository: string,
  revision: string,
  file: PinnedFile,
): Promise<Buffer> {
  const bytes = await get(file.path, `${repository}/resolve/${revision}/${file.path}`, file.size);
  if (isIntact(bytes, file)) return bytes;
  throw new Error(`What the hub sent for ${file.path} does not have the pinned hash`);
}
