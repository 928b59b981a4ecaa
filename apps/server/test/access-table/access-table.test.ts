import { getImage } from "@cuebox/bridge/images/show-images";
import { tools } from "@cuebox/bridge/tools/all-tools";
import { postgresUrl } from "@cuebox/testing/storage";
import { isRequiredArgument } from "graphql";
import { expect, test as base } from "../support/test.ts";
import { openDoors, roots } from "./doors.ts";
import { mutation, query, route, strangers, subscription, tool } from "./rows.ts";
import { absent } from "./things.ts";
import { createWorld } from "./world.ts";

const table = { query, subscription, tool, route, mutation };
const rows = Object.entries(table).flatMap(([kind, ofKind]) =>
  Object.entries(ofKind).map(([name, [who, given = "", refusal]]) => ({
    kind,
    name,
    who,
    given,
    refusal,
  })),
);

const test = base.extend({
  world: [
    async ({ sharedServer }, use) => {
      const world = { ...(await createWorld(sharedServer)), doors: openDoors(sharedServer.url) };
      await use(world);
      await Promise.all([world.doors.close(), world.leave()]);
    },
    { scope: "file" },
  ],
});

// `npm run test:postgres` tries every caller on every row. To stay short, `npm test` tries a live
// field only as a query, and only the callers on either side of the row's line.
const isThorough = postgresUrl !== undefined;
const isTried = ({ kind, name }) => isThorough || kind !== "subscription" || !(name in query);

function callersFor({ kind, who }, { insiders, outsiders }) {
  // A bad token is turned away at the route, before any field or tool is looked at.
  const refused = Object.keys(insiders).filter(
    (caller) =>
      !who.includes(caller) && (kind === "route" || !["revoked", "link"].includes(caller)),
  );
  if (isThorough) return { allowed: who, refused, outside: Object.keys(outsiders) };
  const strongest = (callers) => callers.find((caller) => refused.includes(caller)) ?? [];
  return {
    allowed: [who.findLast((caller) => caller !== "browser")],
    refused: [["owner", "admin", "member", "viewer"], ["agent"], ["runner"]].flatMap(strongest),
    outside: ["admin", "agent", "runner"].filter((caller) => who.includes(caller)),
  };
}

const namesIn = (given) => [...new Set(given.match(/(?<=\$)\w+/g))];
const idsIn = (value) => JSON.stringify(value).match(/[\da-f]{8}-[\da-f-]{27}/g) ?? [];

async function fill({ kind, given }, make) {
  const values = {};
  for (const name of namesIn(given)) values[name] = await make(name);
  const quote = kind === "route" ? String : JSON.stringify;
  return { values, text: given.replaceAll(/\$(\w+)/g, (_, name) => quote(values[name])) };
}

/** With each thing's id or key replaced by its name, so that two outcomes can be compared. */
function anonymous(outcome, values) {
  const longestFirst = Object.entries(values).toSorted(([, a], [, b]) => b.length - a.length);
  return longestFirst.reduce(
    (text, [name, value]) => text.replaceAll(value, `$${name}`),
    JSON.stringify(outcome),
  );
}

/** Agents and runners send no cookie, so their routes read none. Nor do those that move all data. */
function refusalFor(caller, { kind, name, who }) {
  const readsNoCookie =
    ["tool", "route"].includes(kind) && (!who.includes("owner") || /backup|restore/.test(name));
  const isUnknown = strangers.includes(caller) || (caller === "browser" && readsNoCookie);
  return isUnknown ? "UNAUTHENTICATED" : "FORBIDDEN";
}

function expectAllowed(outcome, { name, refusal }, caller) {
  if (outcome.code === undefined) {
    if (!name.endsWith("Claim"))
      expect.soft(outcome.data, `${caller} gets a result`).not.toBeNull();
  } else expect.soft(outcome, `${caller} is let in`).toMatchObject({ code: refusal ?? "none" });
}

test("every query, mutation, subscription, tool and route has a row", ({ server }) => {
  const served = {
    query: Object.keys(roots.query),
    mutation: Object.keys(roots.mutation),
    subscription: Object.keys(roots.subscription),
    tool: [...tools, getImage].map(({ name }) => name),
    route: Object.entries(server.routes).flatMap(([name, { methods }]) =>
      methods.filter((method) => method !== "HEAD").map((method) => `${method} ${name}`),
    ),
  };
  for (const [kind, names] of Object.entries(served))
    expect(new Set(Object.keys(table[kind])), kind).toEqual(new Set(names));
});

test.for(rows.filter(isTried))("$kind $name", async (row, { world, server: _ }) => {
  const { kind, name, who } = row;
  const { things, insiders, outsiders, doors } = world;
  const attempt = async (caller, text) => doors[kind](await caller(), name, text);
  const make = (caller) => fill(row, (thing) => things[thing](caller));
  const isAimed = namesIn(row.given).length > 0;
  const { allowed, refused, outside } = callersFor(row, world);
  let real = await make(allowed[0]);

  for (const caller of refused) {
    const outcome = await attempt(insiders[caller], real.text);
    expect.soft(outcome, `${caller} is refused`).toMatchObject({ code: refusalFor(caller, row) });
  }

  if (isAimed) {
    const ghost = await fill(row, absent);
    for (const caller of outside) {
      const headers = outsiders[caller];
      expect
        .soft(anonymous(await attempt(headers, real.text), real.values), `an outside ${caller}`)
        .toBe(anonymous(await attempt(headers, ghost.text), ghost.values));
    }
  }

  // A list that names no project covers all that its caller can read.
  const isList =
    ["query", "subscription"].includes(kind) && !roots[kind][name].args.some(isRequiredArgument);
  if (isList || !isAimed) {
    const text = isList ? "" : real.text;
    const seenInside = who.includes("admin") ? insiders.admin : insiders[who[0]];
    const inside = kind === "mutation" ? {} : await attempt(seenInside, text);
    const hidden = idsIn(inside);
    // An empty list would prove nothing, so world.ts must fill it.
    expect(inside.data?.nodes ?? inside.data).not.toEqual([]);
    for (const caller of outside) {
      const headers = outsiders[caller];
      const outcome = await attempt(headers, text);
      if (!who.includes(caller)) {
        expect.soft(outcome.code, `an outside ${caller}`).toBe(refusalFor(caller, row));
        continue;
      }
      expectAllowed(outcome, row, `an outside ${caller}`);
      expect
        .soft(
          idsIn(outcome).filter((id) => hidden.includes(id)),
          caller,
        )
        .toEqual([]);
      if (name.endsWith("Counts"))
        expect.soft(JSON.stringify(outcome), caller).not.toMatch(/[1-9]/);
    }
  }

  // Last, since they may use a thing up.
  for (const [index, caller] of allowed.entries()) {
    let outcome = await attempt(insiders[caller], real.text);
    if (outcome.code && index > 0 && isAimed && !row.refusal) {
      // The caller before has used the thing up, or it was theirs alone.
      real = await make(caller);
      outcome = await attempt(insiders[caller], real.text);
    }
    expectAllowed(outcome, row, caller);
  }
  if (name === "signOut") world.signedOut();
});
