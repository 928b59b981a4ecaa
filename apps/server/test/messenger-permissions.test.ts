import { startSlack } from "@cuebox/testing/messengers/slack";
import { startTelegram } from "@cuebox/testing/messengers/telegram";
import { describe, expect } from "vitest";
import { always, askingRun } from "./support/asking-runs.ts";
import { labelsOf, setUpMessenger } from "./support/messenger-scene.ts";
import { longTest } from "./support/test.ts";

describe.for([
  ["Telegram", startTelegram],
  ["Slack", startSlack],
])("%s", ([, startStandIn]) => {
  let clock, shop, phone;
  setUpMessenger(startStandIn, (scene) => ({ clock, shop, phone } = scene));

  longTest("what is always allowed must have been shown whole", async () => {
    const tools = Array.from({ length: 14 }, (_, index) => `a-tool-with-a-long-name-${index} x`);
    const many = await askingRun(shop, tools.join(" && "), { commands: tools });
    await askingRun(shop, `./${"deep/".repeat(30)}deploy.sh staging`);
    clock.advance(10);
    const cards = [await phone.sees("a-tool-with"), await phone.sees("deploy.sh")];

    for (const card of cards) expect(labelsOf(card)).toEqual(["Allow once", "Deny"]);
    expect(await phone.told(() => phone.say(always, { replyTo: cards[0] }))).toContain(
      "only in the browser",
    );
    expect(await many.status()).toBe("OPEN");
  });
});
