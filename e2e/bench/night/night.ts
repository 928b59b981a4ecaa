// Fifty tickets go through a night with nobody there, and a morning. Only the agents and the model are scripted.
import { emptyStorage } from "@cuebox/testing/storage";
import { git } from "../../command/repository.ts";
import { openWorkshop } from "../../runner/workshop.ts";
import { eventually } from "../../soak/persist.ts";
import { serve } from "../../support/command.ts";
import { untilEmbedded, withModel } from "../../support/model.ts";
import { startModel } from "../../support/planner.ts";
import { report } from "../measure.ts";
import { earlierDecision, planBacklog, repositoryFiles, rule } from "./backlog.ts";
import { plannerScript } from "./model.ts";
import { takeMorning } from "./morning.ts";
import { untilAtRest } from "./rest.ts";

const [runners, slots] = [2, 5];

// All else is as in a new project, but for the workshop's pipeline: it has no review by an agent.
const settings = {
  workAhead: true,
  landing: "MERGE",
  answerWindowSeconds: 10,
  checkCommand: "! grep -r '^<<<<<<<' *",
};

const count = (items, passes) => items.filter(passes).length;
const sum = (numbers) => numbers.reduce((all, one) => all + one, 0);
const show = (what, figure, detail = "") =>
  console.log(`     ${what.padEnd(58)} ${String(figure).padEnd(26)} ${detail}`);
const reportNone = (what, names) => report(what, names.length, 0, "", names.join(" "));

async function prepareEvening(server, backlog) {
  const { api } = server;
  const shop = await openWorkshop(api, { ...settings, paused: true });
  const { project } = shop;
  shop.push(repositoryFiles);
  const decide = (entry) => api.mutate("knowledgeCreate", { project, kind: "DECISION", ...entry });
  await decide(earlierDecision);
  await api.mutate("knowledgeUpdate", { entry: (await decide(rule)).id, standing: true });
  for (const ticket of backlog) {
    const blockedBy = ticket.blockers.map(({ key }) => key);
    ({ key: ticket.key } = await shop.ticket(ticket.steps, { title: ticket.name, blockedBy }));
  }
  const args = ["--sandbox", "--slots", String(slots)];
  await Promise.all(
    Array.from({ length: runners }, () => shop.runner({ args }).prints(/is online/)),
  );
  await eventually(
    async () => (await api(`{ repositoryFiles(project: "${project}") { path } }`)).length > 0,
  );
  await untilEmbedded(server, project);
  return shop;
}

function reportNight(backlog, tickets, shop) {
  const isBuilt = ({ state, built }) => state === "DONE" || built;
  const now = ({ key }) => tickets.find((ticket) => ticket.key === key);
  const keysOf = (passes) => backlog.filter(passes).map(({ key }) => key);
  const runs = tickets.flatMap((ticket) => ticket.runs);
  show(
    "Tickets done by morning",
    count(tickets, ({ state }) => state === "DONE"),
    `of ${tickets.length}, in ${runs.length} runs`,
  );
  show(
    "Tickets built provisionally",
    count(tickets, ({ built }) => built),
  );
  show(
    "Tickets that wait for a human",
    count(tickets, (ticket) => !isBuilt(ticket)),
  );
  reportNone(
    "Tickets that needed nobody, and were not built",
    keysOf((one) => !one.waits && !isBuilt(now(one))),
  );
  reportNone(
    "Tickets that went on past a question of money",
    keysOf((one) => one.waits && isBuilt(now(one))),
  );
  reportNone("Tickets that landed with nobody there", shop.merged());
}

/** The digest counts Cuebox's own questions too, so those are named apart. */
async function reportQuestions(api, project, atDawn, atEnd) {
  const { questionsAsked, outcomes } = await api(
    `{ digest(project: "${project}") { questionsAsked outcomes { kind label count } } }`,
  );
  const own = count(atEnd, ({ purpose }) => purpose);
  show("Questions", questionsAsked, `${own} of them Cuebox's own`);
  for (const { label, count: figure } of outcomes) if (figure > 0) show(`  ${label}`, figure);
  show(
    "  Of all, work went ahead on",
    count(atDawn, ({ presumed }) => presumed),
  );
  const countOf = (wanted) => outcomes.find(({ kind }) => kind === wanted).count;
  report("Questions that are still open", countOf("OPEN"), 0, "");
  const unheard = count(
    atEnd,
    ({ answer }) => !["DELIVERED", "NOT_NEEDED"].includes(answer?.receipt),
  );
  report("Answers that have not reached their agent", unheard, 0, "");
  return { rule: countOf("RULE"), planner: countOf("PLANNER"), twins: countOf("TWIN") };
}

function reportLanding(backlog, shop) {
  const merged = shop.merged();
  const onBase = (file) => git(shop.remote, "show", `main:${file}`);
  const landed = backlog.filter(({ key }) => count(merged, (one) => one === key) === 1);
  const isRight = ({ file, text, shared, line }) =>
    onBase(file) === text &&
    (!shared || count(onBase(shared).split("\n"), (one) => one === line) === 1);
  show("Tickets merged", landed.length);
  reportNone(
    "Tickets that did not land exactly once",
    backlog.flatMap((one) => (landed.includes(one) ? [] : one.key)),
  );
  reportNone(
    "Tickets that landed with other work than was decided",
    landed.flatMap((one) => (isRight(one) ? [] : one.key)),
  );
}

async function countEvents(api, project) {
  const { tickets } = await api(
    `{ project(key: "${project}") { tickets(first: 200) { nodes { history(first: 200) { type summary } } } } }`,
  );
  const events = tickets.nodes.flatMap(({ history }) => history);
  return {
    "usage limits": count(
      events,
      ({ type, summary }) => type === "run.ended" && /limit/.test(summary),
    ),
    "conflicts at landing": count(events, ({ type }) => type === "landing.sent_back"),
    "reworks of what was built on an overruled answer": count(
      events,
      ({ type }) => type === "ticket.outdated",
    ),
  };
}

const listed = (counts) =>
  Object.entries(counts)
    .map((pair) => pair.join(" "))
    .join(", ");

export async function night() {
  const model = await startModel(plannerScript);
  const server = await serve({
    storage: await emptyStorage(),
    env: { ...withModel, ...model.env },
  });
  const backlog = planBacklog();
  const shop = await prepareEvening(server, backlog);
  const { api } = server;
  const { project } = shop;
  try {
    const duskAt = Date.now();
    await shop.configure({ paused: false });
    const atDawn = await untilAtRest(api, project);
    const dawnAt = Date.now();
    reportNight(backlog, atDawn, shop);

    const keys = await takeMorning(server, project);
    const atEnd = await untilAtRest(api, project);
    const [before, after] = [atDawn, atEnd].map((all) => all.flatMap(({ questions }) => questions));
    const ways = await reportQuestions(api, project, before, after);
    reportLanding(backlog, shop);
    report("Keys of the morning", sum(Object.values(keys)), backlog.length, "", listed(keys));
    const events = await countEvents(api, project);
    const seen = { ...ways, ...events };
    show("On the way", "", listed(events));
    reportNone(
      "Parts of the night that never happened",
      Object.keys(seen).filter((name) => !seen[name]),
    );
    show(
      "Seconds of the night; of the morning",
      [dawnAt - duskAt, Date.now() - dawnAt].map((ms) => Math.round(ms / 1000)).join("; "),
    );
  } finally {
    await shop.close();
    await server.stop();
    await model.close();
  }
}
