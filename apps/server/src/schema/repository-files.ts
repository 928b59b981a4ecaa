import type { FollowedFile } from "@cuebox/core/domains/imports/repository-files";
import {
  listRepositoryFiles,
  updateRepositoryFiles,
} from "@cuebox/core/use-cases/knowledge/follow-repository";
import { builder } from "./builder.ts";
import { mutation, required } from "./mutation.ts";

const RepositoryFile = builder.objectRef<FollowedFile>("RepositoryFile").implement({
  fields: (t) => ({ path: t.exposeString("path"), hash: t.exposeString("hash") }),
});

const RepositoryFileInput = builder.inputType("RepositoryFileInput", {
  fields: (t) => ({
    path: t.string(required),
    hash: t.string({ ...required, description: "Any text that changes when another field does." }),
    isDecision: t.boolean(required),
    title: t.string(required),
    body: t.string(required),
    current: t.boolean(required),
    supersededBy: t.string({ description: "The path of a file that is sent no later than this." }),
    exportedFrom: t.string({
      description: "Its `cuebox-id`. An entry of this project is not taken again.",
    }),
  }),
});

builder.queryField("repositoryFiles", (t) =>
  t.field({
    type: [RepositoryFile],
    description: "The files that the knowledge base follows.",
    args: { project: t.arg.string(required) },
    resolve: (_, args, { core, actor }) => listRepositoryFiles(core, actor, args),
  }),
);

mutation("repositoryFilesUpdate", {
  type: "Boolean",
  description:
    "Brings entries in step with their files. For a runner or a person, and never an agent.",
  input: (t) => ({
    project: t.string(required),
    repository: t.string({ ...required, description: "Its name, like `shop`." }),
    files: t.field({ type: [RepositoryFileInput] }),
    deleted: t.stringList(),
  }),
  run: updateRepositoryFiles,
});
