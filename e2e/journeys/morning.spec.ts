// A night's work, by the real runner and the scripted agent, is taken to the base branch by keyboard alone.
import { test as base, expect } from "../browser/fixtures.ts";
import { MorningPage } from "../browser/morning-page.ts";
import { git } from "../command/repository.ts";
import { openWorkshop } from "../runner/workshop.ts";

const COMMENT = "Say which currency this is in";
const MOST_KEYS = 32;

const pipelines = JSON.stringify({
  default: [
    { name: "implement", on: { done: "review" } },
    { name: "review", by: "human", on: { done: "done", failed: "revise" } },
    { name: "revise", on: { done: "review" } },
  ],
});

/** Two pairs each add a line at the same place, so the second of each conflicts. */
const night = [
  {
    name: "cart",
    shares: "routes.ts",
    blocks: "May a guest check out?",
    asks: "Keep carts for 14 days?",
  },
  {
    name: "search",
    shares: "routes.ts",
    blocks: "Index draft products?",
    asks: "Sort ties by newest?",
  },
  { name: "tax", shares: "CHANGES.md", blocks: "Round each line?", asks: "Show prices with tax?" },
  {
    name: "mail",
    shares: "CHANGES.md",
    blocks: "Send from our own domain?",
    asks: "Attach the invoice?",
  },
  { name: "prices", asks: "Hide sold-out variants?" },
  { name: "export", asks: "Use a semicolon in files?" },
];

const call = (tool, input) => `call ${tool} | ${JSON.stringify(input)}`;

function scriptOf({ name, shares, blocks, asks }, index) {
  const assumed = ["names are English", "errors are logged", "times are UTC"].slice(index % 2);
  return [
    blocks && `ask ${blocks} | Yes | No`,
    call("raise_question", {
      question: asks,
      blocking: false,
      suggested_answers: ["Yes", "No"],
      recommended_answer: "Yes",
    }),
    ...assumed.map((text) => call("record_assumption", { assumption: `In ${name}, ${text}` })),
    name === "export" &&
      call("propose_work", { reason: "Import is next", tickets: [{ title: "Import" }] }),
    `write ${name}.ts | export const ${name}Limit = 100;`,
    shares && `write ${shares} | // ${name}`,
    "revise: quote heard.txt",
  ].filter(Boolean);
}

const test = base.extend({
  async shop({ api }, use) {
    const shop = await openWorkshop(api, {
      pipelines,
      landing: "MERGE",
      checkCommand: "! grep -r '^<<<<<<<' *",
    });
    await use(shop);
    if (test.info().status !== "passed") console.error(shop.output());
    await shop.close();
  },
});

test("the morning ends with six tickets on the base branch", async ({ page, api, shop }) => {
  test.setTimeout(240_000);
  const patiently = expect.configure({ timeout: 90_000 });
  const morning = new MorningPage(page);
  const heading = page.getByRole("heading", { level: 1 });
  let keyCount = 0;
  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
    keyCount += keys.length;
  }
  /** Does something to what is on the screen, and waits for the next thing. */
  async function dealWith(act) {
    await morning.isReady();
    const address = page.url();
    await act();
    await page.waitForURL(
      ({ href }) =>
        href !== address && /\/(?:changesets|assumptions|done|[\da-f-]{36})\?/.test(href),
    );
  }

  await api.mutate("viewerUpdate", { undoSeconds: 1 });
  shop.push({ "routes.ts": "// Routes\n", "CHANGES.md": "# Changes\n" });
  for (const [index, work] of night.entries())
    await shop.ticket(scriptOf(work, index), { title: `Build ${work.name}` });
  shop.runner({ args: ["--allow-all", "--slots", "6", "--no-planner"] });
  await page.goto(`/digest?project=${shop.project}`);
  await patiently(morning.waiting).toContainText("4 blocking questions, 2 reviews");

  await press("w");
  await morning.isAt("Blocking");
  for (let left = 4; left > 0; left--) await dealWith(() => press("1"));
  // Those four agents go on, and their work arrives while the first review is being read.
  await patiently(morning.bar).toContainText(
    /Reviews 6.*Questions 6.*Changesets 1.*Assumptions 15/,
  );

  const rounds = { first: 0, afterComment: 0, afterConflict: 0 };
  async function review() {
    const shown = await page.getByRole("article").innerText();
    const round = /asked for changes/.test(shown)
      ? "afterComment"
      : /approved it/.test(shown)
        ? "afterConflict"
        : "first";
    rounds[round] += 1;
    if (round === "afterComment") expect(shown).toContain(COMMENT);
    if (round !== "first" || !shown.includes("pricesLimit")) return press("1");
    await press("i");
    await page.keyboard.type(COMMENT);
    await press("Escape", "2");
  }
  const acts = {
    reviews: review,
    questions: () => press("a"),
    changesets: () => press("y"),
    assumptions: async () => {
      await expect(page.getByRole("button", { name: "Confirm 15 assumptions" })).toBeVisible();
      await press("Shift+Y", "y");
    },
  };

  const merged = page.getByText("6 of 6 tickets landed. All approved work is merged.");
  const goOn = morning.waiting.getByRole("button");
  for (;;) {
    const step = new URL(page.url()).pathname.split("/")[2];
    if (step !== "done") await dealWith(acts[step]);
    else {
      await expect(heading).toHaveText("The end of the morning");
      await morning.isReady();
      await patiently(merged.or(goOn)).toBeVisible();
      if (await merged.isVisible()) break;
      await dealWith(() => press("w"));
    }
  }

  console.log(`The morning took ${keyCount} keys.`);
  expect(keyCount).toBeLessThanOrEqual(MOST_KEYS);
  expect(rounds).toEqual({ first: 6, afterComment: 1, afterConflict: 2 });
  const onBase = (file) => git(shop.remote, "show", `main:${file}`);
  for (const { name, shares } of night) {
    expect(onBase(`${name}.ts`)).toBe(`export const ${name}Limit = 100;\n`);
    if (shares) expect(onBase(shares)).toContain(`// ${name}\n`);
  }
  expect(onBase("heard.txt")).toContain(COMMENT);
  await expect(morning.bar).toContainText("0 left");
});
