import { Api, GrammyError, HttpError } from "grammy";
import type { Chat, InlineKeyboardMarkup, MessageEntity, Update, User } from "grammy/types";
import type { MessengerSettings } from "../../../base/settings.ts";
import { abridged } from "../../../base/wording.ts";
import {
  type Content,
  type Incoming,
  limitedFetch,
  type Messenger,
  MessengerError,
  patienceSeconds,
  unreachable,
} from "./messenger.ts";

const pollSeconds = 25;

// Telegram finds links, mentions and commands in plain text, but not inside code.
const entityTypes = {
  heading: "bold",
  quoted: "pre",
  remark: "code",
  own: null,
  link: null,
} as const;

interface Formatted {
  text: string;
  entities: MessageEntity[];
  link_preview_options: { is_disabled: true };
  reply_markup: InlineKeyboardMarkup;
}

/** With entities there is no markup to escape. A link is text, since a button refuses `localhost`. */
function format({ parts, buttons }: Content): Formatted {
  const entities: MessageEntity[] = [];
  let text = "";
  for (const part of parts) {
    if (text) text += "\n";
    const type = entityTypes[part.style];
    if (type) entities.push({ type, offset: text.length, length: part.text.length });
    text += part.text;
  }
  const rows = buttons.map(({ label, data }) => [{ text: label, callback_data: data }]);
  return {
    text,
    entities,
    link_preview_options: { is_disabled: true },
    reply_markup: { inline_keyboard: rows },
  };
}

function explain(error: unknown): never {
  if (!(error instanceof GrammyError))
    throw unreachable("Telegram", error instanceof HttpError ? error.error : error);
  const known: Record<number, string> = {
    401: "Telegram refuses CUEBOX_TELEGRAM_TOKEN. It may have been revoked.",
    409: "Another program takes this bot's updates, by polling or a webhook. Give Cuebox a bot of its own.",
  };
  const message = known[error.error_code] ?? `Telegram says: ${abridged(error.description, 200)}`;
  throw new MessengerError(message, error.parameters.retry_after);
}

function sender(
  from: User,
  chat: Chat | undefined,
): Pick<Incoming, "account" | "address" | "isDirect"> {
  const isDirect = chat?.type === "private" && chat.id === from.id;
  return { account: String(from.id), address: String(chat?.id), isDirect };
}

/** Each bot counts its messages from one, so an id names the bot too. */
function read(bot: string, update: Update): Incoming | undefined {
  const { callback_query: tap, edited_message: edited, message = edited } = update;
  if (tap)
    return {
      type: "tap",
      id: `${bot} ${tap.id}`,
      data: tap.data ?? "",
      ...sender(tap.from, tap.message?.chat),
    };
  if (!message?.from || message.from.is_bot || message.pinned_message) return undefined;
  const { from, chat, reply_to_message: original } = message;
  return {
    type: "message",
    id: `${bot} ${chat.id} ${message.message_id} ${edited?.edit_date ?? ""}`,
    ...sender(from, chat),
    accountName: from.username ? `@${from.username}` : from.first_name,
    text: edited ? null : (message.text ?? null),
    replyTo: original && `${bot} ${chat.id} ${original.message_id}`,
    sentAt: new Date(message.date * 1000),
  };
}

export function open(
  { tokens: [token = ""], apiUrl }: MessengerSettings,
  stop: AbortSignal,
): Messenger {
  const [bot = ""] = token.split(":");
  const client = (seconds: number): Api["raw"] =>
    new Api(token, { apiRoot: apiUrl, fetch: limitedFetch(stop, seconds) }).raw;
  const api = client(patienceSeconds);
  const polling = client(pollSeconds + patienceSeconds);
  const allowed = ["message", "edited_message", "callback_query"] as const;

  return {
    perRound: { calls: 25, edits: 25 },

    async check() {
      const { username } = await api.getMe().catch(explain);
      return { name: `@${username}`, url: `https://t.me/${username}?start=CODE` };
    },

    async listen({ receive, connected }) {
      // The next offset is what confirms an update, so it moves only past what is stored.
      let offset: number | undefined;
      for (let timeout = 0; !stop.aborted; timeout = pollSeconds) {
        const updates = await polling
          .getUpdates({ offset, timeout, allowed_updates: allowed })
          .catch(explain);
        // After a quiet week Telegram numbers anew, perhaps below the last offset.
        if (updates.length === 0) offset = undefined;
        if (timeout === 0) await connected();
        for (const update of updates) {
          const event = read(bot, update);
          const outcome = event && (await receive(event));
          offset = update.update_id + 1;
          if (!update.callback_query) continue;
          const toast = outcome && {
            text: abridged(outcome.text, 200),
            show_alert: outcome.isRefused,
          };
          // It is refused for a tap of some time ago. The message itself tells the outcome too.
          await api
            .answerCallbackQuery({ callback_query_id: update.callback_query.id, ...toast })
            .catch(() => {});
        }
      }
    },

    async post(address, content, options) {
      const sent = await api
        .sendMessage({
          chat_id: Number(address),
          disable_notification: options?.silent,
          ...format(content),
        })
        .catch(explain);
      return `${bot} ${address} ${sent.message_id}`;
    },

    async edit(ref, content) {
      const [author, chat, message] = ref.split(" ");
      if (author !== bot) return false;
      try {
        await api.editMessageText({
          chat_id: Number(chat),
          message_id: Number(message),
          ...format(content),
        });
        return true;
      } catch (error) {
        const said = error instanceof GrammyError ? error.description : "";
        if (/message to edit not found|message can't be edited/.test(said)) return false;
        return said.includes("message is not modified") || explain(error);
      }
    },
  };
}
