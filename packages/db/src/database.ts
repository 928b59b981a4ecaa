import type { Prisma, PrismaClient } from "./generated/client.ts";

/** Runs statements, inside a transaction or outside one. */
export type Queries = Prisma.TransactionClient;

export interface Listener {
  onMessage: (payload: string) => void;
  /** Listening had stopped and has started again, so messages may have been missed. */
  onGap: () => void;
}

/** One connection. `script` takes several statements; `query` takes one, with parameters. */
export interface Connection {
  script: (sql: string) => Promise<unknown>;
  query: (sql: string, parameters: string[]) => Promise<{ rows: Record<string, unknown>[] }>;
}

export interface Database {
  /** False for the embedded database, which no other server can be using. */
  isShared: boolean;

  client: PrismaClient;
  /** Runs `work` atomically, and again if it loses a deadlock, so it must have no outside effect. */
  transaction: <Result>(work: (queries: Queries) => Promise<Result>) => Promise<Result>;
  /** A transaction in plain SQL, with no time limit, for backups. Unless it `keepsTables`, statements are prepared anew. */
  withConnection: <Result>(
    work: (connection: Connection) => Promise<Result>,
    options?: { keepsTables: boolean },
  ) => Promise<Result>;
  listen: (channel: string, listener: Listener) => Promise<void>;
  close: () => Promise<void>;
}

/** The database cannot be opened, for a reason that the operator can mend. */
export class DatabaseUnavailable extends Error {}
