import { v7 as newId } from "uuid";
import { z } from "zod";
import type { Core } from "../../base/core.ts";
import { type Input, parse } from "../../base/parse.ts";
import { Refusal } from "../../base/refusal.ts";
import { theServer, transact, type Write } from "../../base/write.ts";
import type { Person } from "../../domains/access/actor.ts";
import { email, newPassword, password } from "../../domains/access/login-fields.ts";
import { lockPerson, personInput, providerIds, readProfile } from "../../domains/access/people.ts";
import { revokeCredentials } from "../../domains/access/secrets.ts";
import { forgetFailures, throttled } from "../../domains/access/throttle.ts";
import { aPerson, theOwner, transaction, useCase } from "../../domains/access/use-case.ts";
import { messengerKinds } from "../../domains/notifications/messengers/services.ts";
import { issueLink, openSession, type SignInSecret } from "./sign-in.ts";

export const signInInput = z.object({ email, password });

export async function hashPassword(plain: string): Promise<string> {
  return (await import("better-auth/crypto")).hashPassword(plain);
}

function checkPassword(
  core: Core,
  attempt: { email: string; password: string; client?: string },
): Promise<string | null> {
  return throttled(core, attempt, async () => {
    // It is large, and a server that only agents and links reach never needs it.
    const { findByPassword } = await import("../../domains/access/better-auth.ts");
    return findByPassword(core, attempt);
  });
}

/** Null leaves the person without a password. */
export async function storePassword(
  { queries, now }: Write,
  userId: string,
  hash: string | null,
): Promise<void> {
  const account = { userId, accountId: userId, providerId: providerIds.password };
  await queries.account.deleteMany({ where: account });
  if (hash === null) return;
  await queries.account.createMany({
    data: { ...account, id: newId(), password: hash, createdAt: now, updatedAt: now },
  });
}

function signOutElsewhere(write: Write, userId: string, caller: Person): Promise<void> {
  return revokeCredentials(write, {
    userId,
    kind: { in: ["SESSION", "SIGN_IN_LINK"] },
    ...(caller.inBrowser && { id: { not: caller.credentialId } }),
  });
}

/** `client` is the caller's network address. Returns the new session's secret. */
export async function signInWithPassword(
  core: Core,
  input: Input<typeof signInInput>,
  client: string,
): Promise<string> {
  const userId = await checkPassword(core, { ...parse(signInInput, input), client });
  if (!userId) throw new Refusal("UNAUTHENTICATED", "The email address or the password is wrong.");
  return transact(core, theServer, (write) => openSession(write, userId));
}

/** Signs the person's other browsers out. */
export const setPassword = useCase({
  by: aPerson("set a password"),
  input: z.object({
    email: email.optional(),
    password: newPassword,
    currentPassword: password.optional(),
  }),
  async run(core, person, given): Promise<void> {
    const profile = await readProfile(core, person);
    const address = given.email ?? profile.email;
    if (address === null) throw new Refusal("INVALID", "is required.", { field: "email" });
    // No mail proves an address, so nobody but the owner may choose their own.
    if (profile.email !== null && address !== profile.email && !person.isOwner)
      throw new Refusal("INVALID", "cannot be changed.", { field: "email" });

    if (
      profile.email &&
      profile.accounts.some((each) => each.providerId === providerIds.password)
    ) {
      const current = given.currentPassword;
      if (!current || !(await checkPassword(core, { email: profile.email, password: current })))
        throw new Refusal("INVALID", "The current password is missing or wrong.");
    }
    await core.writeMeter.spend(person.credentialId);
    const hash = await hashPassword(given.password);
    await transact(core, person, async (write) => {
      const { id } = await lockPerson(write, person.id);
      const { user } = write.queries;
      if (await user.findFirst({ where: { email: address, id: { not: id } } }))
        throw new Refusal("CONFLICT", `Someone else signs in as ${address}.`);
      await user.update({ where: { id }, data: { email: address } });
      await storePassword(write, id, hash);
      await signOutElsewhere(write, id, person);
    });
  },
});

/** For a forgotten password: it stops working, and a link lets its person in to set another. */
export const resetPassword = transaction({
  by: theOwner("reset a password"),
  input: personInput,
  async run(write, owner, given): Promise<SignInSecret> {
    const person = await lockPerson(write, given.person);
    await storePassword(write, person.id, null);
    await signOutElsewhere(write, person.id, owner);
    // A lost device holds these too.
    await revokeCredentials(write, { userId: person.id, kind: "PERSONAL" });
    await write.queries.channel.deleteMany({
      where: { personId: person.id, kind: { in: ["PUSH", ...messengerKinds] } },
    });
    if (person.email) await forgetFailures(write, person.email);
    return issueLink(write, person.id);
  },
});
