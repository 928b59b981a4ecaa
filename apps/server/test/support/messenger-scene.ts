import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { pairedPhone, startWithMessenger, waitFor } from "./messenger.ts";
import { createTenant } from "./tenant.ts";

export const choices = (...labels) => labels.map((label) => ({ label }));
export const labelsOf = ({ buttons }) => Object.keys(buttons);
export const shows = (message) => expect.poll(() => message.text);

/** One server for the suite, and for each test a project with an agent and a paired phone. */
export function setUpMessenger(startStandIn, onScene) {
  let server, service, shop;
  beforeAll(async () => {
    ({ server, service } = await startWithMessenger(startStandIn));
    await waitFor(service.listeners);
  });
  afterAll(() => server.close().finally(service.close));
  beforeEach(async () => {
    shop = await createTenant(server);
    const agent = await shop.newAgent();
    const phone = await pairedPhone(shop, service);
    onScene({ server, service, clock: server.clock, shop, agent, phone });
  });
  afterEach(async () => {
    await shop.leave();
    await shop.database.channel.deleteMany();
    expect([...server.faults.splice(0), ...service.state.violations.splice(0)]).toEqual([]);
  });
}
