import { isAbsolute, join, resolve } from "node:path";
import { defaultModel, type ModelSource } from "@cuebox/embedding/settings";
import type { ServerOptions } from "@cuebox/server/start-server";
import { setting } from "./settings.ts";

function toModel(named: string): ModelSource {
  if (isAbsolute(named) || /^\.\.?[\\/]/.test(named)) return { folder: resolve(named) };
  const [, repository, revision] = /^(\w[\w.-]*\/\w[\w.-]*)(?:@(\w[\w.-]*))?$/.exec(named) ?? [];
  if (repository) return { repository, revision };
  throw new Error(
    "CUEBOX_EMBEDDING_MODEL must be off, a model like owner/name or owner/name@revision, or a folder like ./model.",
  );
}

export function embeddingSettings(): ServerOptions["embedding"] {
  const named = setting("CUEBOX_EMBEDDING_MODEL");
  if (named?.toLowerCase() === "off") return undefined;
  const directory = setting("CUEBOX_MODEL_DIR");
  return {
    model: named ? toModel(named) : defaultModel,
    directory: directory && resolve(directory),
    script: join(import.meta.dirname, "embedding/main.js"),
  };
}
