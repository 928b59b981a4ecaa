import type { ServerOptions } from "@cuebox/server/start-server";
import { embeddingSettings } from "./embedding-settings.ts";
import { notificationSettings } from "./notification-settings.ts";
import { plannerSettings } from "./planner-settings.ts";
import { countSetting, originSetting, setting, tokenSetting } from "./settings.ts";

export type ServerSettings = Omit<
  ServerOptions,
  "host" | "port" | "dataDirectory" | "site" | "migrationsDirectory" | "webDirectory"
> & { publicOrigin: string | undefined };

const shortestToken = 32;
const longestDrainSeconds = 600;
const logLevels = ["info", "warn", "error"] as const;

function longTokenSetting(name: `CUEBOX_${string}`): string | undefined {
  const token = tokenSetting(name);
  if (token === undefined || token.length >= shortestToken) return token;
  throw new Error(`${name} has ${token.length} characters, and needs ${shortestToken} or more.`);
}

function logLevelSetting(): ServerOptions["logLevel"] {
  const named = setting("CUEBOX_LOG_LEVEL")?.toLowerCase() ?? "warn";
  const level = logLevels.find((known) => known === named);
  if (!level) throw new Error("CUEBOX_LOG_LEVEL must be info, warn or error.");
  return level;
}

function drainSetting(): number {
  const seconds = countSetting("CUEBOX_DRAIN_SECONDS", 0, 0);
  if (seconds <= longestDrainSeconds) return seconds;
  throw new Error(`CUEBOX_DRAIN_SECONDS must be ${longestDrainSeconds} or less.`);
}

function isSafeIssuer(issuer: string): boolean {
  if (!URL.canParse(issuer)) return false;
  const { protocol, hostname, username, password, search, hash, pathname } = new URL(issuer);
  const isLocal = protocol === "http:" && ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  const isPlain = !(username || password || search || hash || pathname.includes("/.well-known/"));
  return isPlain && (protocol === "https:" || isLocal);
}

function oidcSettings(): ServerOptions["oidc"] {
  const issuer = setting("CUEBOX_OIDC_ISSUER");
  const clientId = setting("CUEBOX_OIDC_CLIENT_ID");
  const clientSecret = setting("CUEBOX_OIDC_CLIENT_SECRET");
  if (!issuer && !clientId && !clientSecret) return undefined;
  if (!issuer || !clientId || !clientSecret) {
    const missing = issuer ? (clientId ? "CLIENT_SECRET" : "CLIENT_ID") : "ISSUER";
    throw new Error(`OpenID Connect also needs CUEBOX_OIDC_${missing}.`);
  }
  if (!isSafeIssuer(issuer)) {
    throw new Error(
      "CUEBOX_OIDC_ISSUER must be the provider's https:// address, without /.well-known/, like https://id.example.com/realms/team.",
    );
  }
  const listed = setting("CUEBOX_OIDC_DOMAINS")?.toLowerCase();
  const domains = listed?.split(/[\s,]+/).filter(Boolean) ?? [];
  const areDomains =
    domains.length > 0 && domains.every((each) => /^[\w-]+(?:\.[\w-]+)+$/.test(each));
  if (listed !== undefined && !areDomains)
    throw new Error("CUEBOX_OIDC_DOMAINS must be a list like example.com,example.org.");
  const name = setting("CUEBOX_OIDC_NAME") ?? "single sign-on";
  return { issuer: issuer.replace(/\/$/, ""), clientId, clientSecret, name, domains };
}

/** All that the environment tells a server. It throws what is wrong, and repeats no value. */
export function serverSettings(): ServerSettings {
  const ownerToken = longTokenSetting("CUEBOX_OWNER_TOKEN");
  return {
    publicOrigin: originSetting("CUEBOX_PUBLIC_URL"),
    databaseUrl: setting("CUEBOX_DATABASE_URL"),
    ownerTokens: ownerToken ? [ownerToken] : [],
    metricsToken: longTokenSetting("CUEBOX_METRICS_TOKEN"),
    writesPerSecond: countSetting("CUEBOX_WRITES_PER_SECOND", 200),
    proxies: countSetting("CUEBOX_PROXY_COUNT", 0, 0),
    drainSeconds: drainSetting(),
    logLevel: logLevelSetting(),
    planner: plannerSettings(),
    embedding: embeddingSettings(),
    notifications: notificationSettings(),
    oidc: oidcSettings(),
  };
}
