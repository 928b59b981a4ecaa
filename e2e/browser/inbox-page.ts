import { expect, type Locator, type Page } from "@playwright/test";

/** With the patience that the configuration gives, also in tests that Playwright does not run. */
export const expectPage = expect.configure({ timeout: 15_000 });

/** The inbox as its user meets it. */
export class InboxPage {
  readonly page: Page;
  readonly heading: Locator;
  readonly queue: Locator;
  readonly dock: Locator;
  readonly editor: Locator;
  readonly sendButton: Locator;
  readonly receipts: Locator;

  constructor(page: Page) {
    this.page = page;
    this.heading = page.getByRole("heading", { level: 1 });
    this.queue = page.getByRole("navigation", { name: "Queue" });
    this.dock = page.getByRole("region", { name: "Answer", exact: true });
    this.editor = page.getByRole("textbox", { name: "Your answer" });
    this.sendButton = page.getByRole("button", { name: "Answer and resume" });
    this.receipts = page.getByRole("region", { name: "Receipts" });
  }

  async open(firstPrompt: string): Promise<void> {
    await this.page.goto("/inbox");
    await this.shows(firstPrompt);
  }

  async shows(prompt: string): Promise<void> {
    await expectPage(this.heading).toHaveText(prompt);
    // A question that has opened by itself takes no key for a moment.
    await expectPage(this.dock.and(this.page.locator("[aria-busy=true]"))).toHaveCount(0);
  }

  /** Presses the keys one straight after another, without waiting for the page. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async write(text: string): Promise<void> {
    await this.press("r");
    await this.page.keyboard.type(text);
  }

  alert(text: string | RegExp): Locator {
    return this.page.getByRole("alert").filter({ hasText: text });
  }
}
