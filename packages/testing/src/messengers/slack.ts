// Slack's Web API and Socket Mode on loopback. It refuses what its documentation says that the real one refuses.
import assert from "node:assert/strict";
import { WebSocketServer } from "ws";
import type { Untyped } from "../api.ts";
import { newState, pacer, type Reply, serveJson, type Shown, type StandIn } from "./stand-in.ts";

const appToken = "xapp-1-s3cret";
const botToken = "xoxb-s3cret";

const ok = (rest: object): Reply => ({
  headers: { "x-oauth-scopes": "chat:write,im:history" },
  body: { ok: true, ...rest },
});
const refused = (error: string): Reply => ({ body: { ok: false, error } });

function read(given: Untyped): Omit<Shown, "id" | "chat"> {
  const blocks = JSON.parse(given.blocks);
  assert.ok(blocks.length <= 50, "too many blocks");
  const lines: string[] = [];
  const active: string[] = given.text.match(/<[^>]*>|https?:\/\/\S+|@\w+/g) ?? [];
  const buttons: Shown["buttons"] = {};
  for (const { type, text, elements = [text] } of blocks) {
    assert.ok(
      elements.length > 0 && elements.length <= (type === "actions" ? 25 : 10),
      "invalid_blocks",
    );
    if (type === "actions")
      assert.equal(
        new Set(elements.map((button: Untyped) => button.action_id)).size,
        elements.length,
      );
    for (const element of elements) {
      const object = type === "actions" ? element.text : element;
      const most = type === "actions" ? 75 : type === "header" ? 150 : 3000;
      assert.ok(object.text.length > 0 && object.text.length <= most, `invalid_blocks: ${type}`);
      if (object.type !== "plain_text" || object.emoji !== false) active.push(object.text);
      if (type === "actions") buttons[object.text] = element.value;
      else lines.push(object.text);
    }
  }
  return { text: lines.join("\n"), active: active.join("\n"), buttons };
}

export async function startSlack(now: () => number = Date.now): Promise<StandIn> {
  const state = newState();
  const mustWait = pacer(state, now);
  const chats = new Set<string>();
  const written: Untyped[] = [];
  const edits: number[] = [];
  const unconfirmed = new Map<string, { type: string; payload: object }>();
  let count = 0;
  const newTs = (): string => `${Math.floor(now() / 1000)}.${String(++count).padStart(6, "0")}`;

  function write(given: Untyped, isEdit: boolean): Reply {
    const { channel: chat } = given;
    assert.ok(chats.has(chat), "channel_not_found");
    const content = read(given);
    const wait = mustWait(chat);
    if (wait)
      return {
        status: 429,
        headers: { "Retry-After": String(wait) },
        body: { ok: false, error: "ratelimited" },
      };
    if (!isEdit) {
      const ts = newTs();
      state.messages.push({ id: ts, chat, ...content });
      // The bot hears its own messages too.
      send("events_api", {
        event: {
          type: "message",
          channel: chat,
          channel_type: "im",
          user: "UBOT",
          bot_id: "B1",
          ts,
          text: given.text,
        },
      });
      return ok({ channel: chat, ts });
    }
    edits.push(now());
    assert.ok(
      edits.filter((time) => time > now() - 60_000).length <= 50,
      "over fifty edits a minute",
    );
    const message = state.messages.find(({ id }) => id === given.ts);
    if (!message || message.chat !== chat) return refused("message_not_found");
    Object.assign(message, content);
    return ok({});
  }

  const { server, url } = await serveJson(state, (request, body) => {
    const given = Object.fromEntries(new URLSearchParams(body));
    const method = request.url?.slice(1);
    const opens = method === "apps.connections.open";
    if (state.condition === "revoked") return refused("token_revoked");
    if (request.headers.authorization !== `Bearer ${opens ? appToken : botToken}`)
      return refused("invalid_auth");
    if (opens) return ok({ url: url.replace("http", "ws") });
    if (method === "auth.test") return ok({ user: "cuebox", user_id: "UBOT", team_id: "T1" });
    if (method === "conversations.replies" && state.failedReads > 0) {
      state.failedReads--;
      return refused("internal_error");
    }
    if (method === "conversations.replies")
      return ok({
        messages: written.filter(
          ({ channel, thread_ts: ts }) => channel === given.channel && ts === given.ts,
        ),
      });
    assert.match(method ?? "", /^chat\.(?:postMessage|update)$/);
    return write(given, method === "chat.update");
  });

  const sockets = new WebSocketServer({ server });
  const deliver = (id: string): void =>
    [...sockets.clients].at(-1)?.send(JSON.stringify({ envelope_id: id, ...unconfirmed.get(id) }));
  sockets.on("connection", (socket) => {
    socket.on("message", (data: Buffer) =>
      unconfirmed.delete(JSON.parse(data.toString()).envelope_id),
    );
    socket.send(JSON.stringify({ type: "hello" }));
    for (const id of unconfirmed.keys()) deliver(id);
  });

  /** What comes while nothing is connected is lost. */
  function send(type: string, payload: object): () => void {
    const again = (): void => {
      if (sockets.clients.size === 0) return;
      const id = `envelope-${++count}`;
      unconfirmed.set(id, { type, payload });
      deliver(id);
    };
    again();
    return again;
  }

  function disconnect(): void {
    for (const socket of sockets.clients) socket.terminate();
    sockets.clients.clear();
    server.closeAllConnections();
  }

  return {
    kind: "SLACK_APP",
    env: {
      CUEBOX_SLACK_APP_TOKEN: appToken,
      CUEBOX_SLACK_BOT_TOKEN: botToken,
      CUEBOX_SLACK_API_URL: url,
    },
    settings: { tokens: [appToken, botToken], apiUrl: url },
    state,
    newAccount() {
      const [user, direct] = [`U${++count}`, `D${count}`];
      chats.add(direct);
      return {
        messages: () => state.messages.filter(({ chat }) => chat === direct),
        say(text, { replyTo, inGroup } = {}) {
          const escaped = text
            ?.replaceAll("&", "&amp;")
            .replaceAll("<", "&lt;")
            .replaceAll(">", "&gt;")
            .replaceAll(/https?:\S+/g, "<$&>");
          const message = {
            user,
            ts: newTs(),
            thread_ts: replyTo?.id,
            text: escaped ?? "",
            ...(text === null && { subtype: "file_share", files: [{}] }),
          };
          if (!inGroup) written.push({ ...message, channel: direct });
          const place = inGroup
            ? { channel: "G1", channel_type: "mpim" }
            : { channel: direct, channel_type: "im" };
          return send("events_api", { event: { type: "message", ...place, ...message } });
        },
        tap({ buttons }, label, { inGroup } = {}) {
          assert.ok(buttons[label], `There is no button ${label}`);
          const actions = [{ value: buttons[label], action_ts: newTs() }];
          return send("interactive", {
            type: "block_actions",
            user: { id: user },
            channel: { id: inGroup ? "G1" : direct },
            actions,
          });
        },
      };
    },
    unconfirmed: () => unconfirmed.size,
    listeners: () => sockets.clients.size,
    become(condition) {
      state.condition = condition;
      if (condition !== "up") disconnect();
    },
    close() {
      server.close();
      disconnect();
    },
  };
}
