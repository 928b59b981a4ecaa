import { connectApi } from "@cuebox/testing/api";
import { newBrowser } from "./support/browser.ts";
import { invite, joined, newEmail, password } from "./support/invite.ts";
import { createTenant } from "./support/tenant.ts";
import { expect, longTest, refusal, test, times } from "./support/test.ts";

const refused = (promise, ...how) => expect(promise).rejects.toMatchObject(refusal(...how));
const idOf = async (api) => (await api("{ viewer { id } }")).id;
const accept = (browser, { secret }) =>
  browser.api(`mutation { invitationAccept(input: { secret: "${secret}" }) { key } }`);

test("an invitation lets one person in, once, with its role, and stores no secret", async ({
  server,
  shop,
}) => {
  const { id, url, email, secret } = await invite(shop, ` ${newEmail().toUpperCase()} `, "VIEWER");
  const address = email.trim().toLowerCase();
  const { client } = server.core.database;
  expect(url).toBe(`${server.url}/invitation#${secret}`);
  expect(JSON.stringify(await client.invitation.findUnique({ where: { id } }))).not.toContain(
    secret,
  );
  const browsers = times(2, () => newBrowser(server.url));
  expect(await browsers[0].post("/api/auth/invitation", { secret })).toEqual({
    project: "Shop",
    inviter: "Admin",
    email: address,
    role: "VIEWER",
    hasAccount: false,
  });
  const join = (browser, chosen) =>
    browser.post("/api/auth/join", { secret, name: "Ada", password: chosen });
  await refused(join(browsers[0], "short"), "INVALID", "12 characters");
  await refused(join(browsers[0], [[password]]), "INVALID", "values are text");

  const tries = await Promise.allSettled(browsers.map((browser) => join(browser, password)));

  expect(tries.flatMap(({ reason }) => reason?.code ?? [])).toEqual(["NOT_FOUND"]);
  const winner = browsers[tries.findIndex(({ status }) => status === "fulfilled")];
  expect(await winner.api("{ projects { key canWrite } }")).toEqual([
    { key: shop.key, canWrite: false },
  ]);
  expect(await shop.api(`{ invitations(project: "${shop.key}") { id } }`)).toEqual([]);
  const account = await client.account.findFirst({ where: { user: { email: address } } });
  expect(account.password).toMatch(/^[\da-f]{32}:[\da-f]{128}$/);
  await refused(invite(shop, address), "CONFLICT", "already in");
  await refused(invite(shop, "nobody"), "INVALID", "email address");
});

test("an invitation ends when revoked, replaced or a week old, and with its inviter's role", async ({
  shop,
  clock,
}) => {
  const open = ({ secret }) => newBrowser(shop.api.url).post("/api/auth/invitation", { secret });
  const former = await shop.newPerson("ADMIN");
  const [revoked, replaced] = [await invite(shop), await invite(shop)];
  const orphaned = await invite(shop, newEmail(), "ADMIN", former);
  const latest = await invite(shop, replaced.email);
  await shop.api.mutate("invitationRevoke", { invitation: revoked.id });
  const demoted = { project: shop.key, person: await idOf(former), role: "MEMBER" };
  await shop.api.mutate("memberRoleSet", demoted);

  for (const ended of [revoked, replaced, orphaned]) await refused(open(ended), "NOT_FOUND");
  await open(latest);
  clock.advance(7 * 86_400);
  await refused(open(latest), "NOT_FOUND", "expired");
});

test("an invitation to someone with an account is theirs to accept, and sets no password", async ({
  server,
  shop,
}) => {
  const ada = await joined(shop);
  const other = await createTenant(server);
  const invitation = await invite(other, ada.email);
  const { secret } = invitation;

  const takeOver = { secret, name: "Eve", password: "another long password" };
  await refused(newBrowser(server.url).post("/api/auth/join", takeOver), "CONFLICT", "Sign in");
  await refused(shop.api.mutate("invitationAccept", { secret }), "CONFLICT", "is for");
  expect(await accept(ada.browser, invitation)).toEqual({ key: other.key });
  expect(await ada.browser.api("{ projects { key } }")).toHaveLength(2);
});

longTest(
  "after ten wrong passwords, even in a burst, an address waits a quarter of an hour",
  async ({ shop, clock }) => {
    const { email } = await joined(shop);
    const browser = newBrowser(shop.api.url);
    const why = (...attempt) => browser.signIn(...attempt).catch((error) => error.message);
    expect(await why(newEmail(), password)).toBe(await why(email, "wrong"));

    const burst = await Promise.allSettled(
      times(12, () => browser.signIn(email.toUpperCase(), "x")),
    );

    expect(burst.filter(({ reason }) => reason.status === 401)).toHaveLength(9);
    await expect(browser.signIn(email, password)).rejects.toMatchObject({
      ...refusal("LIMIT", "Try again in 15 min"),
      status: 429,
    });
    clock.advance(15 * 60);
    await browser.signIn(email, password);
    expect(await browser.api("{ viewer { name } }")).toEqual({ name: "Ada" });
    expect([...browser.jar.keys()]).toEqual([expect.stringMatching(/^cuebox_session_\d+$/)]);
  },
);

test("a client that tries many addresses is stopped, whatever it claims to be", async ({
  server,
  clock,
}) => {
  const { throttle } = server.core.database.client;
  const attempt = (claim) =>
    newBrowser(server.url, { "x-forwarded-for": claim }).signIn(newEmail(), password);
  await refused(attempt("192.0.2.1"), "UNAUTHENTICATED");
  // A hundred real tries would take many seconds of hashing.
  await throttle.updateMany({ data: { failures: 100 } });

  await refused(attempt("192.0.2.2"), "LIMIT", "from your network address");
  clock.advance(15 * 60);
});

test("changing a password needs the old one and ends other sessions; the owner resets it", async ({
  server,
  shop,
}) => {
  const { id, email, browser } = await joined(shop);
  const phone = newBrowser(server.url);
  await phone.send((await browser.api("mutation { signInLinkCreate { url } }")).url);
  const set = (by, more = "") =>
    by.api(`mutation { passwordSet(input: { password: "a brand new password" ${more} }) }`);

  await refused(set(browser), "INVALID", "current password");
  await refused(set(browser, 'currentPassword: "wrong"'), "INVALID", "current password");
  await refused(set(browser, 'email: "boss@example.com"'), "INVALID", "cannot be changed");
  await phone.api("{ viewer { id } }");
  await set(browser, `currentPassword: "${password}"`);
  await refused(phone.api("{ viewer { id } }"), "UNAUTHENTICATED");
  await browser.api("{ viewer { id } }");
  await phone.signIn(email, "a brand new password");

  const { token } = await browser.api(
    'mutation { personalTokenCreate(input: { name: "Laptop" }) { token } }',
  );
  const { url } = await server.owner.mutate("passwordReset", { person: id }, "{ url }");
  await refused(connectApi(server.url, token)("{ viewer { id } }"), "UNAUTHENTICATED");
  await refused(browser.api("{ viewer { id } }"), "UNAUTHENTICATED");
  await refused(phone.signIn(email, "a brand new password"), "UNAUTHENTICATED");
  await phone.send(url);
  expect(await set(phone)).toBe(true);
});

test("removing a person ends their subscriptions and every way in, and keeps their answers", async ({
  server,
  shop,
  agent,
}) => {
  const { id, email, browser } = await joined(shop);
  const { token } = await browser.api(
    'mutation { personalTokenCreate(input: { name: "A" }) { token } }',
  );
  const { url } = await browser.api("mutation { signInLinkCreate { url } }");
  const script = connectApi(server.url, token);
  const asked = await agent.ask("Keep?");
  await shop.answer(asked, "Yes", {}, script);
  const counts = script.subscribe("subscription { inboxCounts { blocking } }");
  await counts.until(() => true);

  await server.owner.mutate("personRemove", { person: id });

  expect((await counts.ended).code).toBe(4403);
  await refused(script("{ viewer { id } }"), "UNAUTHENTICATED");
  await refused(browser.api("{ viewer { id } }"), "UNAUTHENTICATED");
  await refused(browser.signIn(email, password), "UNAUTHENTICATED");
  expect((await browser.send(url)).status).toBe(401);
  expect((await shop.question(asked)).answer.author).toEqual({ name: "Ada" });
  expect(await server.owner("{ people { id } }")).not.toContainEqual({ id });
  const owner = { person: await idOf(server.owner) };
  await refused(server.owner.mutate("personRemove", owner), "INVALID", "owner");
});

test("a subscription does not outlive the role that it began with", async ({ server, shop }) => {
  const member = await shop.newPerson("MEMBER");
  const who = { project: shop.key, person: await idOf(member) };
  const project = `project(key: "${shop.key}") { name canWrite }`;

  for (const [name, input, afterwards] of [
    ["memberRoleSet", { ...who, role: "VIEWER" }, { name: "Shop", canWrite: false }],
    ["memberRemove", who, null],
  ]) {
    const live = member.subscribe(`subscription { ${project} }`);
    await live.until(() => true);
    await shop.api.mutate(name, input);
    // Clients connect again after this code, and then have the new role.
    expect((await live.ended).code).toBe(1013);
    expect(await member(`{ ${project} }`)).toEqual(afterwards);
  }

  await refused(shop.api.mutate("memberRoleSet", { ...who, role: "ADMIN" }), "NOT_FOUND");
  await server.owner.mutate("memberRoleSet", { ...who, role: "ADMIN" });
  expect(await member(`{ members(project: "${shop.key}") { name role } }`)).toEqual([
    { name: "Owner", role: "ADMIN" },
    { name: "Admin", role: "ADMIN" },
    { name: "MEMBER", role: "ADMIN" },
  ]);
});
