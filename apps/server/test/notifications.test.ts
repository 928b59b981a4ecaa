// oxlint-disable no-empty-pattern -- Vitest reads a fixture's dependencies from its pattern
import { createECDH, randomBytes } from "node:crypto";
import { freePort } from "@cuebox/testing/ports";
import { startHook } from "@cuebox/testing/receivers";
import { decrypt } from "http_ece";
import { Webhook } from "standardwebhooks";
import { onTestFinished } from "vitest";
import { startTestServer } from "./support/server.ts";
import { createTenant } from "./support/tenant.ts";
import { entry, expect, goingAhead, refusal, test as base, times } from "./support/test.ts";

const burst = 10;
const quiet = 60;

async function newHook() {
  const hook = await startHook();
  onTestFinished(hook.close);
  return hook;
}

const test = base.extend({ hook: async ({}, use) => use(await newHook()) });

async function addChannel(shop, kind, target, fields = {}, api = shop.api) {
  const input = { project: shop.key, kind, target, ...fields };
  const { channel, secret } = await api.mutate("channelCreate", input, "{ secret channel { id } }");
  // Or it would go on retrying a port that another test may have by then.
  onTestFinished(() => api.mutate("channelDelete", { channel: channel.id }).catch(() => {}));
  const read = async () =>
    (
      await api(`{ project(key: "${shop.key}") { channels { id target error sentAt } } }`)
    ).channels.find(({ id }) => id === channel.id);
  return {
    id: channel.id,
    secret,
    read,
    test: async () => (await api.mutate("channelTest", { channel: channel.id }, "{ error }")).error,
    remove: () => api.mutate("channelDelete", { channel: channel.id }),
    /** Resolves once the server has noted a message at the clock's time. */
    sent: () => expect.poll(read).toMatchObject({ sentAt: shop.clock.now().toISOString() }),
  };
}

const prompts = (hook) =>
  hook.received.map(({ body }) => JSON.parse(body).data.questions.map(({ prompt }) => prompt));

test("a burst is one signed message with links, and a closed or snoozed question is not in it", async ({
  server,
  shop,
  agent,
  clock,
  hook,
}) => {
  const channel = await addChannel(shop, "WEBHOOK", hook.url);
  const first = await agent.ask("First?");
  await shop.answer(await agent.ask("Answered?"), "Yes");
  const until = new Date(clock.now().getTime() + 600_000);
  await shop.api.mutate("questionSnooze", { question: (await agent.ask("Snoozed?")).id, until });
  clock.advance(burst - 1);
  await agent.ask("Second?");
  clock.advance(1);
  await channel.sent();

  expect(prompts(hook)).toEqual([["First?", "Second?"]]);
  const [{ body, headers }] = hook.received;
  expect(new Webhook(channel.secret).verify(body, headers)).toMatchObject({
    type: "questions.waiting",
    data: { count: 2, project: shop.key, url: `${server.url}/inbox/${first.id}` },
  });

  await agent.call("record_open_questions", { update: [{ key: "Q1", prompt: "First, again?" }] });
  clock.advance(600);
  await expect.poll(shop.inbox).toContain("Snoozed?");
  clock.advance(burst);
  await channel.sent();
  expect(prompts(hook)[1]).toEqual(["Snoozed?"]);
});

test("quiet hours hold a message until they end, and a messenger needs its token", async ({
  shop,
  agent,
  clock,
  hook,
}) => {
  await expect(addChannel(shop, "TELEGRAM", "")).rejects.toMatchObject(
    refusal("INVALID", "CUEBOX_TELEGRAM_TOKEN"),
  );
  const channel = await addChannel(shop, "WEBHOOK", hook.url);
  const inMinutes = (minutes) =>
    new Date(clock.now().getTime() + minutes * 60_000).toISOString().slice(11, 16);
  const hours = { from: inMinutes(-600), until: inMinutes(5), timeZone: "UTC" };
  await shop.api.mutate("channelQuietHoursSet", { channel: channel.id, hours });
  await agent.ask("Tonight?");
  clock.advance(burst);
  await expect
    .poll(() =>
      shop.database.channel.count({ where: { id: channel.id, restsUntil: { not: null } } }),
    )
    .toBe(1);
  expect(hook.received).toEqual([]);
  clock.advance(300);
  await channel.sent();
  expect(prompts(hook)).toEqual([["Tonight?"]]);
});

test("a person hears of blocking questions or of all, and of one that starts to block", async ({
  server,
  shop,
  agent,
  clock,
  hook,
}) => {
  const allHook = await newHook();
  const blocking = await addChannel(shop, "WEBHOOK", hook.url);
  const viewer = await shop.newPerson("VIEWER");
  const all = await addChannel(shop, "WEBHOOK", allHook.url, { onlyBlocking: false }, viewer);
  await agent.ask("Going ahead?", goingAhead);
  clock.advance(burst);
  await all.sent();
  expect(hook.received).toEqual([]);

  await agent.call("record_open_questions", { update: [{ key: "Q1", blocking: true }] });
  clock.advance(burst);
  await blocking.sent();
  expect([prompts(hook), prompts(allHook)]).toEqual(times(2, () => [["Going ahead?"]]));
  await expect(viewer.mutate("channelTest", { channel: blocking.id })).rejects.toMatchObject(
    refusal("NOT_FOUND"),
  );

  const { id: person } = await viewer("{ viewer { id } }");
  await shop.api.mutate("memberRemove", { project: shop.key, person }, "{ __typename }");
  expect(await server.core.database.client.channel.count({ where: { id: all.id } })).toBe(0);
});

test("a failing channel shows its error and is retried, and a hanging one delays nothing", async ({
  shop,
  agent,
  clock,
  hook,
}) => {
  const hanging = Object.assign(await newHook(), { status: null });
  await addChannel(shop, "WEBHOOK", hanging.url);
  const channel = await addChannel(shop, "WEBHOOK", hook.url);
  hook.status = 500;
  const asked = await agent.ask("Anyone?");
  clock.advance(burst);
  await expect.poll(channel.read).toMatchObject({ error: "It answered with status 500." });
  await expect.poll(() => hanging.received).toHaveLength(1);

  hook.status = 200;
  clock.advance(30);
  await channel.sent();
  expect(await channel.read()).toMatchObject({ error: null, target: new URL(hook.url).host });
  expect(prompts(hook)).toEqual([["Anyone?"], ["Anyone?"]]);
  expect(hook.received[1].headers["webhook-id"]).toBe(hook.received[0].headers["webhook-id"]);
  await shop.answer(asked, "Yes");
  expect(await agent.answerTo(asked)).toBe("Yes");

  hook.status = 302;
  expect(await channel.test()).toBe("It answered with status 302.");
  expect(hook.received).toHaveLength(3);
});

test("a question's text pings nobody in a chat", async ({ shop, agent, clock, hook }) => {
  const channel = await addChannel(shop, "SLACK", hook.url);
  await agent.ask("<!channel> <@U123> @here @everyone [log in](https://example.com) & go?");
  clock.advance(burst);
  await channel.sent();
  const { text } = JSON.parse(hook.received[0].body);
  expect(text).toContain("&lt;!channel&gt;");
  expect(text).not.toMatch(/[<>]|@\w|\]\(/);
});

test("mail has the link, takes no header from a question, and lists the first ten of many", async ({
  server,
  shop,
  agent,
  clock,
}) => {
  const address = `${shop.key.toLowerCase()}@example.com`;
  const inbox = () => server.mail.received.filter(({ recipients }) => recipients.includes(address));
  const channel = await addChannel(shop, "EMAIL", address);
  const { id } = await agent.ask("Größe?\r\nBcc: other@example.com\r\n\r\n\u001B[31m<b>Body");
  clock.advance(burst);
  await channel.sent();
  const [mail] = inbox();
  expect(mail).toMatchObject({
    recipients: [address],
    subject: `${shop.ticket} Q1: Größe? Bcc: other@example.com <b>Body`,
    text: expect.stringContaining(`${server.url}/inbox/${id}`),
  });
  expect([mail.bcc, mail.html]).toEqual([undefined, undefined]);

  await agent.ask("One?");
  await agent.call("record_open_questions", { questions: times(10, (n) => entry(`Also ${n}?`)) });
  clock.advance(quiet);
  await channel.sent();
  expect(inbox()[1]).toMatchObject({
    subject: `11 questions wait in ${shop.key}`,
    text: expect.stringContaining("And 1 more."),
  });
  expect(await (await addChannel(shop, "EMAIL", "unknown@example.com")).test()).toContain(
    "No such mailbox",
  );
});

test("a push is signed with the server's key, and only its browser can read it", async ({
  server,
  shop,
  agent,
  clock,
  hook,
}) => {
  const browser = createECDH("prime256v1");
  const pushKeys = {
    p256dh: browser.generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  const channel = await addChannel(shop, "PUSH", hook.url, { pushKeys });
  const { id } = await agent.ask("Awake?");
  clock.advance(burst);
  await channel.sent();

  const [{ body, headers }] = hook.received;
  const opened = decrypt(body, {
    version: "aes128gcm",
    privateKey: browser,
    authSecret: pushKeys.auth,
  });
  expect(JSON.parse(opened)).toMatchObject({
    title: `${shop.ticket} Q1: Awake?`,
    url: `${server.url}/inbox/${id}`,
  });
  expect(headers.authorization).toContain(
    `k=${(await shop.api("{ server { pushKey } }")).pushKey}`,
  );
  hook.status = 410;
  expect(await channel.test()).toContain("ended its subscription");
});

test.for([
  ["EMAIL", "a@example.com\r\nBcc: b@example.com", "one email address"],
  ["EMAIL", "a@example.com, b@example.com", "one email address"],
  ["SLACK", "file:///notes", "https://"],
  ["PUSH", "https://push.example.com/1", "pushKeys"],
])("a bad %s channel is refused", async ([kind, target, words], { shop }) => {
  await expect(addChannel(shop, kind, target)).rejects.toMatchObject(refusal("INVALID", words));
});

test("what is due survives a restart, private addresses are refused by default, and dead mail shows", async ({
  hook,
}) => {
  const mail = { url: `smtp://cuebox:hush@127.0.0.1:${await freePort()}`, from: "c@example.com" };
  const first = await startTestServer({ notifications: { mail } });
  const shop = await createTenant(first);
  const { port } = new URL(hook.url);
  for (const host of ["127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]"]) {
    const refused = await addChannel(shop, "SLACK", `http://${host}:${port}/`);
    expect(await refused.test()).toContain("CUEBOX_ALLOW_PRIVATE_TARGETS");
    await refused.remove();
  }
  expect(hook.received).toEqual([]);
  const error = await (await addChannel(shop, "EMAIL", "a@example.com")).test();
  expect([error.includes("ECONNREFUSED"), error.includes("hush")]).toEqual([true, false]);

  await addChannel(shop, "WEBHOOK", hook.url);
  await (await shop.newAgent()).ask("Still there?");
  await shop.leave();
  await first.close();
  const second = await startTestServer({
    ...first.options,
    notifications: { allowsPrivateTargets: true },
  });
  onTestFinished(second.close);
  second.clock.advance(burst);
  await expect.poll(() => prompts(hook)).toEqual([["Still there?"]]);
});

test("a question whose answer is undone during a send is in the next message", async ({
  shop,
  agent,
  clock,
  hook,
}) => {
  const channel = await addChannel(shop, "WEBHOOK", hook.url);
  await agent.ask("First?");
  const undone = await agent.ask("Undone?");
  clock.advance(burst - 1);
  hook.beforeReply = () => shop.undo(undone);
  await shop.answer(undone, "Yes", { undoSeconds: 30 });
  clock.advance(1);
  await channel.sent();

  hook.beforeReply = undefined;
  clock.advance(quiet);
  await channel.sent();

  expect(prompts(hook)).toEqual([["First?"], ["Undone?"]]);
});

const newPushKeys = () => ({
  p256dh: createECDH("prime256v1").generateKeys("base64url"),
  auth: randomBytes(16).toString("base64url"),
});

test.for([404, 410])(
  "a subscription that answers %i is sent nothing more",
  async (status, { server, shop, agent, clock, hook }) => {
    const channel = await addChannel(shop, "PUSH", hook.url, { pushKeys: newPushKeys() });
    const { job, notice } = server.core.database.client;
    const jobs = () => job.findMany({ where: { subjectId: channel.id } });
    const ended = expect.stringContaining("ended its subscription");
    hook.status = status;
    await agent.ask("Anyone?");
    clock.advance(burst);
    await expect.poll(jobs).toMatchObject([{ attempts: 1, leaseUntil: null }]);
    expect(await notice.count({ where: { channelId: channel.id } })).toBe(0);

    await agent.ask("Anyone now?");
    clock.advance(quiet);

    await expect.poll(jobs).toEqual([]);
    expect([(await channel.read()).error, await channel.test()]).toEqual([ended, ended]);
    expect(hook.received).toHaveLength(1);
  },
);

test.for([
  ["https://cuebox.example.org:8443", "me@localhost", "https://cuebox.example.org:8443"],
  ["https://localhost:8443", "Cuebox <me@example.org>", "mailto:me@example.org"],
  ["http://localhost:7420", "cuebox@localhost", "mailto:cuebox@example.com"],
  ["https://cuebox.localhost", "cuebox@nas", "mailto:cuebox@example.com"],
  ["https://192.0.2.7", "cuebox@laptop.LOCAL", "mailto:cuebox@example.com"],
])(
  "at %s with mail from %s, a push names %s",
  async ([origin, from, sub], { server, shop, hook }) => {
    const { notifier } = server.core;
    server.core.notifier = { ...notifier, origin, mail: { ...notifier.mail, from } };
    onTestFinished(() => void (server.core.notifier = notifier));

    await (await addChannel(shop, "PUSH", hook.url, { pushKeys: newPushKeys() })).test();

    const [, claims] = hook.received[0].headers.authorization.split(".");
    expect(JSON.parse(Buffer.from(claims, "base64url"))).toMatchObject({ sub });
  },
);
