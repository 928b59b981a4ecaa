import { type Address, graphqlUrl } from "./address.ts";
import { type GraphqlResponse, Unreachable } from "./client.ts";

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

export async function post(
  address: Address,
  operation: object,
  signal?: AbortSignal,
  url = graphqlUrl(address),
): Promise<GraphqlResponse> {
  const timeout = AbortSignal.timeout(timeoutMs);
  let reason: string;
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { Authorization: `Bearer ${address.token}`, "Content-Type": "application/json" },
      body: JSON.stringify(operation),
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    const body: unknown = await response.json().catch(() => null);
    if (isGraphqlResponse(body)) return body;
    reason = `it answered HTTP ${response.status}, and not with GraphQL`;
  } catch (error) {
    signal?.throwIfAborted();
    reason = reasonOf(error);
  }
  throw new Unreachable(`Cannot reach Cuebox at ${address.url}: ${reason}.`);
}
