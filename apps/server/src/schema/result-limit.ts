// A query's cost is estimated before it runs, but a list with no page size can be any length.
// So its result is also counted while it grows.
import { formatCount } from "@cuebox/core/base/limits";
import { Refusal } from "@cuebox/core/base/refusal";
import {
  defaultFieldResolver,
  type GraphQLField,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isIntrospectionType,
  isListType,
  isObjectType,
  getNullableType,
  Kind,
  type SelectionSetNode,
} from "graphql";
import type { Context } from "../graphql/context.ts";

const mostValues = 500_000;
// Lists in lists are what multiplies, while one long list, like a ticket's questions, is ordinary.
const nestedFactor = 5;
const mostMegabytes = 20;
// An object or a list is looked up, which takes longer than reading a value.
const valuesForObject = 4;
// Quotes, a colon and a comma, or a short number.
const bytesAroundValue = 8;
const shortBytes = 100;

interface Spent {
  values: number;
  bytes: number;
  /** Made once, since thousands of fields may be under way. */
  refusal?: Refusal;
}

const spending = new WeakMap<Context, Spent>();
const weights = new WeakMap<SelectionSetNode, number>();

/** What one object costs, with each list in it taken as one item. */
function weigh(set: SelectionSetNode | undefined, info: GraphQLResolveInfo): number {
  if (!set) return 0;
  let weight = weights.get(set);
  if (weight !== undefined) return weight;
  weight = 0;
  for (const node of set.selections) {
    if (node.kind === Kind.FIELD) weight += node.selectionSet ? valuesForObject : 1;
    const inner = node.kind === Kind.FRAGMENT_SPREAD ? info.fragments[node.name.value] : node;
    weight += weigh(inner?.selectionSet, info);
  }
  weights.set(set, weight);
  return weight;
}

function isInList({ prev }: GraphQLResolveInfo["path"]): boolean {
  return prev !== undefined && (typeof prev.key === "number" || isInList(prev));
}

function bytesOf(value: unknown): number {
  if (typeof value === "string") return Buffer.byteLength(value);
  return Array.isArray(value) ? value.reduce((sum: number, item) => sum + bytesOf(item), 0) : 0;
}

/** A list pays for its items before any is read. So only lists and long texts are refused, and errors stay few. */
function spend(spent: Spent, info: GraphQLResolveInfo, value: unknown): unknown {
  const bytes = String(info.path.key).length + bytesOf(value) + bytesAroundValue;
  spent.bytes += bytes;
  if (Array.isArray(value)) {
    const each = info.fieldNodes.reduce((sum, node) => sum + weigh(node.selectionSet, info), 1);
    spent.values += value.length * each * (isInList(info.path) ? nestedFactor : 1);
  } else if (bytes <= shortBytes) {
    return value;
  }
  if (spent.values <= mostValues && spent.bytes <= mostMegabytes * 1e6) return value;
  const limit =
    spent.values > mostValues ? `${formatCount(mostValues)} values` : `${mostMegabytes} MB`;
  spent.refusal ??= new Refusal(
    "LIMIT",
    `The result would have more than ${limit}. Ask for smaller pages or fewer nested lists.`,
  );
  // At a throw, the executor would drop a list's earlier promises unhandled.
  return Promise.reject(spent.refusal);
}

function count(field: GraphQLField<unknown, Context>, isPushed: boolean): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = (source, args, context, info): unknown => {
    // A subscription keeps its context, and each push is a result of its own.
    let spent = isPushed ? undefined : spending.get(context);
    if (!spent) spending.set(context, (spent = { values: 0, bytes: 0 }));
    if (spent.refusal && isListType(getNullableType(field.type)))
      return Promise.reject(spent.refusal);
    const result = resolve(source, args, context, info);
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
