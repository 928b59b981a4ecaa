import { setTimeout } from "node:timers/promises";
import { connectAgent, overHttp } from "@cuebox/testing/agent";
import { expect, test } from "../browser/fixtures.ts";
import { slowNetwork } from "../browser/network.ts";

const betweenPressesMs = 100;

/** Every label is its question's own, so an answer that lands on another question shows. */
function questionOf(number) {
  const labels = ["A", "B", "C"].map((letter) => `${letter} for ${number}`);
  const asked = {
    prompt: `Question ${number}?`,
    kind: "technical",
    context: `About **${number}**.`,
  };
  const suggesting = { ...asked, blocking: true, suggested_answers: labels };
  if (number % 17 === 5)
    return {
      entry: { ...asked, blocking: true },
      keys: ["r", "1", "a", "Control+Enter"],
      answer: "1a",
    };
  if (number % 17 === 11) {
    const entry = { ...suggesting, multi_select: true };
    return { entry, keys: ["3", "1", "Control+Enter"], answer: `${labels[0]}\n${labels[2]}` };
  }
  if (number % 4 === 0) {
    const answer = `As recommended for ${number}`;
    return {
      entry: { ...asked, blocking: false, recommended_answer: answer },
      keys: ["a"],
      answer,
    };
  }
  return { entry: suggesting, keys: [String((number % 3) + 1)], answer: labels[number % 3] };
}

test("fifty questions are cleared at ten presses a second on a slow network, as more arrive", async ({
  page,
  inbox,
  server,
  api,
  tenant: { project, token },
  setUndoSeconds,
}) => {
  await setUndoSeconds(1);
  const all = Array.from({ length: 56 }, (_, number) => questionOf(number));
  const agents = await Promise.all(
    [0, 1, 2, 3, 4].map(async () => {
      const { key } = await api.mutate("ticketCreate", { project, title: "Night work" }, "{ key }");
      return connectAgent(overHttp(server.url, token), key);
    }),
  );
  async function ask(number) {
    const { prompt, ...rest } = all[number].entry;
    all[number].asked = await agents[number % 5].ask(prompt, rest);
  }
  for (let number = 0; number < 50; number++) await ask(number);
  await slowNetwork(page, 200);
  await inbox.open("Question 1?");

  const arriving = [];
  let pressedAt = 0;
  let seen;
  const unseen = new Set(all.map(({ entry }) => entry.prompt));
  const queue = page.getByRole("navigation", { name: "Queue" });
  for (let answered = 0; answered < all.length; answered++) {
    // A question that arrives in an empty inbox takes no key for a moment, so the inbox must not run dry.
    if (answered === 49)
      for (const prompt of unseen) await expect(queue.getByText(prompt)).toBeVisible();
    // As a person does: read what is on the screen, then press the key for it.
    const shown = await page.waitForFunction((before) => {
      const prompt = document.querySelector("article h1")?.textContent;
      return prompt !== before && prompt;
    }, seen);
    seen = await shown.jsonValue();
    unseen.delete(seen);
    for (const key of all[/\d+/.exec(seen)[0]].keys) {
      await setTimeout(pressedAt + betweenPressesMs - performance.now());
      pressedAt = performance.now();
      await inbox.press(key);
    }
    if (answered % 7 === 3 && arriving.length < 6) arriving.push(ask(50 + arriving.length));
  }

  await Promise.all(arriving);
  for (const [number, { asked, answer }] of all.entries())
    expect(await agents[number % 5].answerTo(asked)).toBe(answer);
  await inbox.shows("Nothing is waiting for you");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Open the digest" })).toBeVisible();
});
