import { randomBytes } from "node:crypto";
import { request as overHttp } from "node:http";
import { request as overHttps } from "node:https";
import type { Address } from "@cuebox/client/address";
import { graphql } from "@cuebox/client/graphql";
import { reasonOf } from "@cuebox/client/post";
import { createRemoteClient } from "@cuebox/client/remote-client";
import { z } from "zod";
import { version } from "../install.ts";
import { type Finding, fail, ok, warn } from "./finding.ts";

const patienceMs = 10_000;
const mostSkewSeconds = 5;
const readiness = z.union([
  z.object({ status: z.string() }).transform(({ status }) => `is not ready: ${status}.`),
  z
    .object({ error: z.object({ message: z.string() }) })
    .transform(({ error }) => `says: ${error.message}`),
]);

const serverQuery = graphql(`
  query Doctor {
    server {
      version
      plannerModel
      now
    }
    projects {
      key
      planner {
        name
        state
      }
    }
  }
`);

/** The status with which a browser's WebSocket would be met. */
function openSocket(origin: string): Promise<number | undefined> {
  const headers = {
    Connection: "Upgrade",
    Upgrade: "websocket",
    Origin: origin,
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": randomBytes(16).toString("base64"),
    "Sec-WebSocket-Protocol": "graphql-transport-ws",
  };
  const send = origin.startsWith("https:") ? overHttps : overHttp;
  return new Promise((resolve, reject) => {
    send(`${origin}/graphql`, { headers, agent: false, signal: AbortSignal.timeout(patienceMs) })
      .on("upgrade", (response, socket) => (socket.destroy(), resolve(response.statusCode)))
      .on("response", (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end();
  });
}

/** It sends no token, so it may be pointed at the public address too. */
export async function checkReachable(origin: string): Promise<Finding> {
  try {
    const signal = AbortSignal.timeout(patienceMs);
    const response = await fetch(`${origin}/readyz`, { signal, redirect: "manual" });
    const problem = readiness.safeParse(await response.json().catch(() => null)).data;
    if (!problem)
      return fail(`${origin} answered HTTP ${response.status}, and not as Cuebox does.`);
    if (!response.ok) return fail(`${origin} ${problem}`);
    const status = await openSocket(origin);
    if (status === 101) return ok(`${origin} is ready, and takes WebSockets`);
    const cure = status === 403 ? "Set CUEBOX_PUBLIC_URL to it" : "Have the proxy pass Upgrade on";
    return fail(
      `${origin} met a WebSocket with HTTP ${status}, so the inbox cannot load. ${cure}.`,
    );
  } catch (error) {
    return fail(`Cannot reach ${origin}: ${reasonOf(error)}.`);
  }
}

export async function checkSignedIn(address: Address): Promise<Finding> {
  const askedAt = Date.now();
  const { server, projects } = await createRemoteClient(() => address).request(serverQuery, {});
  const serverTime = Date.parse(server.now);
  const skew = Math.round(Math.max(askedAt - serverTime, serverTime - Date.now()) / 1000);
  if (skew > mostSkewSeconds)
    return warn(`The server's clock is ${skew} s from this machine's. Run NTP on both.`);
  if (server.version !== version)
    return warn(`The server runs ${server.version}, and this command is ${version}.`);
  const lent = projects.flatMap(({ key, planner }) =>
    planner && planner.state !== "OFFLINE" ? `${planner.name} for ${key}` : [],
  );
  const planner = server.plannerModel ?? (lent.join(", ") || "off");
  return ok(`the token works; version ${version}; planner ${planner}`);
}
