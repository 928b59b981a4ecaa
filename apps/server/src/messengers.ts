// What the command needs to read a messenger's settings, and to check them with no server running.
export type { MessengerSettings } from "@cuebox/core/base/settings";
export {
  messengerKinds,
  openMessenger,
  services,
} from "@cuebox/core/domains/notifications/messengers/services";
