import { type FileHandle, mkdir, open, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Connection } from "../database.ts";
import type { Migration } from "../migrate.ts";
import { readTables, type Table } from "./catalog.ts";
import { type Part, writeBackup } from "./format.ts";
import { type ReadRows, throughCursor } from "./read-rows.ts";

async function* partsOf(tables: Table[], read: ReadRows): AsyncGenerator<Part> {
  for (const table of tables) {
    yield { table: table.name, columns: table.columns.map(({ name }) => name) };
    for await (const rows of read(table)) yield { rows };
  }
}

interface Contents {
  applied: Migration[];
  tables: Table[];
  read: ReadRows;
}

export function dump(
  { applied, tables, read }: Contents,
  file: FileHandle,
  now: Date,
): Promise<void> {
  const migrations = applied.map(({ name, checksum }) => ({ name, checksum }));
  return writeBackup(file, { createdAt: now.toISOString(), migrations }, partsOf(tables, read));
}

export async function backupsIn(dataDirectory: string): Promise<string> {
  const directory = join(dataDirectory, "backups");
  await mkdir(directory, { recursive: true, mode: 0o700 });
  return directory;
}

/** Saves a backup in the data directory ahead of a change that cannot be undone. Returns its path. */
export async function keepBackup(
  connection: Connection,
  applied: Migration[],
  { dataDirectory, before, now }: { dataDirectory: string; before: string; now: Date },
): Promise<string> {
  const directory = await backupsIn(dataDirectory);
  const time = now.toISOString().replaceAll(/[-:.]/g, "");
  const path = join(directory, `before-${before}-${time}.jsonl.gz`);
  const unfinished = `${path}.unfinished`;
  const file = await open(unfinished, "w", 0o600);
  try {
    const tables = await readTables(connection, applied);
    await dump({ applied, tables, read: throughCursor(connection) }, file, now);
    await file.sync();
    await rename(unfinished, path);
    return path;
  } finally {
    await file.close();
    await rm(unfinished, { force: true });
  }
}
