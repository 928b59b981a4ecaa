import { setFlagsFromString } from "node:v8";

/**
 * PGlite, Prisma's query compiler and the HTTP parser of `fetch` are WebAssembly. By default V8
 * optimises even what only their start runs, which takes more CPU than all the rest of a server's
 * start. This holds for the modules that are loaded afterwards.
 */
export function optimiseOnlyHotWasm(): void {
  setFlagsFromString("--wasm-tiering-budget=1000000000");
}
