import {
  type MessengerStatus,
  readMessengers,
} from "@cuebox/core/domains/notifications/messenger-status";
import { messengerKinds } from "@cuebox/core/domains/notifications/messengers/services";
import { type QuietHours, readQuietHours } from "@cuebox/core/domains/notifications/quiet-hours";
import {
  type ChannelRecord,
  createChannel,
  deleteChannel,
  describeTarget,
  listChannels,
  setQuietHours,
  testChannel,
  updateChannel,
} from "@cuebox/core/use-cases/notifications/channels";
import { builder } from "./builder.ts";
import { liveField } from "./live.ts";
import { mutation, required } from "./mutation.ts";
import { Project } from "./refs.ts";

const ChannelKind = builder.enumType("ChannelKind", {
  values: ["PUSH", "EMAIL", "SLACK", "WEBHOOK", ...messengerKinds] as const,
});

const Hours = builder.objectRef<QuietHours>("QuietHours").implement({
  fields: (t) => ({
    from: t.exposeString("from"),
    until: t.exposeString("until"),
    timeZone: t.exposeString("timeZone"),
  }),
});

const QuietHoursInput = builder.inputType("QuietHoursInput", {
  fields: (t) => ({
    from: t.string({ ...required, description: "Like 22:00." }),
    until: t.string(required),
    timeZone: t.string({ ...required, description: "Like Europe/Lisbon." }),
  }),
});

const Messenger = builder.objectRef<MessengerStatus>("Messenger").implement({
  description: "A chat service from which questions can be answered.",
  fields: (t) => ({
    kind: t.expose("kind", { type: ChannelKind }),
    name: t.exposeString("name"),
    problem: t.exposeString("problem", {
      nullable: true,
      description: "Why it does not work: the settings that it lacks, or its last error.",
    }),
    isSetUp: t.exposeBoolean("isSetUp"),
    botName: t.exposeString("botName", { nullable: true }),
    botUrl: t.exposeString("botUrl", {
      nullable: true,
      description: "Opens the chat with the bot. Put the pairing code in place of any `CODE`.",
    }),
    pairingMessage: t.exposeString("pairingMessage", {
      description: "What to send the bot, with the pairing code in place of `CODE`.",
    }),
  }),
});

liveField("messengers", {
  type: [Messenger],
  resolve: (_root, _, { core, actor }) => readMessengers(core, actor),
});

const Channel = builder.objectRef<ChannelRecord>("Channel").implement({
  description: "Where the viewer hears of one project's questions.",
  fields: (t) => ({
    id: t.exposeID("id"),
    kind: t.expose("kind", { type: ChannelKind }),
    target: t.string({
      description:
        "The mail address, the URL's host, or the paired account's name. Empty until it is paired.",
      resolve: describeTarget,
    }),
    onlyBlocking: t.exposeBoolean("onlyBlocking"),
    quietHours: t.field({ type: Hours, nullable: true, resolve: readQuietHours }),
    sentAt: t.expose("sentAt", { type: "DateTime", nullable: true }),
    error: t.exposeString("error", { nullable: true, description: "Why the last message failed." }),
  }),
});

const CreatedChannel = builder.objectRef<ChannelRecord>("CreatedChannel").implement({
  fields: (t) => ({
    channel: t.field({ type: Channel, resolve: (channel) => channel }),
    secret: t.exposeString("secret", {
      nullable: true,
      description:
        "A webhook's signing secret, or a messenger's pairing code. It is shown only here.",
    }),
  }),
});

const PushKeysInput = builder.inputType("PushKeysInput", {
  fields: (t) => ({ auth: t.string(required), p256dh: t.string(required) }),
});

builder.objectField(Project, "channels", (t) =>
  t.field({
    type: [Channel],
    description: "The viewer's own.",
    resolve: ({ id }, _, { core, actor }) => listChannels(core, actor, id),
  }),
);

mutation("channelCreate", {
  type: CreatedChannel,
  input: (t) => ({
    project: t.string(required),
    kind: t.field({ type: ChannelKind, ...required }),
    target: t.string({
      ...required,
      description: "A mail address, a URL, or a push endpoint. Empty for a messenger.",
    }),
    onlyBlocking: t.boolean({ description: "True by default." }),
    pushKeys: t.field({ type: PushKeysInput }),
  }),
  run: createChannel,
});

mutation("channelUpdate", {
  type: Channel,
  input: (t) => ({ channel: t.id(required), onlyBlocking: t.boolean(required) }),
  run: updateChannel,
});

mutation("channelQuietHoursSet", {
  type: Channel,
  description: "New messages are held back in these hours. With none, it has no quiet hours.",
  input: (t) => ({ channel: t.id(required), hours: t.field({ type: QuietHoursInput }) }),
  run: setQuietHours,
});

mutation("channelDelete", {
  type: Channel,
  input: (t) => ({ channel: t.id(required) }),
  run: deleteChannel,
});

mutation("channelTest", {
  type: Channel,
  description: "Sends a test message. If that fails, the result's `error` says why.",
  input: (t) => ({ channel: t.id(required) }),
  run: testChannel,
});
