import type { TadaDocumentNode } from "gql.tada";
import { type DocumentNode, print } from "graphql";

type Send = <Data, Variables extends Record<string, unknown>>(
  document: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  signal?: AbortSignal,
) => Promise<Data>;

export interface Client {
  /** Runs a query or a mutation. */
  request: Send;
  /** Subscribes, and ends the subscription at its first result. */
  first: Send;
}

/** The server answered, and said no. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly code: string,
    /** The part of the input at fault. The message starts with it. */
    readonly field?: string,
    /** Set if the same call may succeed after that long. */
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }
}

/** The server, or its database, failed on a call that it did not refuse. */
export function isServerFault(error: unknown): error is ApiError {
  return error instanceof ApiError && error.code.startsWith("INTERNAL");
}

/** The server did not answer, or cannot for now. */
export class Unreachable extends Error {
  constructor(
    message: string,
    /** There was a connection, and it broke. */
    readonly wasConnected = false,
  ) {
    super(message);
  }
}

export interface GraphqlResponse {
  data?: unknown;
  errors?: readonly { message: string; extensions?: Record<string, unknown> }[];
}

export function errorOf({ errors }: GraphqlResponse): ApiError | undefined {
  const [error] = errors ?? [];
  if (!error) return undefined;
  const { code, field, retryAfterMs } = error.extensions ?? {};
  return new ApiError(
    error.message,
    String(code),
    typeof field === "string" ? field : undefined,
    typeof retryAfterMs === "number" ? retryAfterMs : undefined,
  );
}

export function dataOf<Data, Variables>(
  _document: TadaDocumentNode<Data, Variables>,
  response: GraphqlResponse,
): Data {
  const error = errorOf(response);
  if (error) throw error;
  // The server validated the document against the schema that its type was inferred from.
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  return response.data as Data;
}

const texts = new WeakMap<DocumentNode, string>();

export function printed(document: DocumentNode): string {
  const text = texts.get(document) ?? print(document);
  texts.set(document, text);
  return text;
}
