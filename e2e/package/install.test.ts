// Installs what is in the working tree, outside it, and does the main job with the result.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { connectAgent } from "@cuebox/testing/agent";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { root } from "@cuebox/testing/storage";
import { chromium, expect as expectPage } from "@playwright/test";
import { expect, test } from "vitest";
import { findOrInstallChromium } from "../support/chromium.ts";
import { overStdio, serve } from "../support/command.ts";
import { createProject } from "../support/project.ts";

// What the scripts that run this test have set would make it unlike a user's install.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(?:CUEBOX_|npm_config_user_agent|npm_execpath)/.test(name),
  ),
);
const execute = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

function packed() {
  const directory = scratchDirectory();
  const name = execute(root, "npm", "pack", "--pack-destination", directory)
    .trim()
    .split("\n")
    .at(-1);
  return [join(directory, name)];
}

function committed() {
  const repository = scratchDirectory();
  const files = execute(
    root,
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  ).split("\0");
  for (const file of files)
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file));
  const git = (...args) =>
    execute(repository, "git", "-c", "user.name=Test", "-c", "user.email=test@localhost", ...args);
  git("init");
  git("add", "--all");
  git("commit", "--no-gpg-sign", "--message", "The working tree");
  return ["--install-links", `git+${pathToFileURL(repository).href}`];
}

test.for([
  ["npm pack", packed],
  ["a git URL", committed],
])(
  "installed from %s, cuebox carries a question and its answer",
  { timeout: 600_000 },
  async ([, source]) => {
    const prefix = scratchDirectory();
    execute(prefix, "npm", "install", "--global", "--prefix", prefix, ...source());
    const kilobytes = Number.parseInt(execute(prefix, "du", "-sk", "lib"));
    expect(kilobytes * 1024).toBeLessThan(80_000_000);
    const command = [join(prefix, "bin/cuebox")];

    const server = await serve({ command, storage: { dataDirectory: scratchDirectory() } });
    const { token } = await createProject(server.api);
    const agent = await connectAgent(
      overStdio({ CUEBOX_URL: server.url, CUEBOX_TOKEN: token }, { command }),
    );
    const asked = await agent.ask("Does it work?", { suggested_answers: ["It does"] });

    const browser = await chromium.launch({ executablePath: findOrInstallChromium() });
    const page = await browser.newPage();
    await page.goto((await server.prints(/http\S+\/sign-in\/\S+/))[0]);
    await expectPage(page.getByRole("heading", { level: 1 })).toHaveText("Does it work?", {
      timeout: 30_000,
    });
    await page.locator("[data-answers][aria-busy=false]").waitFor();
    await page.keyboard.press("1");

    expect(await agent.answerTo(asked)).toBe("It does");
    await Promise.all([browser.close(), agent.mcp.close()]);
    expect(await server.stop()).toMatchObject({ code: 0, stderr: "" });
  },
);
