// The rules of who may import whom. Imports of types count too.

const core = "^packages/core/src";

/** A layer imports only those before it. */
const layers = ["base", "domains", "workflow", "use-cases", "jobs"];

/** A domain imports only those before it. A new one must be added here. */
const domains = [
  "access",
  "projects",
  "search",
  "tickets",
  "reports",
  "knowledge",
  "changesets",
  "images",
  "questions",
  "assumptions",
  "agents",
  "context",
  "landing",
  "runs",
  "deliveries",
  "planner",
  "evening",
  "chats",
  "notifications",
  "inbox",
  "digest",
  "imports",
];

/** Also forbids a folder that is not in the order, so that none goes unchecked. */
function inOrder(name, parent, folders) {
  return [
    ...folders.map((folder, index) => ({
      name,
      severity: "error",
      from: { path: `${parent}/${folder}/` },
      to: { path: `${parent}/`, pathNot: `${parent}/(${folders.slice(0, index + 1).join("|")})/` },
    })),
    {
      name: `${name}-and-listed`,
      severity: "error",
      from: { path: `${parent}/[^/]+/`, pathNot: `${parent}/(${folders.join("|")})/` },
      to: {},
    },
  ];
}

export default {
  forbidden: [
    ...inOrder("layers-run-one-way", core, layers),
    ...inOrder("domains-run-one-way", `${core}/domains`, domains),
    {
      name: "no-cycles-between-folders-of-core",
      severity: "error",
      scope: "folder",
      from: { path: `${core}/` },
      to: { circular: true },
    },
    {
      name: "only-the-workflow-locks-and-settles",
      severity: "error",
      from: { pathNot: `${core}/workflow/` },
      to: { path: `${core}/workflow/(lock-tickets|settle-ticket|reactions)\\.ts$` },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    {
      name: "db-and-client-stand-alone",
      severity: "error",
      from: { path: "^packages/(db|client|embedding|importers|shell)/src/" },
      to: { path: "^(apps|packages)/", pathNot: "^packages/$1/" },
    },
    {
      name: "core-knows-only-db-embedding-and-shell",
      severity: "error",
      from: { path: "^packages/core/src/" },
      to: { path: "^(apps|packages)/", pathNot: "^packages/(core|db|embedding|shell)/" },
    },
    {
      name: "only-core-opens-the-database",
      severity: "error",
      from: { path: "/src/", pathNot: "^packages/(core|db|testing)/" },
      to: { path: "^packages/db/" },
    },
    {
      name: "only-the-server-calls-core",
      severity: "error",
      from: { path: "/src/", pathNot: "^(apps/server|packages/core)/" },
      to: { path: "^packages/core/" },
    },
    {
      name: "clients-know-only-the-api",
      severity: "error",
      from: { path: "^(apps/web|packages/bridge|packages/runner)/src/" },
      to: { path: "^(apps|packages)/", pathNot: "^($1|packages/(client|shell|importers))/" },
    },
    {
      name: "only-core-and-the-runner-read-commands",
      severity: "error",
      from: { path: "/src/", pathNot: "^packages/(core|runner|shell)/" },
      to: { path: "^packages/shell/" },
    },
    {
      name: "features-stand-apart",
      severity: "error",
      from: { path: "^apps/web/src/features/([^/]+)/" },
      to: { path: "^apps/web/src/(features|routes)/", pathNot: "^apps/web/src/features/$1/" },
    },
    {
      name: "shared-web-code-knows-no-feature",
      severity: "error",
      from: { path: "^apps/web/src/(api|lib|ui)/" },
      to: { path: "^apps/web/src/(features|routes)/" },
    },
    { name: "everything-resolves", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules|/generated/" },
    exclude: { path: "/dist/|\\.test\\.ts$" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default", "types"],
    },
  },
};
