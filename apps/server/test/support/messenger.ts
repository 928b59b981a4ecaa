import { roundSeconds } from "@cuebox/core/jobs/messengers/pause";
import { expect, vi } from "vitest";
import { createManualClock } from "./clock.ts";
import { startTestServer } from "./server.ts";

/** A server that is set up for one stand-in. Its clock also moves while the sender rests between two rounds. */
export async function startWithMessenger(startStandIn) {
  const manual = createManualClock();
  function after(seconds, callback) {
    const cancel = manual.after(seconds, callback);
    if (seconds === roundSeconds) setImmediate(() => manual.advance(seconds));
    return cancel;
  }
  const service = await startStandIn(() => manual.now().getTime());
  const server = await startTestServer({
    clock: { ...manual, after },
    logLevel: "error",
    notifications: { messengers: { [service.kind]: service.settings } },
  });
  return { server, service };
}

export function timeOfDayIn(clock, hours, timeZone) {
  const time = new Date(clock.now().getTime() + hours * 3_600_000);
  return time.toLocaleTimeString("en-GB", { timeZone, timeStyle: "short" });
}

export const waitFor = (look) => vi.waitUntil(look, { timeout: 20_000, interval: 5 });

/** For what a server does after a wait of its own, whenever that began. */
export const passUntil = (clock, look) => waitFor(async () => (await look()) || clock.advance(1));

export function newCode(shop, { kind }, api = shop.api, fields = {}) {
  const input = { project: shop.key, kind, target: "", ...fields };
  return api.mutate("channelCreate", input, "{ secret channel { id target } }");
}

export function newPhone(shop, service) {
  const account = service.newAccount();
  const find = (words) => account.messages().findLast(({ text }) => text.includes(words));
  return {
    ...account,
    find,
    /** Resolves with the message that has these words, which goes on changing. */
    sees: (words) => waitFor(() => find(words)),
    gets: (words) => passUntil(shop.clock, () => find(words)),
    /** Resolves with the next message that comes. */
    async told(act) {
      const { length } = account.messages();
      act();
      return (await waitFor(() => account.messages()[length])).text;
    },
  };
}

export async function pairedPhone(shop, service, api = shop.api, fields = {}) {
  await api.mutate("viewerUpdate", { undoSeconds: 60 });
  const phone = newPhone(shop, service);
  const { secret, channel } = await newCode(shop, service, api, fields);
  expect(await phone.told(() => phone.say(`/start ${secret}`))).toContain("Paired");
  const read = async () =>
    (await api(`{ project(key: "${shop.key}") { channels { id target error } } }`)).channels.find(
      ({ id }) => id === channel.id,
    );
  return { ...phone, code: secret, channel: channel.id, read };
}
