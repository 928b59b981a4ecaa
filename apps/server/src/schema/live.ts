import { once } from "node:events";
import { type Change, includes, watchPaced } from "@cuebox/core/base/changes";
import { can } from "@cuebox/core/domains/access/policy";
import { credentialsChecked } from "@cuebox/core/domains/access/watch-credential";
import type {
  FieldNullability,
  FieldOptionsFromKind,
  InputFieldMap,
  TypeParam,
} from "@pothos/core";
import type { Context } from "../graphql/context.ts";
import { builder, type Types } from "./builder.ts";

// The first change is pushed at once; any that follow within the pause go out together.
const pause = { shortestMs: 50, longestMs: 500 };

/**
 * A generator that is waiting cannot be returned from, so ending a subscription aborts the
 * signal that it waits on.
 */
export function stoppable<Value>(
  generate: (signal: AbortSignal) => AsyncGenerator<Value>,
): AsyncIterableIterator<Value> {
  const stopping = new AbortController();
  const generator = generate(stopping.signal);
  return {
    next: () => generator.next(),
    return() {
      stopping.abort();
      return generator.return(undefined);
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

/** Makes a subscription resolve once, with a signal that aborts when the subscriber ends it. */
export function onceUntilStopped(): AsyncIterable<AbortSignal> {
  return stoppable(async function* (signal) {
    yield signal;
    if (!signal.aborted) await once(signal, "abort");
  });
}

/** Makes a subscription resolve at once, and again after each change that the caller can see. */
function onEveryChange(
  _root: unknown,
  args: { id?: unknown },
  context: Context,
): AsyncIterable<object> {
  const { core, actor } = context;
  const inReach = ({ projects, topics }: Change): boolean =>
    (typeof args.id === "string" && includes(topics, args.id)) ||
    includes(topics, actor.id) ||
    projects === "all" ||
    projects.some((id) => can(actor, "tracker.read", id));
  return stoppable(async function* (signal) {
    for await (const _ of watchPaced(core.changes, inReach, signal, pause)) {
      await credentialsChecked();
      yield {};
    }
  });
}

/** Defines a field on Query, and the same field, kept up to date, on Subscription. */
export function liveField<
  Type extends TypeParam<Types>,
  Args extends InputFieldMap,
  Nullable extends FieldNullability<Type> = false,
>(
  name: string,
  options: FieldOptionsFromKind<Types, unknown, Type, Nullable, Args, "Query", unknown, unknown>,
): void {
  builder.queryField(name, (t) => t.field(options));
  builder.subscriptionField(name, (t) => t.field({ ...options, subscribe: onEveryChange }));
}
