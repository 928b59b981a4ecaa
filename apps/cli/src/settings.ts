import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** A setting that is blank counts as not set. */
export function setting(name: `CUEBOX_${string}`): string | undefined {
  return process.env[name]?.trim() || undefined;
}

export const defaultDataDirectory = join(homedir(), ".cuebox");

export function dataDirectoryOf(options: { dataDir?: string }): string {
  return resolve(options.dataDir ?? setting("CUEBOX_DATA_DIR") ?? defaultDataDirectory);
}

export function originSetting(name: `CUEBOX_${string}`): string | undefined {
  const value = setting(name);
  if (value === undefined) return undefined;
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new Error(`${name} must be an address with no path, like https://cuebox.example.com.`);
}

export function urlSetting(name: `CUEBOX_${string}`): string | undefined {
  const value = setting(name);
  if (value === undefined || (URL.canParse(value) && /^https?:\/\/[^@?#]+$/.test(value)))
    return value?.replace(/\/+$/, "");
  throw new Error(`${name} must be an address, like https://git.example.com/api/v3.`);
}

export function tokenSetting(name: `CUEBOX_${string}`): string | undefined {
  const token = setting(name);
  if (token === undefined || /^[ -~]+$/.test(token)) return token;
  throw new Error(
    `${name} may hold only printable ASCII characters, since it is sent in a header.`,
  );
}

export function countSetting(name: `CUEBOX_${string}`, fallback: number, least = 1): number {
  const value = setting(name);
  if (value === undefined) return fallback;
  if (/^\d{1,9}$/.test(value) && Number(value) >= least) return Number(value);
  throw new Error(`${name} must be a whole number of ${least} or more.`);
}
