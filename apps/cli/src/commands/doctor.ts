import type { Address } from "@cuebox/client/address";
import { checkDatabaseUrl, checkProvider } from "@cuebox/server/checks";
import { checkDataDirectory, checkNode } from "../doctor/check-machine.ts";
import { checkMatching } from "../doctor/check-matching.ts";
import { messengerChecks } from "../doctor/check-messengers.ts";
import { checkSandbox } from "../doctor/check-sandbox.ts";
import { checkReachable, checkSignedIn } from "../doctor/check-server.ts";
import { type Finding, fail, ok, warn } from "../doctor/finding.ts";
import { findAsOwner, findWithToken } from "../find-server.ts";
import { messengerSettings } from "../notification-settings.ts";
import { readServerFile } from "../server-file.ts";
import { type ServerSettings, serverSettings } from "../server-settings.ts";
import { dataDirectoryOf, originSetting } from "../settings.ts";
import { print } from "../terminal.ts";

/** Prints one line, and resolves with whether what depends on it is worth checking. */
async function check(subject: string, look: () => Finding | Promise<Finding>): Promise<boolean> {
  const { verdict, text } = await Promise.resolve()
    .then(look)
    .catch((error: unknown) => fail(error instanceof Error ? error.message : String(error)));
  print(`${verdict.padEnd(6)}${subject.padEnd(16)}${text}`);
  if (verdict === "fail") process.exitCode = 1;
  return verdict === "ok";
}

async function checkSurroundings(settings: ServerSettings): Promise<void> {
  const { databaseUrl, oidc, publicOrigin } = settings;
  if (databaseUrl)
    await check("Database", async () => ok(`PostgreSQL at ${await checkDatabaseUrl(databaseUrl)}`));
  if (oidc) {
    const callback = `${publicOrigin ?? ""}/api/auth/callback/oidc`;
    await check("OpenID Connect", async () => {
      await checkProvider(oidc);
      return ok(`${oidc.issuer} answers; its redirect URI must be ${callback}`);
    });
  }
  if (!publicOrigin) return;
  await check("Public URL", async () => {
    const finding = await checkReachable(publicOrigin);
    return finding.verdict === "ok" && publicOrigin.startsWith("http:")
      ? warn(`${publicOrigin} works, but passwords and tokens reach it unencrypted.`)
      : finding;
  });
}

/** It changes nothing. */
export async function doctor(options: { dataDir?: string }): Promise<void> {
  const dataDirectory = dataDirectoryOf(options);
  await check("Node.js", checkNode);
  await check("Data directory", () => checkDataDirectory(dataDirectory));
  const areValid = await check("Settings", () => (serverSettings(), ok("all are valid")));

  const isUp = await check("Server", () => {
    const url = originSetting("CUEBOX_URL") ?? readServerFile(dataDirectory)?.url;
    return url
      ? checkReachable(url)
      : warn("None is running on this data directory. Start one with `cuebox serve`.");
  });
  const address = (): Address => findWithToken(dataDirectory) ?? findAsOwner(dataDirectory);
  const isSignedIn = isUp && (await check("API", () => checkSignedIn(address())));
  if (isSignedIn) await check("Matching", () => checkMatching(address()));
  await check("Sandbox", () => checkSandbox(dataDirectory, isSignedIn ? address() : undefined));
  const messengers = await messengerChecks(
    areValid ? messengerSettings() : {},
    isSignedIn ? address() : undefined,
  );
  for (const { name, look } of messengers) await check(name, look);
  if (areValid) await checkSurroundings(serverSettings());
}
