import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { git } from "../command/repository.ts";
import { builtCommand, ownerToken, serve, start } from "../support/command.ts";
import { test } from "./fixtures.ts";
import { openWorkshop, processesIn, writeProgram } from "./workshop.ts";

const tonight = ({ url }, { project }, ...args) =>
  start(["tonight", "--project", project, ...args], {
    env: { CUEBOX_URL: url, CUEBOX_TOKEN: ownerToken },
  });
const forecast = async (...given) => JSON.parse((await tonight(...given, "--json").ended).stdout);
const kindsOf = ({ obstacles }) => obstacles.map(({ kind }) => kind);

async function online(shop, args, options) {
  const runner = shop.runner({ args, ...options });
  await runner.prints(/is online/);
  return runner;
}

test("twenty tickets are read with nothing changed, and the answers reach the night's runs", async ({
  server,
  shop,
  expect,
}) => {
  const meddling = ["reading: write README.md | Mine", "reading: shell touch new.txt"];
  const first = await shop.ticket([...meddling, "ask Which port? | 80 | 443", "recall port.md"]);
  const second = await shop.ticket(["ask Which font? | Serif", "recall font.md"], {
    blockedBy: [first.key],
  });
  const rest = [];
  while (rest.length < 18) rest.push(await shop.ticket([], { priority: "LOW" }));
  const refs = git(shop.remote, "for-each-ref");
  const lender = await online(shop, ["--slots", "0"]);

  const { stdout, code } = await tonight(server, shop).ended;
  expect(stdout.match(/^ {2}\S+ {2}\d questions?\. /gm)).toHaveLength(20);
  expect(stdout).toContain("20 of 20 tickets read, with 2 questions");
  expect([code, stdout]).toEqual([2, expect.stringContaining("No runner that takes tickets")]);
  const runners = join(lender.home, ".cuebox/runners");
  const checkout = join(runners, readdirSync(runners)[0], "planner/base");
  expect(readdirSync(checkout)).not.toContain("new.txt");
  expect(git(shop.remote, "for-each-ref")).toBe(refs);
  for (const ticket of [first, second, ...rest]) {
    const { state, runs, questions } = await ticket.until(({ tokensUsed }) => tokensUsed >= 1000);
    expect([state, runs, questions.filter(({ purpose }) => purpose)]).toEqual(["READY", [], []]);
  }
  expect((await forecast(server, shop)).preparation).toMatchObject({
    read: 20,
    tokensUsed: 20_000,
  });

  await Promise.all([first.answer("443"), second.answer("Serif"), lender.stop()]);
  await server.api.mutate("ticketsMove", { tickets: rest.map(({ key }) => key), state: "BACKLOG" });
  shop.runner();
  const { questions, runs } = await second.reaches("DONE");
  expect([first.pushed("port.md"), second.pushed("font.md")].map((text) => text.trim())).toEqual([
    "Messages: 1\nAnswer: 443",
    "Messages: 1\nAnswer: Serif",
  ]);
  expect([questions, runs]).toMatchObject([
    [{ answer: { receipt: "DELIVERED" } }],
    [{ state: "FINISHED" }],
  ]);
}, 300_000);

test("Ctrl+C and a killed runner each end the reading and its agent", async ({
  server,
  shop,
  expect,
}) => {
  await shop.ticket(["reading: hang"]);
  const runner = await online(shop, ["--slots", "0"]);
  const agents = () => processesIn(runner.home).length;

  const stopped = tonight(server, shop);
  await stopped.prints(/Ctrl\+C/);
  await expect.poll(agents).toBeGreaterThan(0);
  await stopped.stop("SIGINT");
  expect(await stopped.ended).toMatchObject({
    code: 130,
    stdout: expect.stringContaining("0 of 1 ticket read"),
  });
  await expect.poll(agents).toBe(0);

  const cut = tonight(server, shop);
  await cut.prints(/Ctrl\+C/);
  await expect.poll(agents).toBeGreaterThan(0);
  await runner.stop("SIGKILL");
  expect((await cut.ended).stdout).toMatch(/The reading stopped\. .*(?:offline|is online)/);
  await expect.poll(agents).toBe(0);
});

test("a runner finds out that its agent is signed out, and that the base fails", async ({
  server,
  shop,
  expect,
}) => {
  const home = scratchDirectory();
  const signedOut = join(home, ".cuebox-scripted-agent/signed-out");
  mkdirSync(join(signedOut, ".."));
  writeFileSync(signedOut, "");
  writeProgram(join(home, "gemini"), `exec ${builtCommand.join(" ")} scripted-agent`);
  await shop.configure({ setupCommand: "test -f lock", checkCommand: "cat fixed" });
  const options = { home, agent: "gemini", env: { PATH: `${home}:${process.env.PATH}` } };
  const runner = await online(shop, ["--no-sandbox", "--allow-all"], options);
  await runner.prints(/gemini is signed out/);
  expect(kindsOf(await forecast(server, shop))).toEqual(["SIGNED_OUT", "SETUP_FAILS"]);
  const planner = `{ project(key: "${shop.project}") { planner { state } } }`;
  expect((await server.api(planner)).planner.state).toBe("SIGNED_OUT");

  rmSync(signedOut);
  shop.push({ lock: "" });
  expect((await forecast(server, shop)).obstacles).toMatchObject([
    { kind: "CHECK_FAILS", output: expect.stringContaining("fixed: No such file") },
  ]);
  shop.push({ fixed: "" });
  expect(await tonight(server, shop).ended).toMatchObject({ code: 0 });
});

test("a server that is killed during a reading frees the tickets once it is back", async ({
  expect,
  onTestFinished,
}) => {
  let server = await serve();
  const shop = await openWorkshop(server.api);
  onTestFinished(() => Promise.all([shop.close(), server.stop()]));
  await shop.configure({ paused: true });
  const ticket = await shop.ticket(["reading: hang"]);
  await online(shop, ["--planner"]);
  await server.api.mutate("tonightPrepare", { project: shop.project }, "");
  await shop.configure({ paused: false });
  const state = `{ tonight(project: "${shop.project}") { tickets { reading { state } } } }`;
  await expect.poll(async () => (await server.api(state)).tickets[0].reading.state).toBe("READING");
  await server.stop("SIGKILL");
  server = await server.startAgain();
  expect((await ticket.reaches("DONE")).runs).toHaveLength(1);
});
