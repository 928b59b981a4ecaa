import { once } from "node:events";
import type { Channel, ChannelKind } from "@cuebox/db/generated/client";
import { createTransport } from "nodemailer";
import { Webhook } from "standardwebhooks";
import { generateRequestDetails } from "web-push";
// Loaded only when there is something to send.
import type { Core } from "../../base/core.ts";
import { abridged } from "../../base/wording.ts";
import { asChatText, asPlainText, asPushText, type Message } from "./message.ts";
import { isMessenger, type MessengerKind, openMessenger } from "./messengers/services.ts";
import { post } from "./post.ts";
import { pushKey } from "./push-key.ts";
import { pushSubject } from "./push-subject.ts";

type Sender = (
  core: Core,
  channel: Channel,
  message: Message,
  signal: AbortSignal,
) => Promise<void>;

// Less than the web app waits for the test button's result.
const timeoutSeconds = 10;
const subscriptionEnded = "The browser has ended its subscription. Remove this and add it again.";
const json = { "Content-Type": "application/json" };

function requireSuccess(status: number): void {
  if (status < 200 || status >= 300) throw new Error(`It answered with status ${status}.`);
}

const senders: Record<Exclude<ChannelKind, MessengerKind>, Sender> = {
  async EMAIL({ notifier: { mail } }, { target }, message, signal) {
    if (!mail) throw new Error("This server has no CUEBOX_SMTP_URL.");
    const timeout = timeoutSeconds * 1000;
    const transport = createTransport({
      url: mail.url,
      connectionTimeout: timeout,
      greetingTimeout: timeout,
      socketTimeout: timeout,
    });
    const sent = transport.sendMail({
      from: mail.from,
      to: target,
      // A mail program would decode an encoded word that a question's text held.
      subject: message.title.replaceAll("=?", "= ?"),
      text: asPlainText(message),
      headers: { "Auto-Submitted": "auto-generated" },
    });
    await Promise.race([sent, once(signal, "abort")]).finally(() => transport.close());
    signal.throwIfAborted();
  },

  async SLACK({ notifier: { allowsPrivateTargets } }, { target: url }, message, signal) {
    const body = JSON.stringify({ text: asChatText(message), mrkdwn: false, unfurl_links: false });
    requireSuccess(await post({ url, headers: json, body, allowsPrivateTargets, signal }));
  },

  async WEBHOOK({ notifier: { allowsPrivateTargets } }, channel, { id, type, ...data }, signal) {
    // The receiver compares it with its own clock.
    const time = new Date();
    const body = JSON.stringify({ type, timestamp: time, data });
    const headers = {
      ...json,
      "webhook-id": id,
      "webhook-timestamp": Math.floor(time.getTime() / 1000),
      "webhook-signature": new Webhook(channel.secret ?? "").sign(id, time, body),
    };
    requireSuccess(
      await post({ url: channel.target, headers, body, allowsPrivateTargets, signal }),
    );
  },

  async PUSH(core, { id, target: url, secret: auth, publicKey: p256dh }, message, signal) {
    if (!auth || !p256dh) throw new Error(subscriptionEnded);
    const { allowsPrivateTargets } = core.notifier;
    const subject = pushSubject(core.notifier);
    const { headers, body } = generateRequestDetails(
      { endpoint: url, keys: { auth, p256dh } },
      JSON.stringify({ title: message.title, body: asPushText(message), url: message.url }),
      { vapidDetails: { subject, ...(await pushKey(core)) }, TTL: 86_400, urgency: "high" },
    );
    const status = await post({ url, headers, body, allowsPrivateTargets, signal });
    if (status === 404 || status === 410) {
      // It never comes back. Without its keys the channel stays to say so, and wants no question.
      const data = { secret: null, publicKey: null };
      await core.database.client.channel.updateMany({ where: { id }, data });
      throw new Error(subscriptionEnded);
    }
    requireSuccess(status);
  },
};

/** A messenger's questions go out as cards, so only a test comes this way. */
const testMessenger: Sender = async ({ notifier }, { kind, address }, { title }, signal) => {
  if (!address || !isMessenger(kind)) throw new Error("It is not paired yet.");
  const messenger = await openMessenger(kind, notifier.messengers?.[kind], signal);
  await messenger.post(address, { parts: [{ style: "own", text: title }], buttons: [] });
};

/** Returns why it failed, or null. */
export async function deliver(
  core: Core,
  channel: Channel,
  message: Message,
): Promise<string | null> {
  const ended = new AbortController();
  const end = (): void => ended.abort();
  const timer = setTimeout(end, timeoutSeconds * 1000);
  core.stopping.addEventListener("abort", end);
  try {
    core.stopping.throwIfAborted();
    const { kind } = channel;
    await (isMessenger(kind) ? testMessenger : senders[kind])(core, channel, message, ended.signal);
    return null;
  } catch (error) {
    if (core.stopping.aborted) return "The server stopped while it was sending.";
    if (ended.signal.aborted) return `It did not answer within ${timeoutSeconds} s.`;
    // A name with several addresses fails with one error for each.
    const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
    const reason = cause instanceof Error ? cause.message : String(cause);
    return abridged(reason.replaceAll(/\p{Cc}/gu, " "), 300);
  } finally {
    clearTimeout(timer);
    core.stopping.removeEventListener("abort", end);
  }
}
