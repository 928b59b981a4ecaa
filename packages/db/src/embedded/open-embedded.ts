import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { type Database, DatabaseUnavailable } from "../database.ts";
import { PrismaClient } from "../generated/client.ts";
import { migrate } from "../migrate.ts";
import { runTransaction } from "../transaction.ts";
import { embeddedAdapter } from "./adapter.ts";
import { backUpFirst } from "./back-up-first.ts";
import { createClusterIfMissing } from "./create-cluster.ts";
import { openDurablePGlite } from "./durable-pglite.ts";
import { lockDirectory } from "./lock-directory.ts";
import { PreparedStatements } from "./prepared.ts";
import { startUpkeep } from "./upkeep.ts";

async function claim(dataDirectory: string): ReturnType<typeof lockDirectory> {
  try {
    await mkdir(dataDirectory, { recursive: true, mode: 0o700 });
    return await lockDirectory(dataDirectory);
  } catch (cause) {
    if (cause instanceof DatabaseUnavailable || !(cause instanceof Error)) throw cause;
    throw new DatabaseUnavailable(
      `Cannot write to the data directory ${dataDirectory} (${cause.message}). Choose another with --data-dir.`,
      { cause },
    );
  }
}

async function openMigrated(cluster: string, migrations: string): Promise<PGlite> {
  await createClusterIfMissing(cluster);
  const pglite = await openDurablePGlite(cluster).catch((cause: unknown) => {
    throw new DatabaseUnavailable(
      `The embedded database in ${cluster} cannot be opened. Check that the disk has room and that the directory is whole.`,
      { cause },
    );
  });
  try {
    await migrate(
      { script: (sql) => pglite.exec(sql), query: (sql, values) => pglite.query(sql, values) },
      migrations,
      backUpFirst(dirname(cluster)),
    );
    return pglite;
  } catch (error) {
    await pglite.close();
    throw error;
  }
}

export async function openEmbedded(
  dataDirectory: string,
  migrations: string,
  onError: (error: unknown) => void,
): Promise<Database> {
  const unlock = await claim(dataDirectory);
  const pglite = await openMigrated(join(dataDirectory, "database"), migrations).catch(
    async (error: unknown) => {
      await unlock();
      throw error;
    },
  );
  const statements = new PreparedStatements(pglite);
  const client = new PrismaClient({
    adapter: embeddedAdapter(pglite, statements),
    errorFormat: "minimal",
  });
  const upkeep = startUpkeep(pglite, onError);

  return {
    client,
    isShared: false,
    transaction: (work) => runTransaction(client, work).finally(upkeep.afterTransaction),
    withConnection: (work, options) =>
      pglite
        .transaction((own) =>
          work({
            script: (sql) => own.exec(sql),
            query: (sql, values) => own.query(sql, values),
          }).then(async (result) => {
            if (!options?.keepsTables) await statements.forget(own);
            return result;
          }),
        )
        .finally(upkeep.afterTransaction),
    async listen(channel, { onMessage }) {
      await pglite.listen(channel, onMessage);
    },
    async close() {
      await upkeep.finish();
      await client.$disconnect();
      // Waits its turn behind any open transaction.
      await pglite.query("SELECT 1");
      await pglite.close();
      await unlock();
    },
  };
}
