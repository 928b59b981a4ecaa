import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";
import { type Clock, createSystemClock } from "@cuebox/core/base/clock";
import type { NotifierSettings, PlannerSettings } from "@cuebox/core/base/settings";
import type { OidcSettings } from "@cuebox/core/domains/access/oidc-settings";
import { ownerIsSignedIn } from "@cuebox/core/domains/access/owner";
import { type CoreOptions, openCore, type RunningCore } from "@cuebox/core/open-core";
import { databaseAnswers } from "@cuebox/core/use-cases/operations/health";
import { serveSockets } from "./graphql/sockets.ts";
import { createGraphqlServer } from "./graphql/yoga.ts";
import { queueAgents } from "./http/agent-queue.ts";
import { keepRequests } from "./http/in-hand.ts";
import { listen } from "./http/listen.ts";
import { guardOrigin } from "./http/origin.ts";
import { clientAddress } from "./http/proxy.ts";
import type { Route } from "./http/route.ts";
import { createRouter, type Served } from "./http/router.ts";
import { guardUpgrades } from "./http/upgrade.ts";
import { createLog, type Log, type LogLevel, type LogOptions } from "./log.ts";
import { createMetrics } from "./metrics.ts";
import { answerRoute } from "./routes/answer-route.ts";
import { authRoutes } from "./routes/auth-routes.ts";
import { backupRoutes } from "./routes/backup-routes.ts";
import { graphqlRoute } from "./routes/graphql-route.ts";
import { imageRoute, imageUploadRoute } from "./routes/image-routes.ts";
import { importRoute } from "./routes/import-route.ts";
import { mcpRoute } from "./routes/mcp-route.ts";
import {
  healthRoute,
  metricsRoute,
  type Readiness,
  readinessRoute,
  stillStartingRoute,
} from "./routes/operations-routes.ts";
import { servePages } from "./routes/pages.ts";
import { plannerToolsRoute } from "./routes/planner-tools-route.ts";
import { signInRoute } from "./routes/sign-in-route.ts";
import { transcriptRoute } from "./routes/transcript-route.ts";
import type { Site } from "./site.ts";

export interface ServerOptions {
  host: string;
  port: number;
  dataDirectory: string;
  databaseUrl?: string | undefined;
  ownerTokens: string[];
  writesPerSecond: number;
  planner?: PlannerSettings | undefined;
  notifications?: Omit<NotifierSettings, "origin">;
  /** Without it, texts are matched by words alone. */
  embedding?: CoreOptions["embedding"];
  oidc?: OidcSettings | undefined;
  metricsToken?: string | undefined;
  /** How many reverse proxies stand in front, each of which appends to X-Forwarded-For. */
  proxies?: number;
  /** How long it goes on serving once told to stop, while a load balancer learns of that. */
  drainSeconds?: number;
  logLevel?: LogLevel;
  logTo?: LogOptions["to"];
  site: Site;
  migrationsDirectory: string;
  webDirectory: string;
  clock?: Clock;
  /** Hears of every fault that is the server's own. By default they are logged. */
  onError?: (error: unknown) => void;
}

export interface RunningServer {
  url: string;
  core: RunningCore;
  routes: Record<string, Route>;
  ownerIsSignedIn: () => Promise<boolean>;
  close: () => Promise<void>;
}

function openLog(options: ServerOptions): Log {
  const { ownerTokens, metricsToken, planner, oidc, databaseUrl = "" } = options;
  const passwords = [databaseUrl, options.notifications?.mail?.url ?? ""].map((url) =>
    URL.canParse(url) ? new URL(url).password : undefined,
  );
  const botTokens = Object.values(options.notifications?.messengers ?? {}).flatMap(
    (messenger) => messenger?.tokens ?? [],
  );
  return createLog({
    level: options.logLevel ?? "warn",
    secrets: [
      ...ownerTokens,
      metricsToken,
      planner?.apiKey,
      oidc?.clientSecret,
      ...passwords,
      ...botTokens,
    ],
    to: options.logTo,
  });
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { site, oidc, proxies = 0 } = options;
  const log = openLog(options);
  const metrics = createMetrics(site.version);
  const onError = (error: unknown): void => {
    metrics.countFault();
    (options.onError ?? log.fault)(error);
  };
  const onServed = (served: Served): void => {
    metrics.countRequest(served);
    const { request, route, status, seconds } = served;
    const client = clientAddress(request, proxies);
    const ms = Math.round(seconds * 1000);
    log.info("request", { method: request.method, route, status, ms, client });
  };

  // Longer than clients keep an idle connection, so that none is closed just as it is reused.
  const server = createServer({ keepAliveTimeout: 75_000 });
  const inHand = keepRequests(server);
  const guard = guardOrigin(options.host, site.publicOrigin);
  const serve = (routes: Record<string, Route>): void => {
    const router = createRouter({ routes, guard, inHand, onServed, onError });
    server.removeAllListeners("request").on("request", router);
  };
  let readiness = async (): Promise<Readiness> => "starting";
  const probes = { health: healthRoute, readiness: readinessRoute(() => readiness()) };
  serve({ ...probes, starting: stillStartingRoute });

  // The port comes first, so that one in use is found before anything is written.
  const url = await listen(server, options.host, options.port);
  const core = await openCore({
    ...options,
    url: options.databaseUrl,
    notifications: { ...options.notifications, origin: options.site.publicOrigin ?? url },
    clock: options.clock ?? createSystemClock(),
    onError,
    onWarning: log.warn,
  }).catch(async (error: unknown) => {
    await inHand.close();
    throw error;
  });

  const yoga = createGraphqlServer(core, site);
  const sockets = serveSockets(core, yoga);
  // The embedded database has one connection. With PostgreSQL, some of the pool is left for people.
  const queue = queueAgents(server, core.database.isShared ? 6 : 2);
  const pages = servePages(options.webDirectory);
  const routes = {
    graphql: graphqlRoute(core, yoga, queue),
    mcp: { ...mcpRoute(core, yoga, queue, site.version), waits: true },
    plannerTools: plannerToolsRoute(core),
    answer: answerRoute(core),
    images: imageUploadRoute(core),
    image: imageRoute(core),
    transcript: transcriptRoute(core),
    import: importRoute(core),
    ...backupRoutes(core, options),
    signInLink: signInRoute(core, site, pages),
    ...authRoutes(core, { publicOrigin: site.publicOrigin, oidc, proxies, log }),
    ...probes,
    metrics: metricsRoute(core, () => metrics.read(core, sockets.count()), options.metricsToken),
    pages: pages.route,
  };
  serve(routes);
  server.on("upgrade", guardUpgrades(guard, sockets.accept));
  readiness = async () => ((await databaseAnswers(core)) ? "ready" : "database unreachable");
  log.info("started", { url, version: site.version });

  return {
    url,
    core,
    routes,
    ownerIsSignedIn: () => ownerIsSignedIn(core),
    async close() {
      log.info("stopping");
      readiness = async () => "stopping";
      if (options.drainSeconds) await setTimeout(options.drainSeconds * 1000);
      // A socket that opened from now on would keep the server from closing.
      server.removeAllListeners("upgrade");
      await Promise.all([core.connections.stop(), inHand.close(), sockets.close()]);
      await core.close();
      log.info("stopped");
    },
  };
}
