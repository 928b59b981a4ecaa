import { randomUUID } from "node:crypto";
import { type FileHandle, open, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Connection, Database } from "../database.ts";
import { pendingMigrations, readMigrations } from "../migrate.ts";
import { readTables } from "./catalog.ts";
import { backupsIn, dump, keepBackup } from "./dump.ts";
import { BadBackup, verifyBackup } from "./format.ts";
import { load, lockEverything, migrationsOf } from "./load.ts";
import { copyTables, throughCursor } from "./read-rows.ts";

export interface Places {
  dataDirectory: string;
  migrationsDirectory: string;
}

export interface Restored {
  /** When the backup was made. */
  createdAt: string;
  rows: number;
  /** How many migrations were run on it. */
  migrated: number;
  /** Where the server keeps what it held before. */
  previous: string;
}

const attempts = 5;
const deadlock = "40P01";

/**
 * A backup passes through a file, so that the database never waits for the network. The file has
 * no name, so that a crash leaves nothing behind.
 */
export async function withSpool<Result>(
  { dataDirectory }: Places,
  work: (file: FileHandle) => Promise<Result>,
): Promise<Result> {
  const path = join(await backupsIn(dataDirectory), randomUUID());
  const file = await open(path, "a+", 0o600);
  try {
    await rm(path);
    return await work(file);
  } finally {
    await file.close();
  }
}

async function writeRows(
  database: Database,
  places: Places,
  { file, now }: { file: FileHandle; now: Date },
): Promise<void> {
  const known = await readMigrations(places.migrationsDirectory);
  const inShort: Database["withConnection"] = (work) =>
    database.withConnection(work, { keepsTables: true });
  const copied = await inShort(async (connection) => {
    // A restore locks this table first. The snapshot is taken after the wait, or it would be empty.
    await connection.script(`
      SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; LOCK _prisma_migrations IN ACCESS SHARE MODE`);
    // It refuses a database that a newer server has migrated meanwhile.
    await pendingMigrations(connection, known);
    const tables = await readTables(connection, known);
    if (!database.isShared) return { tables, ...(await copyTables(connection, tables, inShort)) };
    await dump({ applied: known, tables, read: throughCursor(connection) }, file, now);
    return null;
  });
  if (copied) await dump({ ...copied, applied: known }, file, now).finally(copied.drop);
}

const underWay = new WeakMap<Database, Promise<unknown>>();

/** A restore drops the types that a backup's copies have, so one server does them in turn. */
function inTurn<Result>(database: Database, work: () => Promise<Result>): Promise<Result> {
  const result = Promise.resolve(underWay.get(database)).then(work);
  underWay.set(
    database,
    result.catch(() => {}),
  );
  return result;
}

/** Writes the database as it is at one moment. */
export const backUp: typeof writeRows = (database, ...rest) =>
  inTurn(database, () => writeRows(database, ...rest));

export interface Restore {
  file: FileHandle;
  now: Date;
  /** Runs first, once nobody else can write. It may refuse, and what it sends goes out at the commit. */
  prepare: (connection: Connection, backedUpAt: string) => Promise<void>;
  /** Runs last, in the same transaction. */
  finish: (connection: Connection) => Promise<void>;
}

/** Checks the whole file first, and then replaces everything in one transaction. */
export async function restore(
  database: Database,
  { dataDirectory, migrationsDirectory }: Places,
  { file, now, prepare, finish }: Restore,
): Promise<Restored> {
  const header = await verifyBackup(file);
  const known = await readMigrations(migrationsDirectory);
  const theirs = migrationsOf(header, known);

  async function replace(connection: Connection): Promise<Restored> {
    await lockEverything(connection, known);
    await pendingMigrations(connection, known);
    await prepare(connection, header.createdAt);
    const previous = await keepBackup(connection, known, { dataDirectory, before: "restore", now });
    const rows = await load(connection, { known, theirs }, file);
    await finish(connection);
    return { createdAt: header.createdAt, rows, migrated: known.length - theirs.length, previous };
  }

  for (let attempt = 1; ; attempt += 1) {
    try {
      return await inTurn(database, () => database.withConnection(replace));
    } catch (error) {
      if (!(error instanceof Error && "code" in error)) throw error;
      // These two classes are bad values and broken constraints.
      if (/^2[23]...$/.test(String(error.code)))
        throw new BadBackup(`This backup's rows do not fit its tables: ${error.message}.`);
      if (error.code !== deadlock || attempt === attempts) throw error;
    }
  }
}
