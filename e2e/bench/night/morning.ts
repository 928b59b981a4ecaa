// A person takes the morning by keyboard alone, and every key is counted.
import { MorningPage } from "../../browser/morning-page.ts";
import { launchBrowser, newPage } from "../browser.ts";
import { topicOf } from "./backlog.ts";
import { untilAtRest } from "./rest.ts";

/** Resolves with the keys that each step took. */
export async function takeMorning(server, project) {
  const browser = await launchBrowser();
  const page = await newPage(browser, server);
  const morning = new MorningPage(page);
  const keys = {};

  /** Presses them, and waits for the next thing. */
  async function press(step, ...pressed) {
    const address = page.url();
    for (const key of pressed) await page.keyboard.press(key);
    keys[step] = (keys[step] ?? 0) + pressed.length;
    await page.waitForURL(
      ({ href }) => href !== address && /\/(?:assumptions|land|done|[\da-f-]{36})\?/.test(href),
    );
  }

  async function answer() {
    const id = new URL(page.url()).pathname.split("/").at(-1);
    const { prompt } = await server.api(`{ question(id: "${id}") { prompt } }`);
    await page.getByRole("heading", { name: prompt }).waitFor();
    const topic = topicOf(prompt);
    await press("questions", topic?.overrule ? "2" : topic?.waits ? "1" : "a");
  }

  const steps = {
    blocking: answer,
    questions: answer,
    reviews: () => press("reviews", "1"),
    assumptions: () => press("assumptions", "Shift+Y", "y"),
    land: () => press("landing", "Shift+Y", "y"),
  };

  try {
    await page.goto(`/digest?project=${project}`);
    const goOn = morning.waiting.getByRole("button");
    await goOn.waitFor();
    await press("moving on", "w");
    for (;;) {
      await morning.isReady();
      const step = new URL(page.url()).pathname.split("/")[2];
      if (step !== "done") {
        await steps[step]();
        continue;
      }
      await untilAtRest(server.api, project);
      if (!(await goOn.isVisible())) return keys;
      await press("moving on", "w");
    }
  } catch (error) {
    console.error(await page.locator("body").innerText());
    throw error;
  } finally {
    await browser.close();
  }
}
