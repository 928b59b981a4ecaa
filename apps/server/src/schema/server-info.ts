import { pushKey } from "@cuebox/core/domains/notifications/push-key";
import type { Site } from "../site.ts";
import { builder } from "./builder.ts";

export const ServerInfo = builder.objectRef<Site>("ServerInfo").implement({
  fields: (t) => ({
    version: t.exposeString("version"),
    demo: t.exposeBoolean("demo", {
      description: "True on the demo's throwaway server, whose agents are scripted.",
    }),
    command: t.exposeStringList("command", {
      description:
        "The program and arguments that run this install's `cuebox`, on the PATH or not.",
    }),
    plannerModel: t.string({
      nullable: true,
      description: "Null when the server has no model of its own. See `Project.planner`.",
      resolve: (_site, _, { core }) =>
        core.planner && `${core.planner.provider}/${core.planner.model}`,
    }),
    sendsMail: t.boolean({ resolve: (_site, _, { core }) => core.notifier.mail !== undefined }),
    pushKey: t.string({
      description: "The `applicationServerKey` for a browser's push subscription.",
      resolve: async (_site, _, { core }) => (await pushKey(core)).publicKey,
    }),
    now: t.field({ type: "DateTime", resolve: (_site, _, { core }) => core.clock.now() }),
  }),
});

builder.queryField("server", (t) =>
  t.field({ type: ServerInfo, resolve: (_root, _, { site }) => site }),
);
