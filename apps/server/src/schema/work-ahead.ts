import { readGrounds } from "@cuebox/core/domains/tickets/bases";
import { describeGrounds } from "@cuebox/core/domains/tickets/work-ahead";
import { builder } from "./builder.ts";
import { Question, Ticket } from "./refs.ts";

builder.objectFields(Ticket, (t) => ({
  provisional: t.exposeBoolean("provisional", {
    description:
      "Its work went ahead of a human's answer. It is not done, and does not land, before that.",
  }),
  built: t.exposeBoolean("built", {
    description:
      "It is provisional and has finished. It waits for an answer, and needs no further run.",
  }),
  restsOn: t.string({
    nullable: true,
    description:
      "What keeps it provisional, like `the recommendation of Q1 and the work of WEB-2`.",
    async resolve({ id, provisional }, _, { core }) {
      return (provisional && describeGrounds(await readGrounds(core.database.client, id))) || null;
    },
  }),
}));

builder.objectFields(Question, (t) => ({
  presumed: t.boolean({
    description: "It is blocking, and work has gone ahead on its recommendation.",
    resolve: ({ presumption }) => presumption === "MADE",
  }),
  reworks: t.field({
    type: [Ticket],
    description:
      "For an open question that is presumed, or a review: the tickets that a correction sends back, in order.",
    async resolve({ status, presumption, purpose, ticketId }, _, { load }) {
      const costs = status === "OPEN" && (presumption === "MADE" || purpose === "REVIEW");
      const built = costs ? await load.builtAhead(ticketId) : [];
      return Promise.all(built.map(({ id }) => load.ticket(id)));
    },
  }),
}));
