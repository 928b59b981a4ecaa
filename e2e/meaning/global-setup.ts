import { ensureTemplate } from "@cuebox/testing/storage";
import { openEmbedder } from "../support/model.ts";

/** Fetches the model from the real hub, unless this checkout has it. */
export default async function globalSetup() {
  const stopping = new AbortController();
  await Promise.all([ensureTemplate(), openEmbedder(stopping.signal)]).finally(() =>
    stopping.abort(),
  );
}
