/** A repository on the model hub. With no revision, its main branch as it is when first fetched. */
export interface HubModel {
  repository: string;
  revision?: string | undefined;
}

export type ModelSource = HubModel | { folder: string };

export interface EmbeddingSettings {
  model: ModelSource;
  /** Where fetched models are kept. */
  directory: string;
  /** The built `process/main.ts`. */
  script: string;
}

export const defaultModel = {
  repository: "Xenova/all-MiniLM-L6-v2",
  revision: "751bff37182d3f1213fa05d7196b954e230abad9",
};

export function nameOf(model: ModelSource): string {
  return "folder" in model ? model.folder : model.repository;
}
