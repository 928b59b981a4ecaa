import { type MessengerSettings, services } from "@cuebox/server/messengers";
import type { ServerOptions } from "@cuebox/server/start-server";
import { setting, tokenSetting, urlSetting } from "./settings.ts";

function mailSettings(): { url: string; from: string } | undefined {
  const url = setting("CUEBOX_SMTP_URL");
  if (url === undefined) return undefined;
  // The message does not repeat the value, which holds a password.
  if (!URL.canParse(url) || !/^smtps?:\/\/[^/]/.test(url))
    throw new Error("CUEBOX_SMTP_URL must be like smtps://USER:PASSWORD@mail.example.com:465.");
  const from = setting("CUEBOX_SMTP_FROM");
  if (!from?.includes("@"))
    throw new Error("With CUEBOX_SMTP_URL, set CUEBOX_SMTP_FROM to the sender's email address.");
  return { url, from };
}

export function messengerSettings(): Record<string, MessengerSettings> {
  const set = Object.entries(services).flatMap(([kind, service]) => {
    const apiUrl = urlSetting(service.apiUrl);
    const tokens = service.tokens.flatMap(({ name, form, example }) => {
      const token = tokenSetting(name);
      if (token && !form.test(token)) throw new Error(`${name} must be like ${example}.`);
      return token ?? [];
    });
    if (tokens.length === 0) return [];
    if (tokens.length === service.tokens.length) return [[kind, { tokens, apiUrl }] as const];
    throw new Error(
      `${service.name} needs ${service.tokens.map(({ name }) => name).join(" and ")}.`,
    );
  });
  return Object.fromEntries(set);
}

export function notificationSettings(): ServerOptions["notifications"] {
  const allowed = setting("CUEBOX_ALLOW_PRIVATE_TARGETS") ?? "0";
  if (!/^(?:[01]|true|false)$/i.test(allowed))
    throw new Error("CUEBOX_ALLOW_PRIVATE_TARGETS must be 1 or 0.");
  return {
    mail: mailSettings(),
    messengers: messengerSettings(),
    allowsPrivateTargets: /^(?:1|true)$/i.test(allowed),
  };
}
