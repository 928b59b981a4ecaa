import { type Address, graphqlUrl } from "./address.ts";
import { errorOf, type GraphqlResponse, isServerFault, Unreachable } from "./client.ts";

// Under the 60 s after which MCP clients give up, so that the agent hears why.
const timeoutMs = 20_000;

export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return "the connection closed";
  if (error.name === "TimeoutError") return "it did not answer in time";
  if (error.cause) return reasonOf(error.cause);
  return "code" in error && error.code === "ECONNREFUSED"
    ? "nothing is listening there"
    : error.message;
}

function isGraphqlResponse(body: unknown): body is GraphqlResponse {
  return typeof body === "object" && body !== null && ("data" in body || "errors" in body);
}

/** After a fault of the server's. One that is not ready has an outage, which any call can wait out. */
export async function requireReady({ url }: Address): Promise<void> {
  const status = await fetch(new URL("/readyz", url), {
    method: "HEAD",
    signal: AbortSignal.timeout(timeoutMs),
  }).then(
    (reply) => reply.status,
    () => undefined,
  );
  if (status === undefined || status === 503)
    throw new Unreachable(`Cuebox at ${url} is stopping, or cannot reach its database.`);
}

export async function post(
  address: Address,
  operation: object,
  signal?: AbortSignal,
  url = graphqlUrl(address),
): Promise<GraphqlResponse> {
  const timeout = AbortSignal.timeout(timeoutMs);
  let reason: string;
  let body: unknown;
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { Authorization: `Bearer ${address.token}`, "Content-Type": "application/json" },
      body: JSON.stringify(operation),
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    body = await response.json().catch(() => null);
    reason = `it answered HTTP ${response.status}, and not with GraphQL`;
  } catch (error) {
    signal?.throwIfAborted();
    reason = reasonOf(error);
  }
  if (!isGraphqlResponse(body))
    throw new Unreachable(`Cannot reach Cuebox at ${address.url}: ${reason}.`);
  if (isServerFault(errorOf(body))) await requireReady(address);
  return body;
}
