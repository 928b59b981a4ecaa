// Telegram's Bot API on loopback. It refuses what its documentation says that the real one refuses.
import assert from "node:assert/strict";
import type { Untyped } from "../api.ts";
import {
  newState,
  pacer,
  type Reply,
  type Sending,
  serveJson,
  type Shown,
  type StandIn,
} from "./stand-in.ts";

const token = "4242:bot-s3cret";

const ok = (result: unknown): Reply => ({ body: { ok: true, result } });
const refused = (status: number, description: string, parameters?: object): Reply => ({
  status,
  body: { ok: false, error_code: status, description, parameters },
});

function read({
  text,
  entities = [],
  reply_markup: markup,
  parse_mode: mode,
}: Untyped): Omit<Shown, "id" | "chat"> {
  assert.ok(
    text.trim() && text.length <= 4096 && text.isWellFormed(),
    "the text is empty, too long or broken",
  );
  assert.equal(mode, undefined);
  let active: string = text;
  for (const { type, offset, length } of entities) {
    assert.ok(length > 0 && offset + length <= text.length, "an entity is outside the text");
    if (type === "pre" || type === "code")
      active = active.slice(0, offset) + " ".repeat(length) + active.slice(offset + length);
  }
  const buttons: Shown["buttons"] = {};
  for (const button of markup?.inline_keyboard.flat() ?? []) {
    assert.ok(button.text && Buffer.byteLength(button.callback_data) <= 64, "BUTTON_DATA_INVALID");
    buttons[button.text] = button.callback_data;
  }
  return { text, active, buttons };
}

export async function startTelegram(now: () => number = Date.now): Promise<StandIn> {
  const state = newState();
  const mustWait = pacer(state, now);
  const accounts = new Set<string>();
  let updates: { update_id: number }[] = [];
  let poll: { wake: () => void; end: (reply: Reply) => void } | undefined;
  let lastId = 100;

  function getUpdates(
    { offset = 0, timeout = 0 }: Untyped,
    gone: AbortSignal,
  ): Reply | Promise<Reply> {
    if (poll) state.violations.push("two polls at once");
    poll?.end(refused(409, "Conflict: terminated by other getUpdates request"));
    updates = updates.filter((update) => update.update_id >= offset);
    if (updates.length > 0 || timeout === 0) return ok(updates);
    return new Promise((resolve) => {
      const end = (reply: Reply): void => {
        clearTimeout(timer);
        if (poll === own) poll = undefined;
        resolve(reply);
      };
      const own = { end, wake: () => end(ok(updates)) };
      const timer = setTimeout(own.wake, timeout * 1000);
      gone.addEventListener("abort", own.wake);
      poll = own;
    });
  }

  function write(given: Untyped, isEdit: boolean): Reply {
    const chat = String(given.chat_id);
    assert.ok(accounts.has(chat), "chat not found");
    const content = read(given);
    const wait = mustWait(chat);
    if (wait) return refused(429, "Too Many Requests", { retry_after: wait });
    if (!isEdit) {
      state.messages.push({ id: String(++lastId), chat, ...content });
      return ok({ message_id: lastId });
    }
    const message = state.messages.find(({ id }) => id === String(given.message_id));
    if (message?.chat !== chat) return refused(400, "Bad Request: message to edit not found");
    if (JSON.stringify(message) === JSON.stringify({ ...message, ...content }))
      return refused(400, "Bad Request: message is not modified");
    Object.assign(message, content);
    return ok(true);
  }

  const { server, url } = await serveJson(state, (request, body, gone) => {
    const [, bot, method] = request.url?.split("/") ?? [];
    if (bot !== `bot${token}` || state.condition === "revoked") return refused(401, "Unauthorized");
    const given = JSON.parse(body || "{}");
    if (method === "getMe") return ok({ id: 4242, is_bot: true, username: "cuebox_bot" });
    if (method === "getUpdates") return getUpdates(given, gone);
    if (method === "sendMessage" || method === "editMessageText")
      return write(given, method !== "sendMessage");
    assert.equal(method, "answerCallbackQuery");
    assert.ok((given.text ?? "").length <= 200, "MESSAGE_TOO_LONG");
    return ok(true);
  });

  function send(update: object): () => void {
    const again = (): void => {
      updates.push({ update_id: ++lastId, ...update });
      poll?.wake();
    };
    again();
    return again;
  }

  return {
    kind: "TELEGRAM",
    env: { CUEBOX_TELEGRAM_TOKEN: token, CUEBOX_TELEGRAM_API_URL: url },
    settings: { tokens: [token], apiUrl: url },
    state,
    newAccount() {
      const id = ++lastId;
      accounts.add(String(id));
      const from = { id, is_bot: false, first_name: "Ada", username: `ada${id}` };
      const chat = ({ inGroup }: Sending): object =>
        inGroup ? { id: -5, type: "group" } : { id, type: "private" };
      return {
        messages: () => state.messages.filter((message) => message.chat === String(id)),
        say: (text, options = {}) =>
          send({
            message: {
              message_id: ++lastId,
              date: Math.floor(now() / 1000),
              from,
              chat: chat(options),
              ...(text === null ? { voice: {} } : { text }),
              reply_to_message: options.replyTo && { message_id: Number(options.replyTo.id) },
            },
          }),
        tap(shown, label, options = {}) {
          assert.ok(shown.buttons[label], `There is no button ${label}`);
          const message = { message_id: Number(shown.id), chat: chat(options) };
          return send({
            callback_query: { id: String(++lastId), from, message, data: shown.buttons[label] },
          });
        },
      };
    },
    unconfirmed: () => updates.length,
    listeners: () => (poll ? 1 : 0),
    become(condition) {
      state.condition = condition;
      server.closeAllConnections();
    },
    close: () => server.close().closeAllConnections(),
  };
}
