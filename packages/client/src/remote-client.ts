import type { TadaDocumentNode } from "gql.tada";
import type { Address } from "./address.ts";
import { type Client, dataOf, isServerFault, printed, Unreachable } from "./client.ts";
import { post } from "./post.ts";
import { subscribe } from "./subscribe.ts";

export interface RemoteClient extends Client {
  subscribe: <Data, Variables extends Record<string, unknown>>(
    document: TadaDocumentNode<Data, Variables>,
    variables: NoInfer<Variables>,
    signal?: AbortSignal,
  ) => AsyncGenerator<Data>;
}

/** `locate` is asked before each operation, since a server may come back on another port. */
export function createRemoteClient(locate: () => Address): RemoteClient {
  const client: RemoteClient = {
    async request(document, variables, signal) {
      return dataOf(
        document,
        await post(locate(), { query: printed(document), variables }, signal),
      );
    },
    async *subscribe(document, variables, signal) {
      const operation = { query: printed(document), variables };
      let hasWorked = false;
      try {
        for await (const response of subscribe(locate(), operation, signal)) {
          yield dataOf(document, response);
          hasWorked = true;
        }
      } catch (error) {
        // The fault is then not of this operation, and subscribing again is the remedy.
        throw hasWorked && isServerFault(error) ? new Unreachable(error.message, true) : error;
      }
    },
    async first(document, variables, signal) {
      for await (const data of client.subscribe(document, variables, signal)) return data;
      throw new Unreachable("Cuebox ended the subscription without a result.", true);
    },
  };
  return client;
}
