import {
  parse,
  type PGlite,
  protocol,
  type QueryOptions,
  type Results,
  type Transaction,
  types,
} from "@electric-sql/pglite";
import { onePlanMark } from "../sql.ts";

type Replies = Awaited<ReturnType<PGlite["execProtocolStream"]>>;

interface Statement {
  name: string;
  parameterTypes: number[];
  /** The description of its rows, if it returns any. */
  columns: Replies;
  hasOnePlan: boolean;
}

const { serialize } = protocol;
const mostKept = 400;
// A plan that was made for a small table must not outlive its growth for long.
const plansLastMs = 2000;

const isResult = ({ name }: Replies[number]): boolean => name === "commandComplete";

/** The adapter's own makes a string of every byte, which takes many seconds for a large transcript. */
const parseBytes = (hex: string): Uint8Array => Buffer.from(hex.slice(2), "hex");

/** If the statement after it fails, it is undone with the transaction. */
const planning = (mode: string): Uint8Array =>
  Buffer.concat([
    serialize.parse({ text: `SET plan_cache_mode = ${mode}` }),
    serialize.bind(),
    serialize.execute({}),
  ]);
const [planOnce, planAsUsual] = [planning("force_generic_plan"), planning("auto")];

/**
 * PGlite parses and plans every statement anew, which takes longer than running most of ours.
 * This keeps them prepared.
 */
export class PreparedStatements {
  readonly #kept = new Map<string, Statement>();
  #count = 0;
  /** The adapter gives the same parsers each time, and they are dear to copy. */
  #parsers: QueryOptions["parsers"];
  #plannedAt = performance.now();

  constructor(private readonly pglite: PGlite) {}

  /** After a change to the tables, whose types the statements are tied to. */
  async forget(transaction: Transaction): Promise<void> {
    this.#kept.clear();
    await transaction.exec("DEALLOCATE ALL");
  }

  /** The caller holds PGlite's lock on transactions. */
  query(text: string, values: unknown[], options?: QueryOptions): Promise<Results> {
    const { pglite } = this;
    // oxlint-disable-next-line no-underscore-dangle
    return pglite._runExclusiveQuery(async () => {
      if (performance.now() - this.#plannedAt > plansLastMs) {
        this.#plannedAt = performance.now();
        await this.#send(serialize.query("DISCARD PLANS"));
      }
      const { name, parameterTypes, columns, hasOnePlan } =
        this.#kept.get(text) ?? (await this.#prepare(text));
      const sent = values.map((value, index) => {
        if (value === null || value === undefined) return null;
        if (value instanceof Uint8Array) return value;
        return (pglite.serializers[parameterTypes[index] ?? 0] ?? String)(value);
      });
      const run = [serialize.bind({ statement: name, values: sent }), serialize.execute({})];
      const replies = await this.#send(...(hasOnePlan ? [planOnce, ...run, planAsUsual] : run));
      // The first result is that of the setting.
      const own = hasOnePlan ? replies.slice(replies.findIndex(isResult) + 1) : replies;
      this.#parsers ??= { ...options?.parsers, [types.BYTEA]: parseBytes };
      const [results] = parse.parseResults([...columns, ...own], pglite.parsers, {
        ...options,
        parsers: this.#parsers,
      });
      if (!results) throw new Error("The database gave no result.");
      return results;
    });
  }

  #send(...messages: Uint8Array[]): Promise<Replies> {
    return this.pglite.execProtocolStream(Buffer.concat([...messages, serialize.sync()]), {
      syncToFs: false,
    });
  }

  /** The oldest makes room. One that is still in use is soon prepared again. */
  async #prepare(text: string): Promise<Statement> {
    const name = `cuebox_${++this.#count}`;
    const replies = await this.#send(
      serialize.parse({ name, text }),
      serialize.describe({ type: "S", name }),
    );
    const statement = {
      name,
      parameterTypes: parse.parseDescribeStatementResults(replies),
      columns: replies.filter((reply) => reply.name === "rowDescription"),
      hasOnePlan: text.includes(onePlanMark),
    };
    this.#kept.set(text, statement);
    const [oldest] = this.#kept;
    if (oldest && this.#kept.size > mostKept) {
      this.#kept.delete(oldest[0]);
      await this.#send(serialize.close({ type: "S", name: oldest[1].name }));
    }
    return statement;
  }
}
