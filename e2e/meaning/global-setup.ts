import { readModel } from "@cuebox/embedding/process/read-model";
import { defaultModel } from "@cuebox/embedding/settings";
import { ensureTemplate } from "@cuebox/testing/storage";
import { modelDirectory } from "../support/model.ts";

/** Fetches the model from the real hub, unless this checkout has it. */
export default async function globalSetup() {
  const settings = { model: defaultModel, directory: modelDirectory };
  await Promise.all([ensureTemplate(), readModel(settings, console.log)]);
}
