// Builds the installable command into the root's dist/: code, skill, migrations and web app.
import { chmod, cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type BuildOptions } from "esbuild";

const root = join(import.meta.dirname, "../../..");
const dist = join(root, "dist");

await rm(dist, { recursive: true, force: true });
const options: BuildOptions = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // Names are kept, so that a stack trace in a log can be read.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  // Its default build loads its parts in a way that no bundler can follow.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  // PGlite loads its WebAssembly from beside its own files. The rest are optional native add-ons.
  external: ["@electric-sql/pglite", "pg-native", "bufferutil", "utf-8-validate"],
  banner: {
    js: [
      "#!/usr/bin/env node",
      'import { createRequire as createRequireForBundle } from "node:module";',
      "const require = createRequireForBundle(import.meta.url);",
    ].join("\n"),
  },
  logLevel: "warning",
};
const entryPoints = { cuebox: join(root, "apps/cli/src/main.ts") };
await build({ ...options, entryPoints, outdir: dist });
await chmod(join(dist, "cuebox.js"), 0o755);
await cp(join(root, "packages/bridge/src/skill/SKILL.md"), join(dist, "SKILL.md"));
await cp(join(root, "prisma/migrations"), join(dist, "migrations"), { recursive: true });
await cp(join(root, "apps/web/dist"), join(dist, "web"), { recursive: true });

// The sandbox's library looks for these beside the bundle.
const sandboxLibrary = join(root, "packages/runner/node_modules/@anthropic-ai/sandbox-runtime");
for (const path of ["seccomp/x64", "seccomp/arm64", "java-proxy-agent/srt-proxy-agent.jar"])
  await cp(join(sandboxLibrary, "vendor", path), join(dist, "vendor", path), { recursive: true });
await cp(join(sandboxLibrary, "LICENSE"), join(dist, "vendor/LICENSE"));

// The model's process shares no code with the command, so that neither loads the other's.
const embedding = join(root, "packages/embedding");
const outdir = join(dist, "embedding");
const runtime = "ort-wasm-simd-threaded.wasm";
await build({ ...options, entryPoints: [join(embedding, "src/process/main.ts")], outdir });
await cp(join(embedding, "node_modules/onnxruntime-web/dist", runtime), join(outdir, runtime));

const assets = join(dist, "web/assets");
for (const name of await readdir(assets)) {
  const path = join(assets, name);
  await writeFile(`${path}.gz`, gzipSync(await readFile(path), { level: 9 }));
}
