// Reads a table's rows in batches, each row as one line of a backup.
import { randomBytes } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import type { Connection } from "../database.ts";
import { copySettings, quote, type Table } from "./catalog.ts";

export type ReadRows = (table: Table) => AsyncIterable<string[]>;

const mostRowsAtOnce = 1000;
const mostBytesAtOnce = 4 * 1024 * 1024;

/** The table's widest row decides, so that documents and transcripts never fill the memory. */
async function rowsAtOnce(connection: Connection, { name, columns }: Table): Promise<number> {
  const sizes = columns.map(({ name: column, type }) =>
    type === "text" || type === "bytea"
      ? `COALESCE(octet_length(${quote(column)}), 0)`
      : `COALESCE(pg_column_size(${quote(column)}), 0) * 4`,
  );
  const { rows } = await connection.query(
    `SELECT COALESCE(max(${sizes.join(" + ")}), 1) AS widest FROM ${quote(name)}`,
    [],
  );
  return Math.min(mostRowsAtOnce, Math.ceil(mostBytesAtOnce / Number(rows[0]?.widest)));
}

function lineOf({ columns }: Table): string {
  return `to_json(ARRAY[${columns.map(({ name }) => `${quote(name)}::text`).join(", ")}])::text AS line`;
}

/** Within the caller's transaction, which must see no other's changes. */
export function throughCursor(connection: Connection): ReadRows {
  return async function* (table) {
    const count = await rowsAtOnce(connection, table);
    await connection.script(`${copySettings};
      DECLARE backup NO SCROLL CURSOR FOR SELECT ${lineOf(table)} FROM ${quote(table.name)}`);
    for (;;) {
      const { rows } = await connection.query(`FETCH ${count} FROM backup`, []);
      if (rows.length > 0) yield rows.map(({ line }) => String(line));
      if (rows.length < count) break;
    }
    await connection.script("CLOSE backup");
  };
}

type Transact = <Result>(work: (connection: Connection) => Promise<Result>) => Promise<Result>;

export interface Copies {
  read: ReadRows;
  drop: () => Promise<unknown>;
}

/**
 * For a database with one connection, which a long transaction would keep from everyone else. The
 * tables are copied at once, which is quick, and the copies are read in short transactions.
 */
export async function copyTables(
  connection: Connection,
  tables: Table[],
  transact: Transact,
): Promise<Copies> {
  const prefix = randomBytes(4).toString("hex");
  const copyOf = (table: Table): Table => ({ ...table, name: `${prefix} ${table.name}` });
  for (const table of tables)
    await connection.script(
      `CREATE TEMPORARY TABLE ${quote(copyOf(table).name)} AS TABLE ${quote(table.name)}`,
    );

  return {
    async *read(table) {
      const copy = copyOf(table);
      const count = await transact((own) => rowsAtOnce(own, copy));
      for (let after = "(0,0)"; ;) {
        await setImmediate();
        // With no scan from the start, rows come in the order in which they lie.
        const select = `SELECT ctid::text AS place, ${lineOf(copy)} FROM ${quote(copy.name)} WHERE ctid > '${after}' LIMIT ${count}`;
        const { rows } = await transact(async (own) => {
          await own.script(`${copySettings}; SET LOCAL enable_seqscan = off`);
          return own.query(select, []);
        });
        if (rows.length > 0) yield rows.map(({ line }) => String(line));
        if (rows.length < count) return;
        after = String(rows.at(-1)?.place);
      }
    },
    drop: () =>
      transact((own) =>
        own.script(`DROP TABLE ${tables.map((table) => quote(copyOf(table).name)).join(", ")}`),
      ),
  };
}
