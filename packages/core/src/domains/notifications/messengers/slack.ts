import { type Logger, LogLevel, SocketModeClient } from "@slack/socket-mode";
import {
  type KnownBlock,
  type PlainTextElement,
  WebAPIHTTPError,
  WebAPIPlatformError,
  WebAPIRateLimitedError,
  WebAPIRequestError,
  WebClient,
  type WebClientOptions,
} from "@slack/web-api";
import { z } from "zod";
import type { MessengerSettings } from "../../../base/settings.ts";
import { abridged } from "../../../base/wording.ts";
import {
  type Content,
  type Incoming,
  limitedFetch,
  type Listener,
  type Messenger,
  MessengerError,
  type Part,
  patienceSeconds,
  unreachable,
} from "./messenger.ts";

const scopes = ["chat:write", "im:history"];
const refusedToken = /^(?:invalid_auth|not_authed|token_revoked|token_expired|account_inactive)$/;

// Every failure is shown beside the channel instead.
const ignore = (): void => {};
const logger: Logger = {
  debug: ignore,
  info: ignore,
  warn: ignore,
  error: ignore,
  setLevel: ignore,
  setName: ignore,
  getLevel: () => LogLevel.ERROR,
};

const plain = (text: string): PlainTextElement => ({ type: "plain_text", text, emoji: false });
const escape = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** Slack reads nothing into `plain_text`. */
function block({ style, text }: Part): KnownBlock {
  if (style === "heading") return { type: "header", text: plain(text) };
  if (style === "quoted") return { type: "section", text: plain(text) };
  const link = { type: "mrkdwn", text: `<${text}|Open in Cuebox>` } as const;
  return { type: "context", elements: [style === "link" ? link : plain(text)] };
}

function format({ parts, buttons }: Content): {
  text: string;
  blocks: KnownBlock[];
  parse: "none";
} {
  const elements = buttons.map(({ label, data }) => ({
    type: "button" as const,
    text: plain(label),
    action_id: data,
    value: data,
  }));
  // Only a notification shows this.
  const text = escape(
    abridged(parts.flatMap((part) => (part.style === "link" ? [] : part.text)).join(" "), 300),
  );
  const blocks = parts.map(block);
  if (elements.length > 0) blocks.push({ type: "actions", elements });
  return { text: text.replaceAll(/@|:(?=\/\/)/g, "$&\u200B"), blocks, parse: "none" };
}

const codeOf = (error: unknown): string =>
  error instanceof WebAPIPlatformError ? error.data.error : "";

function explain(setting: string): (error: unknown) => never {
  return (error) => {
    const code = codeOf(error);
    if (refusedToken.test(code))
      throw new MessengerError(`Slack refuses ${setting} (${code}). It may have been revoked.`);
    if (code) throw new MessengerError(`Slack says ${abridged(code, 100)} to ${setting}.`);
    if (error instanceof WebAPIRateLimitedError)
      throw new MessengerError("Slack asks for fewer calls.", error.retryAfter);
    if (error instanceof WebAPIHTTPError)
      throw new MessengerError(`Slack answered with status ${error.statusCode}.`);
    throw unreachable("Slack", error instanceof WebAPIRequestError ? error.original : error);
  };
}
const asApp = explain("CUEBOX_SLACK_APP_TOKEN");
const asBot = explain("CUEBOX_SLACK_BOT_TOKEN");

const message = z.object({
  user: z.string(),
  ts: z.string(),
  bot_id: z.never().optional(),
  subtype: z.enum(["thread_broadcast", "file_share"]).optional(),
  text: z.string().default(""),
  thread_ts: z.string().optional(),
  files: z.array(z.unknown()).optional(),
});
const inChat = z.object({
  type: z.literal("message"),
  channel: z.string(),
  channel_type: z.string(),
  ts: z.string(),
});
const posted = z.object({ event: inChat.extend(message.shape) });
const edited = z.object({ event: inChat.extend({ message, previous_message: message }) });
const tapped = z.object({
  type: z.literal("block_actions"),
  user: z.object({ id: z.string() }),
  channel: z.object({ id: z.string() }),
  actions: z.tuple([z.object({ value: z.string(), action_ts: z.string() })]),
});

/** As it was typed: Slack wraps addresses in angle brackets, and escapes three characters. */
function asTyped(text: string): string {
  return text
    .replaceAll(/<([^<>|]*)(?:\|([^<>]*))?>/g, (_, target: string, label?: string) =>
      !label ? target : target.endsWith(label) ? label : `${label} (${target})`,
    )
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&");
}

function readMessage(
  address: string,
  isDirect: boolean,
  sent: z.output<typeof message>,
): Incoming & { type: "message" } {
  const { user, ts, thread_ts: thread } = sent;
  return {
    type: "message",
    id: `${address} ${ts}`,
    account: user,
    accountName: user,
    address,
    isDirect,
    text: sent.files?.length ? null : asTyped(sent.text),
    replyTo: thread && thread !== ts ? `${address} ${thread}` : undefined,
    sentAt: new Date(Number(ts) * 1000),
  };
}

function read(body: unknown): Incoming | undefined {
  const tap = tapped.safeParse(body).data;
  if (tap) {
    const [{ value: data, action_ts: time }] = tap.actions;
    const [account, address] = [tap.user.id, tap.channel.id];
    return {
      type: "tap",
      id: `${account} ${time} ${data}`,
      account,
      address,
      isDirect: address.startsWith("D"),
      data,
    };
  }
  const event = posted.safeParse(body).data?.event;
  if (event) return readMessage(event.channel, event.channel_type === "im", event);
  const edit = edited.safeParse(body).data?.event;
  // A preview of a link comes as an edit too.
  if (!edit || edit.message.text === edit.previous_message.text) return undefined;
  return {
    ...readMessage(edit.channel, edit.channel_type === "im", { ...edit.message, ts: edit.ts }),
    text: null,
  };
}

export function open(
  { tokens: [appToken = "", botToken], apiUrl }: MessengerSettings,
  stop: AbortSignal,
): Messenger {
  const options: WebClientOptions = {
    logger,
    slackApiUrl: `${apiUrl ?? "https://slack.com/api"}/`,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    fetch: limitedFetch(stop),
  };
  const web = new WebClient(botToken, options);

  /** Slack keeps no event for a server that is away, and a reply looks sent all the same. */
  async function catchUp(
    { awaitingReplies, receive }: Listener,
    isOver: () => boolean,
  ): Promise<void> {
    for await (const ref of awaitingReplies()) {
      if (isOver()) return;
      const [channel = "", ts = ""] = ref.split(" ");
      // Any other failure ends the connection, so that the next one reads the thread again.
      const thread = await web.conversations
        .replies({ channel, ts })
        .catch((error: unknown) =>
          codeOf(error).endsWith("_not_found") ? undefined : asBot(error),
        );
      for (const reply of thread?.messages ?? []) {
        const sent = message.safeParse(reply).data;
        if (sent) await receive(readMessage(channel, true, sent));
      }
    }
  }

  return {
    // Fifty edits a minute are allowed for a whole workspace.
    perRound: { calls: 4, edits: 1 },

    async check() {
      const bot = await web.auth.test().catch(asBot);
      const lacking = scopes.filter(
        (scope) => bot.response_metadata?.scopes?.includes(scope) === false,
      );
      if (lacking.length > 0)
        throw new MessengerError(
          `CUEBOX_SLACK_BOT_TOKEN lacks the scope ${lacking.join(" and ")}.`,
        );
      await new WebClient(appToken, options).apps.connections.open().catch(asApp);
      return {
        name: `@${bot.user}`,
        url: `https://slack.com/app_redirect?team=${bot.team_id}&channel=${bot.user_id}`,
      };
    },

    async listen(listener) {
      // Its own reconnecting ends in an unhandled rejection once a token is revoked.
      const socket = new SocketModeClient({
        appToken,
        logger,
        autoReconnectEnabled: false,
        clientOptions: { ...options },
      });
      let isOver = false;
      let end = ignore;
      const ended = new Promise<void>((resolve, reject) => {
        end = resolve;
        socket.once("disconnected", resolve);
        socket.on("slack_event", ({ body, ack }: { body: unknown; ack: () => Promise<void> }) => {
          const event = read(body);
          // A confirmation that is lost only brings the event again.
          Promise.resolve(event && listener.receive(event)).then(() => ack().catch(ignore), reject);
        });
      });
      ended.catch(ignore);
      stop.addEventListener("abort", end);
      // A handshake can hang, and has no limit of its own.
      const impatience = setTimeout(() => void socket.disconnect(), 2 * patienceSeconds * 1000);
      try {
        await Promise.race([socket.start().catch(asApp), ended]);
        clearTimeout(impatience);
        if (!socket.websocket?.isActive()) throw unreachable("Slack", undefined);
        await listener.connected();
        await Promise.race([ended, catchUp(listener, () => isOver).then(() => ended)]);
      } finally {
        isOver = true;
        clearTimeout(impatience);
        stop.removeEventListener("abort", end);
        void socket.disconnect();
      }
    },

    async post(channel, content) {
      const inert = { mrkdwn: false, unfurl_links: false, unfurl_media: false };
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- it is no window
      const sending = web.chat.postMessage({ channel, ...format(content), ...inert });
      const { ts } = await sending.catch(asBot);
      return `${channel} ${ts}`;
    },

    edit(ref, content) {
      const [channel = "", ts = ""] = ref.split(" ");
      return web.chat.update({ channel, ts, ...format(content) }).then(
        () => true,
        (error: unknown) =>
          !/^(?:message_not_found|cant_update_message|edit_window_closed)$/.test(codeOf(error)) &&
          asBot(error),
      );
    },
  };
}
