import { issueCredential } from "@cuebox/core/domains/access/secrets";
import { connectApi } from "@cuebox/testing/api";
import { createTenant } from "../support/tenant.ts";
import { thingsIn } from "./things.ts";

const bearer = (token) => async () => ({ authorization: `Bearer ${token}` });

/** A project with one holder of each role and of each kind of token. */
async function createSide(server, beforeRuns) {
  const shop = await createTenant(server);
  await shop.configure({ allowedCommands: ["ls"] });
  const [member, viewer] = [await shop.newPerson("MEMBER"), await shop.newPerson("VIEWER")];
  const agent = await shop.newAgent();
  await beforeRuns?.(shop);

  const input = { project: shop.key, name: "Runner" };
  const api = connectApi(
    server.url,
    (await shop.api.mutate("runnerTokenCreate", input, "{ token }")).token,
  );
  const { id } = await api.mutate("runnerRegister", {
    identity: "box",
    name: "box",
    agent: "claude",
    slots: 100,
  });
  async function readyTicket() {
    const ticket = await shop.newTicket();
    await shop.api.mutate("ticketDriverSet", { ticket, driver: "RUNNER" });
    await shop.move("READY", ticket);
  }
  async function newRun() {
    await readyTicket();
    return api.mutate("runClaim", { runner: id }, "{ token run { id ticket { key } } }");
  }
  const { token, run } = await newRun();

  const userId = (await member("{ viewer { id } }")).id;
  const issue = async (kind, more) => {
    const credential = { kind, name: kind, userId, createdAt: server.clock.now(), ...more };
    return (await issueCredential(server.core.database.client, credential)).secret;
  };
  let session;
  return {
    shop,
    agent,
    viewer,
    issue,
    newRun,
    readyTicket,
    runner: { id, api },
    run,
    apiOf: (caller) =>
      ({
        owner: server.owner,
        admin: shop.api,
        agent: agent.api,
        run: connectApi(server.url, token),
      })[caller] ?? member,
    signedOut: () => (session = undefined),
    /** Each gives the headers of one caller. */
    callers: {
      admin: bearer(shop.api.token),
      member: bearer(member.token),
      browser: async () => ({ cookie: `cuebox_session=${(session ??= await issue("SESSION"))}` }),
      viewer: bearer(viewer.token),
      agent: bearer(agent.token),
      run: bearer(token),
      runner: bearer(api.token),
    },
  };
}

/** One project that the rows aim at, with something in each list, and one beside it. */
export async function createWorld(server) {
  const inside = await createSide(server, async (shop) => {
    const gone = await shop.newAgent("Gone", await shop.newTicket());
    await shop.answer(await gone.ask("Will this answer stall?"), "Yes");
    server.clock.advance(3600);
    const stalled = shop.api.subscribe("subscription { questionsStalled { id } }");
    await stalled.until((questions) => questions.length > 0).finally(stalled.close);
  });
  const outside = await createSide(server);
  const things = thingsIn(inside, server);
  for (const name of ["question", "assumption", "changeset", "entry", "invitation"])
    await things[name]();
  // The same answer for the second time, which is then suggested as a rule.
  await things.answered();
  await inside.shop.configure({ landing: "MERGE" });
  const { run: finished } = await inside.newRun();
  const pushed = { branch: "finished", head: "a".repeat(40) };
  await inside.runner.api.mutate("runEnd", { run: finished.id, pushed });
  await inside.shop.move("DONE", finished.ticket.key);
  await inside.readyTicket();
  // This server has no planner, so that no question changes while a row is tried.
  const attempt = { questionId: await things.answered(), projectId: inside.shop.id };
  await server.core.database.client.plannerAttempt.create({
    data: { ...attempt, state: "ANSWERED", sources: [] },
  });

  const { browser: _, ...outsiders } = outside.callers;
  const strangers = {
    nobody: async () => ({}),
    revoked: bearer(await inside.issue("PERSONAL", { revokedAt: server.clock.now() })),
    link: bearer(await inside.issue("SIGN_IN_LINK")),
  };
  return {
    things,
    insiders: { ...strangers, ...inside.callers, owner: bearer(server.owner.token) },
    outsiders,
    signedOut: inside.signedOut,
    leave: () => Promise.all([inside.shop.leave(), outside.shop.leave()]),
  };
}
