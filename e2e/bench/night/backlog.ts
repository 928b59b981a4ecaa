// The fifty tickets, and what their agents will ask. A model wrote the wordings.
import { record } from "../../command/repository.ts";

export const rule = { title: "Which test runner should I use?", body: "Vitest, with no mocks." };

/** What the scripted model can answer, if its search finds the quote. */
export const settled = [
  {
    quote: "Retry three times, with backoff.",
    wordings: [
      "How often should a failed webhook be retried?",
      "What is the retry policy for webhooks that fail?",
      "How many attempts does a failing webhook get?",
    ],
  },
  {
    quote: "Store every timestamp in UTC.",
    wordings: [
      "Which time zone do we store timestamps in?",
      "Should times be saved as UTC or as local time?",
      "What zone do the database's dates use?",
    ],
  },
  {
    quote: "Paginate with cursors.",
    wordings: [
      "Should this list use cursor or offset pagination?",
      "How do we split long lists into pages?",
      "Do I page through results by offset?",
    ],
  },
];

export const repositoryFiles = {
  "docs/adr/0001-webhook-retries.md": record("Failed webhooks", settled[0].quote),
  "docs/adr/0002-time-zones.md": record("Time zones", settled[1].quote),
  "routes.js": "// Routes\n",
  "menu.js": "// Menu\n",
};

export const earlierDecision = { title: "Pagination of lists", body: settled[2].quote };

/** The first label is recommended, unless it `waits`. The human picks the first, unless they `overrule` it. */
export const forHumans = [
  {
    labels: ["Greyed out", "Hidden"],
    wordings: [
      "How should sold-out products be shown in the catalogue?",
      "How do we show sold-out products in the catalogue?",
      "How should the catalogue display products that are sold out?",
    ],
  },
  {
    labels: ["Newest first", "By name"],
    overrule: true,
    wordings: [
      "In which order should the wish list be sorted?",
      "What sort order should the wish list use?",
      "How should I sort the wish list?",
    ],
  },
  {
    labels: ["Yes", "No"],
    wordings: [
      "Can guests check out without an account?",
      "Is checkout without an account allowed for guests?",
      "May a guest check out without an account?",
    ],
  },
  {
    labels: ["Two weeks", "A day"],
    wordings: [
      "How long should an abandoned cart be kept?",
      "For how long do we keep abandoned carts?",
      "When does a basket that was left behind expire?",
    ],
  },
  { labels: ["A banner", "An email"], wordings: ["How is a late parcel announced?"] },
  { labels: ["Five stars", "Thumbs"], wordings: ["Which scale do ratings have?"] },
  {
    labels: ["The shop", "The customer"],
    waits: true,
    wordings: ["Who pays the shipping for a return?", "Who should pay for return shipping?"],
  },
];

export const topicOf = (prompt) => forHumans.find(({ wordings }) => wordings.includes(prompt));

const call = (tool, input) => `call ${tool} | ${JSON.stringify(input)}`;

/** Each ticket writes `NAME.txt`, which must end up on the base with its `text`. */
export function planBacklog() {
  const tickets = [];
  function add(steps, { text = "Built\n", ...rest } = {}) {
    const name = `work-${tickets.length + 1}`;
    const file = `${name}.txt`;
    tickets.push({ name, file, text, blockers: [], ...rest, steps: steps(file) });
    return tickets.at(-1);
  }
  const build =
    (...steps) =>
    (file) => [...steps, `shell echo Built > ${file}`];
  const follow = (step, answer, rest) =>
    add((file) => [step, `follow ${file}`], { text: `${answer}\n`, ...rest });

  const asking = forHumans.map(({ labels, wordings, overrule, waits }) =>
    wordings.map((prompt) =>
      follow(
        `${waits ? "ask" : "recommend"} ${[prompt, ...labels].join(" | ")}`,
        labels[overrule ? 1 : 0],
        { waits },
      ),
    ),
  );
  for (const { quote, wordings } of settled)
    for (const prompt of wordings) follow(`ask ${prompt}`, quote);
  for (let count = 0; count < 4; count++) follow(`ask ${rule.title}`, rule.body);
  for (const [blocker] of asking) {
    const { text, waits } = blocker;
    add((file) => [`shell cp ${blocker.file} ${file}`], { text, waits, blockers: [blocker] });
  }

  // Each pair adds a line at one place. The routes also meet in the night, in a ticket that needs both.
  const addLine = (shared, line) => add(build(`write ${shared} | ${line}`), { shared, line });
  const routes = ["// Cart", "// Search"].map((line) => addLine("routes.js", line));
  for (const line of ["// Orders", "// Help"]) addLine("menu.js", line);
  // If it kept both in another order than the base has, keeping both sides again doubles a line.
  const mending = ["landing: resolve routes.js", "landing: shell sort -u -o routes.js routes.js"];
  add(build("resolve routes.js", ...mending), { blockers: routes });

  add(build("fail You've hit your usage limit. Try again in 10 seconds."));
  for (const question of ["Should the logo link to the home page?", "Is a footer wanted?"])
    add(build(call("raise_question", { question, blocking: false, recommended_answer: "Yes" })));
  while (tickets.length < 50)
    add(build(call("record_assumption", { assumption: `Part ${tickets.length} is in English.` })));
  return tickets;
}
