// The five ways in. Each resolves with `{ data }`, or with a refusal's `{ code, message }`.
import { once } from "node:events";
import { request } from "node:http";
import { getNamedType, isLeafType } from "graphql";
import { createClient } from "graphql-ws";
import { WebSocket } from "ws";
import { schema } from "../../src/schema/schema.ts";

export const roots = {
  query: schema.getQueryType().getFields(),
  mutation: schema.getMutationType().getFields(),
  subscription: schema.getSubscriptionType().getFields(),
};

const codes = { 400: "INVALID", 401: "UNAUTHENTICATED", 403: "FORBIDDEN", 404: "NOT_FOUND" };

/** Enough to tell one result from another: the ids, or else every plain field. */
function selectionOf(type) {
  const named = getNamedType(type);
  if (isLeafType(named)) return "";
  const fields = named.getFields();
  if (fields.id) return "{ id }";
  if (fields.nodes) return `{ nodes ${selectionOf(fields.nodes.type)} }`;
  const plain = Object.values(fields).filter((field) => isLeafType(getNamedType(field.type)));
  return `{ __typename ${plain.map(({ name }) => name).join(" ")} }`;
}

function documentOf(kind, name, given) {
  const { args, type } = roots[kind][name];
  const wrapped = args[0]?.name === "input" ? `input: { ${given} }` : given;
  return `${kind} { ${name}${wrapped && `(${wrapped})`} ${selectionOf(type)} }`;
}

function outcomeOf({ data, errors }) {
  if (errors) return { code: errors[0].extensions.code, message: errors[0].message };
  return { data: Object.values(data)[0] };
}

export function openDoors(url) {
  const sockets = new Map();
  const json = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };

  async function route(headers, name, given) {
    const [, path, body] = /^(\S+)(?: (.*))?$/s.exec(given);
    const [method] = name.split(" ");
    // There are thousands of these, and fetch costs as much as the server's own work.
    const sent = request(url + path, { method, headers: { ...json, ...headers } }).end(body);
    const [response] = await once(sent, "response");
    const text = Buffer.concat(await response.toArray()).toString();
    const status = response.statusCode;
    return status < 400 ? { data: text } : { code: codes[status] ?? status, message: text };
  }

  const overHttp = (kind) => async (headers, name, given) => {
    const body = JSON.stringify({ query: documentOf(kind, name, given) });
    const { data, message } = await route(headers, "POST", `/graphql ${body}`);
    return outcomeOf(JSON.parse(data ?? message));
  };

  function socketFor(headers) {
    const key = JSON.stringify(headers);
    class Socket extends WebSocket {
      constructor(address, protocol) {
        super(address, protocol, { headers });
      }
    }
    const options = { webSocketImpl: Socket, retryAttempts: 0, lazyCloseTimeout: 60_000 };
    if (!sockets.has(key))
      sockets.set(key, createClient({ ...options, url: `${url.replace("http", "ws")}/graphql` }));
    return sockets.get(key);
  }

  return {
    query: overHttp("query"),
    mutation: overHttp("mutation"),
    route,
    async subscription(headers, name, given) {
      const query = documentOf("subscription", name, given);
      try {
        for await (const result of socketFor(headers).iterate({ query })) return outcomeOf(result);
      } catch (cause) {
        if (Array.isArray(cause)) return outcomeOf({ errors: cause });
        return { code: cause.code === 4403 ? "UNAUTHENTICATED" : cause.code };
      }
    },
    async tool(headers, name, given) {
      const params = { name, arguments: JSON.parse(`{ ${given} }`) };
      const call = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
      const outcome = await route(headers, "POST", `/mcp ${call}`);
      if (outcome.code) return outcome;
      const { result } = JSON.parse(/\{.*\}/.exec(outcome.data)[0]);
      return result.isError
        ? { code: "TOOL_ERROR", message: result.content[0].text }
        : { data: result.structuredContent ?? result.content };
    },
    close: () => Promise.allSettled([...sockets.values()].map((socket) => socket.dispose())),
  };
}
