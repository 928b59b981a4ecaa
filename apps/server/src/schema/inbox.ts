import {
  countInbox,
  countReviews,
  type InboxCounts as Counts,
  type ReviewCounts as Reviews,
} from "@cuebox/core/domains/inbox/count-inbox";
import { inboxFilters } from "@cuebox/core/domains/inbox/filters";
import { listInbox } from "@cuebox/core/domains/inbox/list-inbox";
import { hasQuestions } from "@cuebox/core/domains/questions/read-questions";
import { Viewer } from "./access.ts";
import { builder, pageCost } from "./builder.ts";
import { connectionOf } from "./common.ts";
import { liveField } from "./live.ts";
import { Question } from "./refs.ts";

const InboxConnection = connectionOf("InboxConnection", Question);

const InboxFilter = builder.enumType("InboxFilter", { values: inboxFilters });

const InboxCounts = builder.objectRef<Counts>("InboxCounts").implement({
  fields: (t) => ({
    waitingForHuman: t.exposeInt("waitingForHuman"),
    blocking: t.exposeInt("blocking", {
      description: "Those of `waitingForHuman` that rank as blocking.",
    }),
    withPlanner: t.exposeInt("withPlanner"),
    snoozed: t.exposeInt("snoozed", { description: "By the viewer. No other count has them." }),
  }),
});

const ReviewCounts = builder.objectRef<Reviews>("ReviewCounts").implement({
  fields: (t) => ({
    assumptions: t.exposeInt("assumptions"),
    changesets: t.exposeInt("changesets"),
  }),
});

liveField("reviewCounts", {
  type: ReviewCounts,
  description: "Unreviewed assumptions and pending changesets.",
  args: builder.args((arg) => ({ project: arg.string() })),
  resolve: (_, args, { core, actor }) => countReviews(core, actor, args),
});

liveField("inbox", {
  type: InboxConnection,
  description:
    "Open questions: for a human before with the planner, blocking first, then by the tickets behind them, then oldest first.",
  args: builder.args((arg) => ({
    first: arg.int(),
    after: arg.string(),
    project: arg.string(),
    filter: arg.field({
      type: InboxFilter,
      description:
        "Only SNOOZED lists snoozed questions. ANSWERABLE has those that wait for a human, in projects where the viewer may answer.",
    }),
    search: arg.string({
      description:
        "Words that must all be in the prompt, the context, or the ticket's key and title.",
    }),
    groupTwins: arg.boolean({
      description:
        "Lists only one of each set of twins, the oldest of its most urgent, ranked by all that waits behind the set.",
    }),
  })),
  complexity: pageCost,
  resolve: (_, args, { core, actor }) => listInbox(core, actor, args),
});

liveField("inboxCounts", {
  type: InboxCounts,
  args: builder.args((arg) => ({ project: arg.string() })),
  resolve: (_, args, { core, actor }, { parentType }) =>
    countInbox(core, actor, args, parentType.name === "Subscription" ? core.countCache : undefined),
});

builder.objectField(Viewer, "hasQuestions", (t) =>
  t.boolean({
    description: "Whether anything has ever been asked in a project that the viewer can read.",
    resolve: (_viewer, _, { core, actor }) => hasQuestions(core, actor),
  }),
);
