import { startSlack } from "@cuebox/testing/messengers/slack";
import { startTelegram } from "@cuebox/testing/messengers/telegram";
import { describe, expect, test } from "vitest";
import { always, askingRun } from "./support/asking-runs.ts";
import { choices, labelsOf, setUpMessenger, shows } from "./support/messenger-scene.ts";
import {
  newCode,
  timeOfDayIn,
  newPhone,
  pairedPhone,
  passUntil,
  waitFor,
} from "./support/messenger.ts";
import { openNight, shortWindow } from "./support/night.ts";
import { createTenant } from "./support/tenant.ts";
import { longTest } from "./support/test.ts";
import { entry, refusal, times } from "./support/test.ts";

describe.for([
  ["Telegram", startTelegram],
  ["Slack", startSlack],
])("%s", ([name, startStandIn]) => {
  let server, service, clock, shop, agent, phone;
  const ask = async (prompt, fields) => {
    const given = { questions: [entry(prompt, fields)] };
    const { questions } = await agent.call("record_open_questions", given);
    return questions.find((question) => question.prompt === prompt) ?? questions[0];
  };
  const answerOf = async (asked) => (await shop.question(asked)).answer?.text;
  const stored = () => waitFor(() => service.unconfirmed() === 0);

  setUpMessenger(startStandIn, (scene) => ({ server, service, clock, shop, agent, phone } = scene));

  test("a tap, an undo, own words and several picks, and each message turns into its receipt", async () => {
    const port = await ask("Which port?", { suggested_answers: choices("80", "443") });
    const card = await phone.gets("Which port?");
    expect(card.text).toContain(`${server.url}/inbox/${port.id}`);

    const tapAgain = phone.tap(card, "443");
    await shows(card).toMatch(/You answered:\n443\nIt can still be taken back/);
    const undoAgain = phone.tap(card, "Undo");
    phone.tap(card, "Undo");
    await expect.poll(() => labelsOf(card)).toEqual(["80", "443"]);
    tapAgain();
    await stored();
    expect(await answerOf(port)).toBeUndefined();

    const words = "8080 if a < b && see https://example.com/ports";
    phone.say(words, { replyTo: card });
    undoAgain();
    await stored();
    expect((await shop.question(port)).answer).toMatchObject({
      receipt: "HELD",
      author: { name: "Admin" },
    });
    clock.advance(60);
    expect(await agent.answerTo(port)).toBe(words);
    await shows(card).toContain("Delivered to");
    expect(labelsOf(card)).toEqual([]);

    const suggested = choices("Linux", "macOS", "Windows");
    const systems = await ask("Which systems?", {
      suggested_answers: suggested,
      multi_select: true,
    });
    const list = await phone.gets("Which systems?");
    expect(await phone.told(() => phone.tap(list, "Send"))).toContain("Tick at least one");
    const [tickAgain] = ["macOS", "Windows", "Linux"].map((label) => phone.tap(list, `☐ ${label}`));
    await waitFor(() => list.buttons["☑ Linux"]);
    phone.tap(list, "☑ macOS");
    tickAgain();
    phone.tap(list, "Send");
    phone.tap(list, "Send");
    await stored();
    expect(await answerOf(systems)).toBe("Linux\nWindows");

    const colour = await ask("Which colour?", { recommended_answer: "Blue" });
    const late = await phone.gets("Which colour?");
    const before = structuredClone(late);
    await shop.answer(colour, "Red", {}, await shop.newPerson("MEMBER", "Grace"));
    await shows(late).toContain("Answered by Grace:\nRed");
    expect(labelsOf(late)).toEqual([]);
    // Neither double tap was called a failure.
    expect(phone.messages().filter(({ text }) => text.includes("did not count"))).toHaveLength(1);
    expect(await phone.told(() => phone.tap(before, "Accept the recommendation"))).toContain(
      "Grace has already answered",
    );
  });

  longTest(
    "twins of a permission are one message, and a command that is cut can only be denied",
    async () => {
      const twins = [await askingRun(shop, "git push"), await askingRun(shop, "git push")];
      const statuses = () => Promise.all(twins.map(({ status }) => status()));
      clock.advance(10);
      const card = await phone.sees("also goes to 1 other question");
      expect(labelsOf(card)).toEqual(["Allow once", always, "Deny", "Leave out the others"]);
      expect(await phone.told(() => phone.say("sure", { replyTo: card }))).toContain(
        "Answer this question with",
      );
      phone.tap(card, "Deny");
      await shows(card).toContain("with 1 other question");
      phone.tap(card, "Undo");
      await waitFor(() => card.buttons["Leave out the others"]);
      expect(await statuses()).toEqual(["OPEN", "OPEN"]);
      expect(phone.messages().filter(({ text }) => text.includes("git push"))).toEqual([card]);

      phone.tap(card, "Leave out the others");
      phone.tap(card, "Allow once");
      await stored();
      expect(await statuses()).toEqual(["ANSWERED", "OPEN"]);
      await phone.sees(`${twins[1].ticket} Q1 · blocking`);
      phone.say("Deny: open a pull request", { replyTo: phone.messages().at(-1) });
      await stored();
      expect(await answerOf(twins[1])).toBe("Deny: open a pull request");

      const long = await askingRun(shop, `echo ${"a".repeat(3000)}; rm -r src`);
      const cut = await phone.gets("allowed only in the browser");
      expect(labelsOf(cut)).toEqual(["Deny"]);
      expect(await phone.told(() => phone.say("Allow once", { replyTo: cut }))).toContain(
        "only in the browser",
      );
      expect(await long.status()).toBe("OPEN");
    },
  );

  test("only its own person answers, in a direct message, to the wording that stands", async () => {
    const member = await shop.newPerson("MEMBER");
    const { id: person } = await member("{ viewer { id } }");
    const other = await pairedPhone(shop, service, member);
    const stranger = newPhone(shop, service);
    const asked = await ask("Drop the table?", { suggested_answers: choices("Yes", "No") });
    const [card, theirs] = [
      await phone.gets("Drop the table?"),
      await other.gets("Drop the table?"),
    ];
    const [before, theirsBefore] = [structuredClone(card), structuredClone(theirs)];
    const { secret: exposed } = await newCode(shop, service);

    for (const [who, act, why] of [
      [stranger, () => stranger.tap(card, "Yes"), "not paired"],
      [stranger, () => stranger.say("Yes", { replyTo: card }), "not paired"],
      [stranger, () => stranger.say(phone.code), "wrong, used"],
      [other, () => other.tap(card, "Yes"), "no longer follows"],
      [phone, () => phone.tap(card, "Yes", { inGroup: true }), "only in a direct message"],
      [phone, () => phone.say("Yes", { replyTo: card, inGroup: true }), "only in a direct message"],
      [phone, () => phone.say(exposed, { inGroup: true }), "only in a direct message"],
      [stranger, () => stranger.say(exposed), "wrong, used"],
      [phone, () => phone.say("Yes"), "reply to the question's own message"],
      [phone, () => phone.say("Yes", { replyTo: phone.find("Paired") }), "follows no question"],
      [phone, () => phone.say(null, { replyTo: card }), "no files"],
    ])
      expect(await who.told(act)).toContain(why);
    const { secret: old } = await newCode(shop, service);
    clock.advance(15 * 60);
    expect(await stranger.told(() => stranger.say(old))).toContain("15 minutes");

    await shop.api.mutate(
      "memberRoleSet",
      { project: shop.key, person, role: "VIEWER" },
      "{ __typename }",
    );
    expect(await other.told(() => other.tap(theirsBefore, "Yes"))).toContain("Only a member");
    await expect.poll(() => labelsOf(theirs)).toEqual([]);
    await shop.api.mutate("memberRemove", { project: shop.key, person }, "{ __typename }");
    expect(await other.told(() => other.tap(theirsBefore, "Yes"))).toContain(
      "removed from the project",
    );

    // The reply is written while the server is cut off, and reaches it after the rewording.
    service.become("down");
    phone.say("Yes", { replyTo: card });
    clock.advance(2);
    await agent.call("record_open_questions", {
      update: [{ key: asked.key, prompt: "Keep the table?" }],
    });
    const { length } = phone.messages();
    service.become("up");
    expect((await passUntil(clock, () => phone.messages()[length])).text).toContain("has changed");
    await phone.gets("Keep the table?");
    expect(await phone.told(() => phone.tap(before, "Yes"))).toContain("has changed");

    // This one is being typed while its message is rewritten.
    await agent.call("record_open_questions", {
      update: [{ key: asked.key, prompt: "Empty the table?" }],
    });
    await phone.sees("Empty the table?");
    clock.advance(3);
    expect(await phone.told(() => phone.say("Yes", { replyTo: card }))).toContain("has changed");
    expect(await answerOf(asked)).toBeUndefined();
    clock.advance(15);
    phone.say("No", { replyTo: card });
    await stored();
    expect(await answerOf(asked)).toBe("No");
  });

  test("an outage and a revoked token are shown, and what was written meanwhile arrives", async () => {
    const asked = await ask("Which region?");
    const card = await phone.gets("Which region?");
    const fails = (words) =>
      passUntil(clock, async () => (await phone.read()).error?.includes(words));

    service.become("down");
    phone.say("Lisbon", { replyTo: card });
    await ask("Which zone?");
    await fails(name);
    service.become("revoked");
    await fails("revoked");
    expect(JSON.stringify(await shop.api("{ messengers { problem } }"))).not.toContain("s3cret");
    await shop.answer(await ask("In the browser?"), "Yes");

    Object.assign(service.state, { throttle: 20, failedReads: 1 });
    service.become("up");
    await phone.gets("Which zone?");
    await phone.gets("You answered:\nLisbon");
    await passUntil(clock, async () => (await phone.read()).error === null);
    expect(await answerOf(asked)).toBe("Lisbon");
    expect(phone.find("In the browser?")).toBeUndefined();
  });

  longTest(
    "a night of 200 questions waits for quiet hours to end, and then is ten messages and a count",
    async () => {
      const timeZone = "Asia/Kolkata";
      const inHours = (hours) => timeOfDayIn(clock, hours, timeZone);
      const setHours = (hours) =>
        shop.api.mutate("channelQuietHoursSet", { channel: phone.channel, hours });
      await expect(setHours({ from: "25:00", until: "07:00", timeZone })).rejects.toMatchObject(
        refusal("INVALID", "like 22:00"),
      );
      await setHours({ from: inHours(-1), until: inHours(8), timeZone });
      for (let call = 0; call < 20; call++) {
        const questions = times(10, (index) =>
          entry(`Keep column ${call}.${index}?`, { suggested_answers: choices("Yes") }),
        );
        await agent.call("record_open_questions", { questions });
      }
      await passUntil(clock, async () => (await shop.database.notice.count()) === 200);
      await phone.told(() => phone.say("Anything?"));
      await phone.told(() => phone.say("Still nothing?"));
      const cards = () => phone.messages().filter(({ text }) => text.includes("Keep column"));
      expect(cards()).toEqual([]);

      clock.advance(8 * 3600);
      const count = await phone.sees("190 more questions");
      expect(cards()).toHaveLength(10);
      phone.tap(cards()[0], "Yes");
      await phone.gets("189 more questions");
      expect(cards()).toHaveLength(11);
      phone.tap(count, "Show more");
      await phone.sees("179 more questions");

      // Clearing the inbox in the browser brings no further message.
      const { length } = phone.messages();
      const { nodes } = await shop.api("{ inbox(first: 200) { nodes { id } } }");
      const answers = nodes.slice(0, 40).map(({ id }) => ({ question: id, text: "No" }));
      await shop.api.mutate("questionsAnswer", { answers });
      await phone.gets("159 more questions");
      expect(cards().flatMap(labelsOf)).toEqual([]);
      expect(phone.messages()).toHaveLength(length);
    },
  );

  test("long text is cut with a note, and an agent's text is inert", async () => {
    const hostile =
      "<!channel> @everyone *bold* [x](https://evil.example) <https://evil.example|y> /start \u202E";
    const long = (index) => `${index} ${hostile} ${"😀".repeat(4000)}`;
    const suggested = times(10, (index) => ({
      label: long(index).slice(0, 900).toWellFormed(),
      description: hostile,
    }));
    const asked = await ask(long("Prompt"), {
      context: long("Context"),
      suggested_answers: suggested,
      recommended_answer: hostile,
    });
    const card = await phone.gets("Prompt <!channel> @everyone");
    expect(card.text).toMatch(/\[cut: [\d,]+ more characters\]/);
    const before = structuredClone(card);
    phone.tap(card, labelsOf(card)[9]);
    await shows(card).toContain("You answered");
    expect(await answerOf(asked)).toBe(suggested[9].label);
    await phone.told(() => phone.tap(before, labelsOf(before)[0]));
    for (const { active, text } of [before, ...phone.messages()]) {
      expect(active).not.toMatch(/evil|everyone|!channel|bold/);
      expect(text).not.toContain("\u202E");
    }
  });

  longTest(
    "a presumed question says what another answer reworks, and a review links to the browser",
    async () => {
      const night = await openNight(shop);
      const first = await night.ready();
      const second = await night.ready(first);
      await night.work(first, async (run) => {
        await run.agent.ask("Which store?", { recommended_answer: "SQLite" });
        const next = run.step();
        await night.pass(shortWindow);
        await next;
      });
      await night.work(second);
      await phone.gets("Another answer reworks 2 tickets");

      await agent.call("submit_stage_report", { outcome: "done", summary: "Built it." });
      const review = await phone.gets("Review it in the browser");
      expect(labelsOf(review)).toEqual([]);
      expect(await phone.told(() => phone.say("Approve", { replyTo: review }))).toContain(
        "is a review",
      );
    },
  );

  longTest(
    "a reply goes to the twins that its message lists, and a test message arrives",
    async () => {
      const first = await ask("Which licence?");
      const second = await (
        await shop.newAgent("Other", await shop.newTicket())
      ).ask("Which licence?");
      const card = await phone.gets(`${second.ticket} Q1: Which licence?`);
      phone.say("MIT", { replyTo: card });
      await shows(card).toContain("with 1 other question");
      expect(await answerOf(first)).toBe("MIT");
      expect(await answerOf(second)).toContain("MIT");
      clock.advance(2);
      await shop.api.mutate("channelTest", { channel: phone.channel });
      expect(phone.messages().at(-1).text).toContain("A test from Cuebox");
    },
  );

  longTest("an account is paired once for all projects, until a password is reset", async () => {
    const { id: person } = await shop.api("{ viewer { id } }");
    const other = await createTenant(server);
    await shop.database.membership.create({
      data: { userId: person, projectId: other.id, role: "MEMBER" },
    });
    await (await other.newAgent()).ask("Asked before?");
    const { channel } = await newCode(other, service, shop.api);
    expect(channel.target).toBe((await phone.read()).target);
    const card = await phone.gets("Asked before?");
    await other.leave();

    await server.owner.mutate("passwordReset", { person }, "{ __typename }");
    expect(await phone.told(() => phone.say("Yes", { replyTo: card }))).toContain("not paired");
  });
});
