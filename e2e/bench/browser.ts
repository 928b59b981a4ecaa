import { chromium } from "@playwright/test";
import { findOrInstallChromium } from "../support/chromium.ts";

export function launchBrowser() {
  return chromium.launch({ executablePath: findOrInstallChromium(), args: ["--disable-gpu"] });
}

/** A signed-in page with nothing in its cache. */
export async function newPage(browser, server) {
  const viewport = { width: 1440, height: 900 };
  const context = await browser.newContext({ baseURL: server.url, viewport });
  await context.request.get((await server.api("mutation { signInLinkCreate { url } }")).url);
  // tsx wraps named functions in this helper, also those that are sent to the page.
  await context.addInitScript("window.__name = (named) => named");
  await context.addInitScript(() => {
    // A task posted from a frame's callback runs once that frame has been painted. At the usual
    // priority it would also wait for whatever the page has put off until then.
    window.afterPaint = () =>
      new Promise((resolve) => {
        requestAnimationFrame(() =>
          resolve(scheduler.postTask(() => performance.now(), { priority: "user-blocking" })),
        );
      });
    window.whenPainted = (holds) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(look);
        function look() {
          if (!holds()) return;
          observer.disconnect();
          resolve(window.afterPaint());
        }
        observer.observe(document, { subtree: true, childList: true, characterData: true });
        look();
      });
  });
  return context.newPage();
}

/** Milliseconds from the key going down until other text has been painted in `selector`. */
export async function timeKey(page, key, selector) {
  await page.evaluate((watched) => {
    const text = () => document.querySelector(watched)?.textContent;
    const before = text();
    const pressed = new Promise((resolve) =>
      addEventListener("keydown", (event) => resolve(event.timeStamp), { once: true }),
    );
    const painted = window.whenPainted(() => text() && text() !== before);
    window.timing = new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("The key changed nothing.")), 30_000);
      void Promise.all([pressed, painted]).then(([from, to]) => {
        clearTimeout(timer);
        return resolve(to - from);
      });
    });
  }, selector);
  await page.keyboard.press(key);
  return page.evaluate(() => window.timing);
}
