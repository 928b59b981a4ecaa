import type { z } from "zod";
import type { Core } from "../../base/core.ts";
import { type Input, parse } from "../../base/parse.ts";
import { type Write, writeAs } from "../../base/write.ts";
import { type Actor, type Person, requireOwner, requirePerson } from "./actor.ts";

interface Definition<Context, Caller, Schema extends z.ZodType, Rest extends unknown[], Result> {
  /** Refuses the wrong kind of caller. What they may touch is checked by `run`. */
  by: (actor: Actor) => Caller;
  input: Schema;
  run: (
    context: Context,
    caller: Caller,
    input: z.output<Schema>,
    ...rest: Rest
  ) => Promise<Result>;
}

export type UseCase<Schema extends z.ZodType, Rest extends unknown[], Result> = (
  core: Core,
  actor: Actor,
  input: Input<Schema>,
  ...rest: Rest
) => Promise<Result>;

/** Something that can be asked of Cuebox. It checks the caller, parses the input, and runs. */
export function useCase<Caller, Schema extends z.ZodType, Rest extends unknown[], Result>({
  by,
  input,
  run,
}: Definition<Core, Caller, Schema, Rest, Result>): UseCase<Schema, Rest, Result> {
  return async (core, actor, given, ...rest) => run(core, by(actor), parse(input, given), ...rest);
}

type Transaction<Schema extends z.ZodType, Rest extends unknown[], Result> = UseCase<
  Schema,
  Rest,
  Result
> & {
  /** Runs it in a transaction that has more to store. */
  within: (write: Write, actor: Actor, input: Input<Schema>, ...rest: Rest) => Promise<Result>;
};

/** A use case that is one transaction. */
export function transaction<
  Caller extends Actor,
  Schema extends z.ZodType,
  Rest extends unknown[],
  Result,
>({
  run,
  ...checks
}: Definition<Write, Caller, Schema, Rest, Result>): Transaction<Schema, Rest, Result> {
  const alone = useCase({
    ...checks,
    run: (core, caller, input, ...rest: Rest) =>
      writeAs(core, caller, (write) => run(write, caller, input, ...rest)),
  });
  return Object.assign(alone, {
    within: (write: Write, actor: Actor, given: Input<Schema>, ...rest: Rest) =>
      run(write, checks.by(actor), parse(checks.input, given), ...rest),
  });
}

export const anyone = (actor: Actor): Actor => actor;

/** `action` completes the refusal "An agent token cannot …". */
export function aPerson(action: string): (actor: Actor) => Person {
  return (actor) => requirePerson(actor, action);
}

export function theOwner(action: string): (actor: Actor) => Person {
  return (actor) => requireOwner(actor, action);
}
