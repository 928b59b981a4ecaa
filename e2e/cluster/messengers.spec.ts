import { startSlack } from "@cuebox/testing/messengers/slack";
import { startTelegram } from "@cuebox/testing/messengers/telegram";
import { Client } from "pg";
import { signIn } from "../browser/fixtures.ts";
import { run, ownerToken } from "../support/command.ts";
import { createProject } from "../support/project.ts";
import { agentOn, expect, test } from "./fixtures.ts";

test("one of two servers listens, and a tap that it is killed over arrives once", async ({
  startServers,
}) => {
  const services = [await startTelegram(), await startSlack()];
  const env = Object.assign({}, ...services.map((service) => service.env));
  const listeners = () => services.map((service) => service.listeners());
  const [first] = await startServers(1, env);
  await expect.poll(listeners).toEqual([1, 1]);
  const [second] = await startServers(1, env);
  const made = await createProject(second.api);
  const agent = await agentOn(second, made);
  const phones = services.map((service) => service.newAccount());
  const prompts = ["Which port?", "Which host?"];
  const asked = [];
  for (const [index, { kind }] of services.entries()) {
    const input = { project: made.project, kind, target: "" };
    phones[index].say(
      `/start ${(await second.api.mutate("channelCreate", input, "{ secret }")).secret}`,
    );
    asked.push(await agent.ask(prompts[index], { suggested_answers: [{ label: "The usual" }] }));
  }
  const cards = () =>
    phones.map((phone, index) =>
      phone.messages().find(({ text }) => text.includes(prompts[index])),
    );
  await expect.poll(() => phones.map((phone) => phone.messages().length)).toEqual([3, 3]);
  expect(listeners()).toEqual([1, 1]);

  const database = new Client(first.storage.databaseUrl);
  await database.connect();
  const count = async (rows) =>
    Number((await database.query(`SELECT count(*) FROM ${rows}`)).rows[0].count);
  await database.query(`BEGIN; SELECT FROM "Ticket" FOR UPDATE`);
  for (const [index, card] of cards().entries()) phones[index].tap(card, "The usual");
  await expect.poll(() => count("pg_locks WHERE NOT granted")).toBe(2);
  await first.stop("SIGKILL");
  await database.query("ROLLBACK");
  expect(await count(`"Answer"`)).toBe(0);
  for (const service of services) expect(service.unconfirmed()).toBeGreaterThan(0);

  for (const question of asked) expect(await agent.answerTo(question)).toBe("The usual");
  await expect
    .poll(() => cards().map(({ text }) => text.includes("Delivered to")))
    .toEqual([true, true]);
  expect(await count(`"Event" WHERE type = 'question.answered'`)).toBe(2);
  expect(services.flatMap(({ state }) => state.violations)).toEqual([]);
  await database.end();

  const doctor = async (settings) =>
    (
      await run(["doctor"], {
        env: { CUEBOX_URL: second.url, CUEBOX_TOKEN: ownerToken, ...settings },
      })
    ).stdout;
  expect(await doctor(env)).toMatch(/^ok +Telegram .*@cuebox_bot\nok +Slack .*@cuebox$/m);
  for (const service of services) service.become("revoked");
  const problems = async () =>
    (await second.api("{ messengers { problem } }")).map(({ problem }) => problem);
  await expect.poll(problems).toEqual(services.map(() => expect.stringContaining("revoked")));
  const reports = [await doctor(env), await doctor({})];
  for (const report of reports)
    expect(report).toMatch(/^fail +Telegram .*revoked.*\nfail +Slack .*revoked/m);
  const { code, stderr } = await second.stop();
  expect(code).toBe(0);
  expect([...reports, stderr].join()).not.toContain("s3cret");
  for (const service of services) service.close();
});

test("an account is paired from the Notifications page, and given quiet hours", async ({
  startServers,
  page,
}) => {
  const telegram = await startTelegram();
  const [server] = await startServers(1, telegram.env);
  const { project } = await createProject(server.api);
  await signIn(page.context(), server.api);
  await page.goto(`${server.url}/notifications`);
  const adding = page.getByRole("region", { name: "Add a channel" });
  const choose = async (name) => {
    await adding.getByRole("combobox", { name: "New channel" }).click();
    await page.getByRole("option", { name }).click();
  };
  await choose("Slack app");
  await expect(adding).toContainText("CUEBOX_SLACK_APP_TOKEN");
  await choose("Telegram");
  await adding.getByRole("button", { name: "Pair my account" }).click();
  const message = await adding.locator("pre").innerText();
  await expect(adding.getByRole("link", { name: "@cuebox_bot" })).toHaveAttribute(
    "href",
    `https://t.me/cuebox_bot?start=${message.split(" ")[1]}`,
  );
  telegram.newAccount().say(message);
  await expect(adding).toContainText("Paired with @ada");

  const section = page.getByRole("region", { name: `Project ${project}` });
  await section.getByRole("button", { name: "Quiet hours" }).click();
  await section.getByLabel("Until").fill("06:30");
  await section.getByRole("button", { name: "Set", exact: true }).click();
  await expect(section).toContainText("Quiet from 22:00 to 06:30");
  telegram.close();
});
