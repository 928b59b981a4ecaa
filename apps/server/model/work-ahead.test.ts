// Random nights and mornings on a stack of tickets. The agent knows only what its messages say, and
// each commit records what it was built from, so finished work can be held against the answers.
import * as fc from "fast-check";
import { commitOf } from "../test/support/landing.ts";
import { openNight, shortWindow } from "../test/support/night.ts";
import { createTenant } from "../test/support/tenant.ts";
import { entry, expect, test } from "../test/support/test.ts";
import { numRuns, replay, seed } from "./runs.ts";

const layout = [{ asks: true }, { on: [0] }, { on: [0], asks: true }, { on: [1, 2] }];
const question = entry("Which colour?", { recommended_answer: "Red" });
const view = `{ key state provisional landedAt diff { commit }
  questions { id origin purpose status windowEndsAt answer { text receipt canUndo } } }`;

const ownQuestion = ({ questions }) => questions.find(({ origin }) => origin === "AGENT");
const openOf = ({ questions }, purpose) =>
  questions.find((each) => each.purpose === purpose && each.status === "OPEN");
const released = (asked) =>
  asked?.answer && asked.answer.receipt !== "HELD" ? asked.answer.text : undefined;
const allowRefusal = (call) =>
  call.catch((error) => expect(error).toMatchObject({ code: "CONFLICT" }));

class Play {
  commits = new Map();
  runs = new Map();
  answered = new Set();
  /** What the answer was when its ticket was first seen done. */
  doneWith = new Map();

  async open(server, reviewMode) {
    this.shop = await createTenant(server);
    this.night = await openNight(this.shop, { reviewMode });
    this.keys = [];
    for (const { on = [] } of layout)
      this.keys.push(await this.night.ready(...on.map((at) => this.keys[at])));
    await this.look();
  }

  async look() {
    await this.night.settled();
    this.tickets = await Promise.all(this.keys.map((key) => this.shop.read(view, key)));
    for (const ticket of this.tickets) ticket.head = ticket.diff?.commit;
  }

  async claim() {
    const run = await this.night.runner.claim();
    if (!run) return;
    const at = this.keys.indexOf(run.run.ticket.key);
    const on = Object.fromEntries(run.blockers.map(({ key, head }) => [key, head]));
    // Merging a blocker's commit is not yet working from it: that takes being new, or being told.
    const work = this.commits.get(this.tickets[at].head) ?? { on };
    this.runs.set(at, { ...run, merged: on, work: { ...work }, conversation: "NEW" });
  }

  async end(at, finished) {
    const run = this.runs.get(at);
    const head = commitOf(`${run.run.id}`);
    this.commits.set(head, run.work);
    this.runs.delete(at);
    await run.end({ finished, pushed: { branch: run.branch, head }, diff: this.night.diff });
  }

  async turn(at) {
    const run = this.runs.get(at);
    const asked = ownQuestion(this.tickets[at]);
    const isBlocked = asked?.windowEndsAt || asked?.answer?.receipt === "HELD";
    if (!run || (isBlocked && !(new Date(asked.windowEndsAt ?? Infinity) <= this.shop.clock.now())))
      return;
    const { action, message } = await run.step(run.conversation);
    if (action !== "PROMPT") return this.end(at, action === "FINISH");
    run.conversation = "LIVE";
    this.hear(run, message);
    const call =
      layout[at].asks && !asked
        ? ["record_open_questions", { questions: [question] }]
        : ["submit_stage_report", { outcome: "done", summary: "Built" }];
    // A report is refused while a correction is unread, and the result has that correction.
    const result = await run.agent.mcp.callTool({ name: call[0], arguments: call[1] });
    for (const { prompt, answer } of result.structuredContent?.new_answers ?? [])
      if (prompt === question.prompt) run.work.colour = answer;
  }

  hear(run, message) {
    const told = /Which colour\?\n\n(?:Answer|Recommended): (\w+)/.exec(message);
    if (told) run.work.colour = told[1];
    if (/## New comments[^]*has been reworked/.test(message)) run.work.on = run.merged;
  }

  async park(at) {
    if (this.runs.has(at)) await this.end(at, false);
  }

  async kill() {
    await this.night.runner.restart();
    await this.night.sandbox(true);
    this.runs.clear();
  }

  async wait(_at, isLong) {
    for (const run of this.runs.values()) await run.renew();
    await this.night.pass(isLong ? shortWindow : 3);
  }

  async answer(at, agrees, undoSeconds) {
    const asked = ownQuestion(this.tickets[at]);
    if (asked?.status !== "OPEN") return;
    this.answered.add(at);
    await this.shop.answer(asked, agrees ? "Red" : "Blue", { undoSeconds });
  }

  async undo(at) {
    const held = this.tickets[at].questions.find(({ answer }) => answer?.canUndo);
    if (!held) return;
    if (held.origin === "AGENT") this.answered.delete(at);
    await this.shop.undo(held);
  }

  async amend(at, agrees) {
    const asked = ownQuestion(this.tickets[at]);
    if (released(asked)) await this.shop.amend(asked, agrees ? "Red" : "Green");
  }

  async review(at, agrees, undoSeconds) {
    const [review, stuck] = ["REVIEW", "INFRASTRUCTURE"].map((purpose) =>
      openOf(this.tickets[at], purpose),
    );
    if (stuck) await this.shop.answer(stuck, "Retry");
    if (review)
      await allowRefusal(
        this.shop.answer(review, agrees ? "Approve" : "Request changes: more", { undoSeconds }),
      );
  }

  async finishByHand(at) {
    if (this.tickets[at].provisional)
      await expect(this.shop.move("DONE", this.keys[at])).rejects.toThrow(/provisional/);
  }

  async land(at) {
    await allowRefusal(this.night.land([this.keys[at]]));
    const landing = await this.night.claim();
    if (landing) await landing.end("LANDED");
  }

  check() {
    for (const [at, ticket] of this.tickets.entries()) {
      const asked = ownQuestion(ticket);
      if (asked)
        expect(asked.status, "silence closes nothing").toBe(
          this.answered.has(at) ? "ANSWERED" : "OPEN",
        );
      if (ticket.state !== "DONE") {
        expect([ticket.landedAt, this.doneWith.has(at)]).toEqual([null, false]);
        continue;
      }
      const work = this.commits.get(ticket.head);
      if (!this.doneWith.has(at)) this.doneWith.set(at, released(asked));
      expect(ticket.provisional).toBe(false);
      if (layout[at].asks)
        expect(work.colour ?? "none", `the answer of ${at}`).toBe(this.doneWith.get(at));
      for (const blocker of (layout[at].on ?? []).map((other) => this.tickets[other])) {
        expect([blocker.state, work.on[blocker.key]], `what ${at} rests on`).toEqual([
          "DONE",
          blocker.head,
        ]);
        if (ticket.landedAt) expect(blocker.landedAt).not.toBeNull();
      }
    }
  }

  async step(name, ...details) {
    await this[name](...details);
    await this.look();
    this.check();
  }

  /** With everything accepted, all of it lands, and a correction that came too late is proposed as a fix. */
  async finish() {
    for (let round = 0; this.tickets.some(({ landedAt }) => !landedAt); round++) {
      expect(round, JSON.stringify(this.tickets)).toBeLessThan(30);
      await this.step("wait", 0, true);
      await this.step("claim");
      for (const at of layout.keys())
        for (const name of ["turn", "answer", "turn", "review", "land"])
          if (!this.tickets[at].landedAt) await this.step(name, at, true, 0);
    }
    const fixes = (await this.shop.changesets()).filter(({ status }) => status === "PENDING");
    for (const [at, ticket] of this.tickets.entries()) {
      const answer = released(ownQuestion(ticket));
      if (answer !== this.doneWith.get(at))
        expect(
          fixes.find(({ title }) => title.includes(`${ticket.key}:`)).operations[0].description,
        ).toContain(answer);
    }
    await this.shop.leave();
  }
}

const weights = {
  claim: 6,
  turn: 14,
  wait: 4,
  answer: 2,
  undo: 2,
  amend: 2,
  review: 3,
  land: 1,
  park: 1,
  kill: 1,
  finishByHand: 1,
};
const anyStep = fc.tuple(
  fc.constantFrom(...Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name))),
  fc.nat(layout.length - 1),
  fc.boolean(),
  fc.constantFrom(0, 2, 6),
);
// The steps of a quiet night, so that sequences also start from each depth of provisional work.
const build = (at) => [["claim"], ["turn", at], ["wait", at, true], ["turn", at], ["turn", at]];
const night = [...layout.keys()].flatMap(build);

test(
  `provisional work is never done or landed, and no correction is lost (${replay})`,
  { timeout: 0 },
  async ({ server }) => {
    const property = fc.asyncProperty(
      fc.constantFrom("HUMAN", "AGENT"),
      fc.nat(night.length * 2),
      fc.array(anyStep, { maxLength: 80, size: "max" }),
      async (reviewMode, depth, sequence) => {
        const play = new Play();
        await play.open(server, reviewMode);
        for (const step of [...night.slice(0, depth), ...sequence]) await play.step(...step);
        await play.finish();
      },
    );
    await fc.assert(property, {
      numRuns,
      seed,
      plugins: [fc.unbiased()],
      endOnFailure: !process.env.CUEBOX_MODEL_SHRINK,
    });
  },
);
