import type { Core } from "@cuebox/core/base/core";
import { countUnembedded } from "@cuebox/core/domains/search/embedded-texts";
import { builder } from "./builder.ts";
import { Project } from "./refs.ts";
import { ServerInfo } from "./server-info.ts";

const Matching = builder.enumType("Matching", { values: ["WORDS", "MEANING"] as const });

const EmbeddingModelState = builder.enumType("EmbeddingModelState", {
  values: {
    OFF: { value: "off" },
    STARTING: { value: "starting", description: "It is being fetched or loaded." },
    FAILED: { value: "failed", description: "It is tried again, at growing intervals." },
    READY: { value: "ready" },
  } as const,
});

const EmbeddingModel = builder
  .objectRef<ReturnType<Core["embedder"]["status"]>>("EmbeddingModel")
  .implement({
    fields: (t) => ({
      state: t.expose("state", { type: EmbeddingModelState }),
      note: t.exposeString("note", { description: "Which model is in use, or why none is." }),
    }),
  });

builder.objectFields(ServerInfo, (t) => ({
  matching: t.field({
    type: Matching,
    description: "How texts are found. `MEANING` uses words too.",
    resolve: (_site, _, { core }) => (core.embedder.status().model ? "MEANING" : "WORDS"),
  }),
  embeddingModel: t.field({
    type: EmbeddingModel,
    resolve: (_site, _, { core }) => core.embedder.status(),
  }),
}));

builder.objectField(Project, "unembedded", (t) =>
  t.int({
    nullable: true,
    description:
      "How many current entries and open questions the model has yet to read. Null with no model.",
    complexity: 5000,
    resolve: ({ id }, _, { core }) => countUnembedded(core, id),
  }),
);
