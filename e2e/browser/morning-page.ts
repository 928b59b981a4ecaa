import { expect, type Locator, type Page } from "@playwright/test";

/** The morning's own parts. Its questions are the inbox's. */
export class MorningPage {
  readonly page: Page;
  readonly bar: Locator;
  readonly step: Locator;
  readonly waiting: Locator;

  constructor(page: Page) {
    this.page = page;
    this.bar = page.getByRole("navigation", { name: "Morning" });
    this.step = this.bar.locator("[aria-current=step]");
    this.waiting = page.getByRole("region", { name: "What needs you" });
  }

  /** A step that has just opened takes no key for a moment. */
  async isReady(): Promise<void> {
    await expect(
      this.page.locator("[aria-busy=true]").or(this.page.getByText("Loading…")),
    ).toHaveCount(0);
  }

  async isAt(step: string): Promise<void> {
    await expect(this.step).toContainText(step);
    await this.isReady();
  }
}
