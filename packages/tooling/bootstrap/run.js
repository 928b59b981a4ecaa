// Behind every npm script. It has no dependencies, because it runs before any are installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const root = join(import.meta.dirname, "../../..");
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const [script, ...rest] = process.argv.slice(2);

function toolEnvironment() {
  // Inherited from `npm install --global`, these would send the workspace's install elsewhere.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(?:global|prefix|location|omit|install_links)$/i.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    CUEBOX_BOOTSTRAPPING: "1",
    // Generating the client needs no schema engine, and this keeps Prisma from downloading one.
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    CHECKPOINT_DISABLE: "1",
    TURBO_TELEMETRY_DISABLED: "1",
  };
}

/** The tools write to standard error, which leaves standard output to `npm pack` and to Cuebox. */
function pnpm(args, output = process.stderr) {
  const { status, error } = spawnSync("npx", ["--yes", packageManager, ...args], {
    cwd: root,
    env: toolEnvironment(),
    stdio: ["inherit", output, "inherit"],
    shell: process.platform === "win32",
  });
  if (error) console.error(`Cannot run npx: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

function install() {
  const stamp = join(root, "node_modules/.cuebox-installed");
  const lockfile = readFileSync(join(root, "pnpm-lock.yaml"));
  const hash = createHash("sha256").update(lockfile).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  pnpm(["install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"]);
  writeFileSync(stamp, hash);
}

function build() {
  install();
  pnpm(["exec", "turbo", "run", "build", "--output-logs=errors-only"]);
}

/** In this process, so that a signal sent to it reaches the server. */
async function cuebox(command) {
  build();
  const entry = join(root, "dist/cuebox.js");
  process.argv = [process.execPath, entry, command, ...rest];
  // npm has moved to the root, and a relative path is meant from where the user stands.
  process.chdir(process.env.INIT_CWD ?? root);
  await import(pathToFileURL(entry).href);
}

const turboTest = (...args) =>
  pnpm(["exec", "turbo", "run", "test", "--log-prefix=none", ...args], "inherit");

/** The unit tests of a package keep one core busy, and these two packages' tests keep two. */
function test() {
  install();
  if (rest.length > 0) return turboTest("--concurrency=1", ...rest);
  const large = ["@cuebox/server", "@cuebox/e2e"];
  turboTest("--concurrency=2", "--log-order=grouped", ...large.map((name) => `--filter=!${name}`));
  return turboTest("--concurrency=1", ...large.map((name) => `--filter=${name}`));
}

function inPackage(name, command) {
  afterBuild([`--filter=@cuebox/${name}`, "run", command, ...rest]);
}

const migrations = (...args) => ["--filter=@cuebox/tooling", "run", "migrations", ...args];
const printSchema = (...args) => ["--filter=@cuebox/server", "run", "schema", ...args];

const checks = {
  format: ["exec", "oxfmt", "--check"],
  lint: ["exec", "oxlint"],
  types: ["exec", "turbo", "run", "typecheck", "--concurrency=2", "--output-logs=errors-only"],
  imports: [
    "exec",
    "depcruise",
    "--config=packages/tooling/imports.js",
    "apps/*/src",
    "packages/*/src",
  ],
  "dead-code": ["exec", "knip", "--config=packages/tooling/knip.json"],
  schema: printSchema("--check"),
  migrations: migrations("check"),
};

function afterBuild(...commands) {
  build();
  for (const command of commands) pnpm(command, "inherit");
}

/** The checks that are named, or else all of them. */
function check() {
  const unknown = rest.find((name) => !(name in checks));
  if (unknown) {
    console.error(`There is no check ${unknown}. Name any of: ${Object.keys(checks).join(", ")}.`);
    process.exit(1);
  }
  afterBuild(...(rest.length > 0 ? rest : Object.keys(checks)).map((name) => checks[name]));
}

const scripts = {
  start: () => cuebox("serve"),
  demo: () => cuebox("demo"),
  build,
  // pnpm runs this at the end of the install that it starts.
  prepare: () =>
    process.env.CUEBOX_BOOTSTRAPPING ||
    process.env.npm_config_user_agent?.startsWith("pnpm") ||
    build(),
  test,
  "test:postgres": () => inPackage("server", "test:postgres"),
  "test:model": () => inPackage("server", "test:model"),
  "test:pages": () => inPackage("e2e", "test:pages"),
  "test:runner": () => inPackage("e2e", "test:runner"),
  "test:cluster": () => inPackage("e2e", "test:cluster"),
  "test:package": () => inPackage("e2e", "test:package"),
  "test:sandbox": () => inPackage("e2e", "test:sandbox"),
  "test:meaning": () => inPackage("e2e", "test:meaning"),
  "test:git": () => inPackage("runner", "test:git"),
  "test:faults": () => inPackage("e2e", "test:faults"),
  "test:agents": () => inPackage("e2e", "test:agents"),
  "test:journeys": () => inPackage("e2e", "test:journeys"),
  "test:released": () => inPackage("e2e", "test:released"),
  snapshots: () => inPackage("e2e", "snapshots"),
  soak: () => inPackage("e2e", "soak"),
  bench: () => inPackage("e2e", "bench"),
  check,
  fix: () => afterBuild(printSchema(), ["exec", "oxfmt"]),
  migration: () => afterBuild(migrations("new", ...rest)),
  pnpm: () => pnpm(rest, "inherit"),
};

await scripts[script]();
