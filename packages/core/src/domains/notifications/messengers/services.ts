import type { ChannelKind } from "@cuebox/db/generated/enums";
import type { MessengerSettings } from "../../../base/settings.ts";
import type { Messenger } from "./messenger.ts";

interface Service {
  name: string;
  tokens: { name: `CUEBOX_${string}`; form: RegExp; example: string }[];
  apiUrl: `CUEBOX_${string}`;
  pairingMessage: string;
  /** Its library is loaded only when it is set up. The signal ends all its calls. */
  load: () => Promise<{ open: (settings: MessengerSettings, signal: AbortSignal) => Messenger }>;
}

export const messengerKinds = ["TELEGRAM", "SLACK_APP"] as const satisfies ChannelKind[];
export type MessengerKind = (typeof messengerKinds)[number];

export const services: Record<MessengerKind, Service> = {
  TELEGRAM: {
    name: "Telegram",
    tokens: [{ name: "CUEBOX_TELEGRAM_TOKEN", form: /^[\w:-]+$/, example: "123456:ABC-DEF" }],
    apiUrl: "CUEBOX_TELEGRAM_API_URL",
    pairingMessage: "/start CODE",
    load: () => import("./telegram.ts"),
  },
  SLACK_APP: {
    name: "Slack",
    tokens: [
      { name: "CUEBOX_SLACK_APP_TOKEN", form: /^xapp-\S+$/, example: "xapp-1-…" },
      { name: "CUEBOX_SLACK_BOT_TOKEN", form: /^xoxb-\S+$/, example: "xoxb-…" },
    ],
    apiUrl: "CUEBOX_SLACK_API_URL",
    pairingMessage: "CODE",
    load: () => import("./slack.ts"),
  },
};

export function isMessenger(kind: ChannelKind): kind is MessengerKind {
  return kind in services;
}

export function notSetUp(kind: MessengerKind): string {
  const { name, tokens } = services[kind];
  return `For ${name}, the server must be started with ${tokens.map((token) => token.name).join(" and ")}.`;
}

export async function openMessenger(
  kind: MessengerKind,
  settings: MessengerSettings | undefined,
  signal: AbortSignal,
): Promise<Messenger> {
  if (!settings) throw new Error(notSetUp(kind));
  return (await services[kind].load()).open(settings, signal);
}
