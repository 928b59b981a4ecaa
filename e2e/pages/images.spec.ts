import { readFileSync } from "node:fs";
import { join } from "node:path";
import { connectAgent } from "@cuebox/testing/agent";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { expect, test } from "../browser/fixtures.ts";
import { overStdio } from "../support/command.ts";

test("an agent asks with two screenshots, and gets a pasted one that outlived a reload, an outage and an undo", async ({
  page,
  context,
  server,
  tenant,
  stored,
  setUndoSeconds,
}) => {
  const cwd = scratchDirectory();
  for (const [name, colour] of Object.entries({
    "light.png": "ivory",
    "dark.jpg": "teal",
    "mine.png": "gold",
  })) {
    await page.setContent(
      `<body style="background: ${colour}; font-size: 90px"><h1>Checkout</h1>${name}`,
    );
    await page.screenshot({ path: join(cwd, name) });
  }
  const settings = { CUEBOX_URL: server.url, CUEBOX_TOKEN: tenant.token };
  const agent = await connectAgent(overStdio(settings, { cwd }), tenant.ticket);
  const asked = await agent.ask("Which checkout page?", {
    suggested_answers: [
      { label: "Light", description: "As the rest of the shop.", images: ["light.png"] },
      { label: "Dark", images: ["dark.jpg"] },
    ],
    recommended_answer: "Light",
  });
  const picture = (name) => page.getByRole("img", { name });
  const isShown = (name) =>
    expect(picture(name)).toHaveJSProperty("naturalWidth", page.viewportSize().width);

  for (const path of [`/tickets/${tenant.ticket}`, `/inbox/${asked.id}`]) {
    await page.goto(path);
    await isShown("light.png");
    await isShown("dark.jpg");
    const [left, right] = [
      await picture("light.png").boundingBox(),
      await picture("dark.jpg").boundingBox(),
    ];
    expect(right.y).toBe(left.y);
  }

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const pasted = await page.evaluate(
    async (bytes) => {
      const blob = new Blob([new Uint8Array(bytes)], { type: "image/png" });
      await navigator.clipboard.write([new ClipboardItem({ "image/png": blob })]);
      // The clipboard encodes it anew.
      const [item] = await navigator.clipboard.read();
      return [...new Uint8Array(await (await item.getType("image/png")).arrayBuffer())];
    },
    [...readFileSync(join(cwd, "mine.png"))],
  );
  await page.keyboard.press("ControlOrMeta+v");
  await isShown("image.png");
  await page.keyboard.type("Neither");

  await setUndoSeconds(600);
  await page.reload();
  await isShown("image.png");
  await page.route("**/api/v1/images?*", (route) => route.abort());
  const send = page.getByRole("button", { name: "Answer and resume" });
  await send.click();
  await expect(page.getByRole("alert")).toContainText("The images could not be sent");
  await page.unrouteAll();
  await page.goto(`/inbox/${asked.id}`);
  await send.click();
  await page.getByRole("button", { name: /^Undo/ }).click({ trial: true });
  await expect.poll(async () => (await stored(asked)).status).toBe("ANSWERED");
  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect.poll(async () => (await stored(asked)).status).toBe("OPEN");

  await setUndoSeconds(0);
  await page.goto(`/inbox/${asked.id}`);
  await isShown("image.png");
  await send.click();
  const { content } = await agent.mcp.callTool({
    name: "wait_for_answer",
    arguments: { ticket: tenant.ticket },
  });
  expect(content[0].text).toContain("Neither\n[Image “image.png”");
  expect(content.at(-1)).toEqual({
    type: "image",
    mimeType: "image/png",
    data: Buffer.from(pasted).toString("base64"),
  });
  await agent.mcp.close();
});
