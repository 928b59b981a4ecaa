import { existsSync } from "node:fs";
import { join } from "node:path";
import { git } from "../command/repository.ts";
import { test } from "../runner/fixtures.ts";

test("a landing's check runs in the sandbox, and nothing that it commits lands", async ({
  shop,
  expect,
}) => {
  await shop.configure({ landing: "MERGE" });
  const ticket = await shop.ticket(["write work.md | Work"]);
  shop.runner({ args: ["--sandbox"] });
  await ticket.landingIs("READY");
  shop.push({ "other.md": "Other" });
  const outside = join(shop.checkout, "outside.md");
  const commits = "cp work.md built.md && git add built.md && git commit --message Built";
  await shop.configure({ checkCommand: `touch ${outside}; test -f other.md && ${commits}` });

  await shop.land(ticket);
  await ticket.landingIs("LANDED");
  expect(git(shop.remote, "ls-tree", "--name-only", "main")).toBe("other.md\nwork.md\n");
  expect(existsSync(outside)).toBe(false);
});
