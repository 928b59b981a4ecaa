import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort } from "@cuebox/testing/ports";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { afterAll, beforeAll, expect, test } from "vitest";
import { builtCommand, ownerToken, run, serve, start } from "../support/command.ts";

let server;
beforeAll(async () => (server = await serve()));
afterAll(() => server.stop());

const signsIn = async (link) => (await fetch(link, { redirect: "manual" })).status === 303;
const lastLine = (text) => text.trim().split(/\r?\n/).at(-1);
const failure = (words) => ({ code: 1, stdout: "", stderr: expect.stringMatching(words) });

test("--help lists the commands, and --version prints the version", async () => {
  expect((await run(["--help"])).stdout).toMatch(/serve[^]*login[^]*mcp[^]*demo/);
  expect((await run(["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test("it listens on loopback, and prints a link that signs the owner in", async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const [link] = await server.prints(/http\S+\/sign-in\/\S+/);
  expect(await signsIn(link)).toBe(true);
  expect(statSync(join(server.storage.dataDirectory, "server.json")).mode & 0o777).toBe(0o600);
});

test("a port in use is named, and nothing is written", async () => {
  const directory = scratchDirectory();
  const result = await run(["serve", "--port", String(server.port), "--data-dir", directory]);

  expect(result).toEqual(failure(`Port ${server.port} on 127.0.0.1 is in use`));
  expect(readdirSync(directory)).toEqual([]);
});

test("a data directory in use is named, and its server goes on", async () => {
  const result = await run(["serve", "--port", "0", "--data-dir", server.storage.dataDirectory]);

  expect(result).toEqual(failure("is in use by another Cuebox server"));
  expect(await server.api("{ viewer { name } }")).toEqual({ name: "Owner" });
  expect(existsSync(join(server.storage.dataDirectory, "server.json"))).toBe(true);
});

test("an unreachable database is named, and its password is not", async () => {
  const place = `127.0.0.1:${await freePort()}/cuebox`;
  const env = { CUEBOX_DATABASE_URL: `postgresql://user:hunter2@${place}` };
  const result = await run(["serve", "--port", "0"], { env });

  expect(result).toEqual(failure(`Cannot use the PostgreSQL database at ${place}`));
  expect(result.stderr).not.toContain("hunter2");
});

test("a data directory that is a file is named", async () => {
  const file = join(scratchDirectory(), "file");
  writeFileSync(file, "");
  expect(await run(["serve", "--port", "0", "--data-dir", file])).toEqual(
    failure(`data directory ${file}`),
  );
});

test.for([
  [["--port", "http"], {}, "whole number from 0 to 65535"],
  [["--port", "0"], { CUEBOX_OWNER_TOKEN: "short" }, "CUEBOX_OWNER_TOKEN has 5 characters"],
  [["--port", "0"], { CUEBOX_PUBLIC_URL: "cuebox.example.com" }, "CUEBOX_PUBLIC_URL must be"],
  [["--port", "0"], { CUEBOX_DATABASE_URL: "mysql://db" }, "not a PostgreSQL URL"],
  [["--port", "0"], { CUEBOX_EMBEDDING_MODEL: "minilm" }, "CUEBOX_EMBEDDING_MODEL must be off,"],
])("serve %j with %j says what is wrong", async ([args, env, words]) => {
  expect(await run(["serve"].concat(args), { env })).toEqual(failure(words));
});

test("login prints a link for a token, and refuses a wrong one", async () => {
  const login = (token) => run(["login"], { env: { CUEBOX_URL: server.url, CUEBOX_TOKEN: token } });

  expect(await signsIn(lastLine((await login(ownerToken)).stdout))).toBe(true);
  expect(await login("wrong")).toEqual(failure("does not know that token"));
});

test("login uses the data directory's credential only after a yes at a terminal", async () => {
  const args = ["login", "--data-dir", server.storage.dataDirectory];
  expect(await run(args)).toEqual(failure("confirmation at a terminal"));

  async function atTerminal(reply) {
    const words = [...builtCommand, ...args];
    const script =
      process.platform === "darwin"
        ? ["-q", "/dev/null", ...words]
        : ["-qec", `'${words.join("' '")}'`, "/dev/null"];
    const terminal = start(script, { command: ["script"] });
    await terminal.prints(/\[y\/N\]/);
    terminal.child.stdin.write(`${reply}\n`);
    return lastLine((await terminal.ended).stdout);
  }
  expect(await atTerminal("")).toContain("Nothing was done");
  expect(await signsIn(await atTerminal("y"))).toBe(true);
});

test("login says so when no server is running", async () => {
  expect(await run(["login"])).toEqual(failure("No Cuebox server is running"));
});
