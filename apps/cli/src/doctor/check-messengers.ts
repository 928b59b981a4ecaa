import type { Address } from "@cuebox/client/address";
import { graphql } from "@cuebox/client/graphql";
import { createRemoteClient } from "@cuebox/client/remote-client";
import {
  messengerKinds,
  type MessengerSettings,
  openMessenger,
  services,
} from "@cuebox/server/messengers";
import { type Finding, fail, ok, warn } from "./finding.ts";

const messengersQuery = graphql(`
  query DoctorMessengers {
    messengers {
      kind
      isSetUp
      botName
      problem
    }
  }
`);

/** One for each messenger that is set up, in this shell or on the server. None takes an event. */
export async function messengerChecks(
  settings: Record<string, MessengerSettings>,
  address: Address | undefined,
): Promise<{ name: string; look: () => Promise<Finding> }[]> {
  const running = address && (await createRemoteClient(() => address).request(messengersQuery, {}));
  return messengerKinds.flatMap((kind) => {
    const onServer = running?.messengers.find((messenger) => messenger.kind === kind);
    const own = settings[kind];
    if (!own && !onServer?.isSetUp) return [];
    async function look(): Promise<Finding> {
      const bot =
        own && (await (await openMessenger(kind, own, AbortSignal.timeout(20_000))).check());
      if (!onServer) return ok(`${bot?.name} is signed in`);
      if (!onServer.isSetUp)
        return warn(
          `${bot?.name} is signed in, but the server was started without it. Restart it.`,
        );
      if (onServer.problem) return fail(onServer.problem);
      return onServer.botName
        ? ok(`the server listens as ${onServer.botName}`)
        : warn("The server is still connecting.");
    }
    return { name: services[kind].name, look };
  });
}
