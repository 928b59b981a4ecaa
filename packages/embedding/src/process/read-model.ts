import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { defaultModel, type EmbeddingSettings, type HubModel } from "../settings.ts";
import {
  defaultPin,
  isIntact,
  neededFiles,
  type Pin,
  type PinnedFile,
  tokenizerPath,
  weightsPaths,
} from "./pin.ts";

export interface ModelFiles {
  id: string;
  weights: Buffer;
  tokenizer: Buffer;
}

type Progress = (note: string) => void;

/** Change it when the same model would give a text another vector, so that all are made anew. */
const recipe = "1";

/** Whole or not at all, since another server may share the directory. */
async function save(path: string, content: Buffer | string): Promise<void> {
  const unfinished = `${path}.${randomUUID()}.unfinished`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(unfinished, content);
    await rename(unfinished, path);
  } finally {
    await rm(unfinished, { force: true });
  }
}

/** Any model but the default is pinned to what the hub had at first. */
async function pinOf(model: HubModel, directory: string): Promise<Pin> {
  const { repository, revision = defaultModel.revision } = model;
  if (repository === defaultModel.repository && revision === defaultModel.revision)
    return defaultPin;
  const path = join(directory, model.repository, `${model.revision ?? "main"}.json`);
  try {
    const pin: Pin = JSON.parse(await readFile(path, "utf8"));
    if (pin.revision && pin.weights.hash && pin.tokenizer.hash) return pin;
  } catch {
    // It is missing or damaged, and is made anew.
  }
  const pin = await (await import("./hub.ts")).lookUpPin(model);
  await save(path, JSON.stringify(pin, null, 2));
  return pin;
}

async function readPinned(
  model: HubModel,
  directory: string,
  tell: Progress,
): Promise<[Buffer, Buffer]> {
  const { revision, weights, tokenizer } = await pinOf(model, directory);

  async function read(file: PinnedFile): Promise<Buffer> {
    const path = join(directory, model.repository, revision, file.path);
    const stored = await readFile(path).catch(() => null);
    if (stored && isIntact(stored, file)) return stored;
    const damage = `Its ${file.path} is damaged or changed.`;
    tell(stored ? `is being fetched again. ${damage}` : "is being fetched.");
    // Before the download, which would be in vain each time if nothing can be written here.
    await mkdir(dirname(path), { recursive: true });
    const { download } = await import("./hub.ts");
    const bytes = await download(model.repository, revision, file).catch((error: Error) => {
      throw stored ? new Error(`${damage} ${error.message}`) : error;
    });
    await save(path, bytes);
    return bytes;
  }

  return [await read(weights), await read(tokenizer)];
}

function readFolder(folder: string): Promise<[Buffer, Buffer]> {
  const weights = weightsPaths.map((path) => join(folder, path)).find((path) => existsSync(path));
  const tokenizer = join(folder, tokenizerPath);
  if (!weights || !existsSync(tokenizer)) throw new Error(`The folder needs ${neededFiles}`);
  return Promise.all([readFile(weights), readFile(tokenizer)]);
}

/** Checks each file against its pin at every start, and fetches what is missing or wrong. */
export async function readModel(
  { model, directory }: EmbeddingSettings,
  tell: Progress,
): Promise<ModelFiles> {
  const [weights, tokenizer] = await ("folder" in model
    ? readFolder(model.folder)
    : readPinned(model, directory, tell));
  const hash = createHash("sha256").update(recipe).update(weights).update(tokenizer);
  return { id: hash.digest("hex").slice(0, 16), weights, tokenizer };
}
