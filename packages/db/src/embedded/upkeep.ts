// PGlite runs none of PostgreSQL's background processes, so their work is done from here.
import { setTimeout } from "node:timers/promises";
import type { PGlite } from "@electric-sql/pglite";

const transactionsBetweenRounds = 250;
// A few large writes make as much log as many small ones.
const longestPauseMs = 5000;
const longestRestMs = 150;
const mostLogBytes = 32 * 1024 * 1024;

// Temporary tables are the copies that a backup reads once.
const changedTables = `
  SELECT relid::regclass::text AS name FROM pg_stat_user_tables
  WHERE n_mod_since_analyze > 200 + n_live_tup / 10 AND schemaname NOT LIKE 'pg_temp%'`;

/** The statement blocks every request, so a rest after it lets them catch up. */
async function runAndRest(pglite: PGlite, sql: string): Promise<void> {
  const startedAt = performance.now();
  await pglite.exec(sql);
  await setTimeout(Math.min(performance.now() - startedAt, longestRestMs));
}

/** Or else answered questions would stay in the inbox's index, and queries be planned for empty tables. */
async function vacuumChangedTables(pglite: PGlite): Promise<void> {
  await pglite.query("SELECT pg_stat_force_next_flush()");
  const { rows } = await pglite.query<{ name: string }>(changedTables);
  for (const { name } of rows) {
    await runAndRest(pglite, `ANALYZE ${name}`);
    await runAndRest(pglite, `VACUUM ${name}`);
  }
}

/** Or else the log would grow until the disk is full, and all of it be replayed after a crash. */
async function checkpointLongLog(pglite: PGlite): Promise<void> {
  const { rows } = await pglite.query(
    `SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn > ${mostLogBytes}`,
  );
  if (rows.length > 0) await pglite.exec("CHECKPOINT");
}

export interface Upkeep {
  afterTransaction: () => void;
  finish: () => Promise<void>;
}

export function startUpkeep(pglite: PGlite, onError: (error: unknown) => void): Upkeep {
  let transactions = 0;
  let checkedAt = performance.now();
  let underWay = Promise.resolve();
  const queue = (work: typeof checkpointLongLog): void => {
    underWay = underWay.then(() => work(pglite)).catch(onError);
  };
  return {
    afterTransaction() {
      const isRound = ++transactions % transactionsBetweenRounds === 0;
      if (isRound) queue(vacuumChangedTables);
      if (!isRound && performance.now() - checkedAt < longestPauseMs) return;
      checkedAt = performance.now();
      queue(checkpointLongLog);
    },
    finish: () => underWay,
  };
}
