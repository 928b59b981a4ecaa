// A query's cost is estimated before it runs, but a list with no page size can be any length.
// So its result is also counted while it grows.
import { formatCount } from "@cuebox/core/base/limits";
import { Refusal } from "@cuebox/core/base/refusal";
import {
  defaultFieldResolver,
  type GraphQLField,
  type GraphQLSchema,
  isIntrospectionType,
  isObjectType,
  Kind,
  type GraphQLResolveInfo,
} from "graphql";
import type { Context } from "../graphql/context.ts";

const mostValues = 150_000;
const mostMegabytes = 20;
// Such an item counts for more, so that its list is refused before its lookups pile up.
const valuesForNested = 8;
// Quotes, a colon and a comma, or a short number.
const bytesAroundValue = 8;

interface Spent {
  values: number;
  bytes: number;
  /** Made once, since thousands of fields may be under way. */
  refusal?: Refusal;
}

const spending = new WeakMap<Context, Spent>();

function bytesOf(value: unknown): number {
  if (typeof value === "string") return Buffer.byteLength(value);
  return Array.isArray(value) ? value.reduce((sum: number, item) => sum + bytesOf(item), 0) : 0;
}

/** Undefined while there is room. It never throws: the executor would drop a list's earlier promises unhandled. */
function refuseIfSpent(spent: Spent): Promise<never> | undefined {
  if (spent.values <= mostValues && spent.bytes <= mostMegabytes * 1e6) return undefined;
  const limit =
    spent.values > mostValues ? `${formatCount(mostValues)} values` : `${mostMegabytes} MB`;
  spent.refusal ??= new Refusal(
    "LIMIT",
    `The result would have more than ${limit}. Ask for smaller pages or fewer nested lists.`,
  );
  return Promise.reject(spent.refusal);
}

function isNested({ fieldNodes }: GraphQLResolveInfo): boolean {
  return fieldNodes.some(({ selectionSet }) =>
    selectionSet?.selections.some((inner) => inner.kind !== Kind.FIELD || inner.selectionSet),
  );
}

function spend(spent: Spent, info: GraphQLResolveInfo, value: unknown): unknown {
  spent.values += Array.isArray(value)
    ? value.length * (isNested(info) ? valuesForNested : 1) + 1
    : 1;
  spent.bytes += String(info.path.key).length + bytesOf(value) + bytesAroundValue;
  return refuseIfSpent(spent) ?? value;
}

function count(field: GraphQLField<unknown, Context>, isPushed: boolean): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = (source, args, context, info): unknown => {
    // A subscription keeps its context, and each push is a result of its own.
    let spent = isPushed ? undefined : spending.get(context);
    if (!spent) spending.set(context, (spent = { values: 0, bytes: 0 }));
    const result = refuseIfSpent(spent) ?? resolve(source, args, context, info);
    return result instanceof Promise
      ? result.then((value) => spend(spent, info, value))
      : spend(spent, info, result);
  };
}

export function limitResults(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields()))
      count(field, type === schema.getSubscriptionType());
  }
  return schema;
}
