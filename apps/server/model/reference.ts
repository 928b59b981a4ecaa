// The rules as the manual states them, with no database and no code of the server's.

export const windowSeconds = 30;
export const recommendation = "As recommended";

const isHeld = ({ answer }) => answer?.released === false;
/** Agents see a question as open until its answer is released. */
const blocks = (question) => question.blocking && (question.status === "OPEN" || isHeld(question));

/** An answer comes once more after its first sending, in case that was lost. */
const sendings = 2;
/** `sent` counts for the agent that has the ticket now, and `delivered` for any. */
const isNew = ({ answer }) => answer?.released && answer.sent < sendings;

const released = (text, correction) => ({ text, correction, released: true, sent: 0 });

class Refused extends Error {}

function refuse(code) {
  throw new Refused(code);
}

/** One ticket. Each method is something that a human, an agent or a runner does to it. */
export class Ticket {
  questions = [];
  state = "IN_PROGRESS";
  hasRun = true;

  constructor(world, { behind, byRunner }) {
    Object.assign(this, { world, behind, byRunner });
  }

  #add(fields) {
    const { now } = this.world;
    const question = { status: "OPEN", revision: 1, answer: null, ticket: this, ...fields };
    this.questions.push(Object.assign(question, { key: `Q${this.questions.length + 1}` }));
    return Object.assign(question, { order: this.world.asked++, windowEnd: now + windowSeconds });
  }

  #withdraw(question) {
    if (question.status === "WITHDRAWN") return;
    if (isHeld(question)) this.release(question);
    question.status = "WITHDRAWN";
    question.revision++;
  }

  #change(question, changes) {
    if (Object.entries(changes).every(([name, value]) => question[name] === value)) return;
    if (question.status === "WITHDRAWN") refuse("CONFLICT");
    if (isHeld(question)) this.release(question);
    if (question.answer && changes.prompt && changes.prompt !== question.prompt) refuse("CONFLICT");
    if (changes.blocking && !question.blocking) question.windowEnd = this.world.now + windowSeconds;
    Object.assign(question, changes);
    question.revision++;
  }

  #moveTo(state) {
    this.state = state;
    for (const question of this.questions)
      if (question.isReview && question.status === "OPEN") this.#withdraw(question);
  }

  /** Every result carries the released answers that the agent lacks. */
  read() {
    return this.questions.filter(isNew).map(({ key, answer }) => {
      const { text, correction, sent } = answer;
      Object.assign(answer, { delivered: true, sent: sent + 1 });
      return { key, answer: text, correction, repeat: sent > 0 };
    });
  }

  #asAgent(change) {
    change();
    if (this.state === "NEEDS_REVISION") this.state = "IN_PROGRESS";
    return this.read();
  }

  ask(prompt, blocking) {
    const twin = this.questions.findLast(
      (each) => each.prompt === prompt && each.status !== "WITHDRAWN",
    );
    return this.#asAgent(() => {
      if (twin) {
        if (blocking && !twin.answer?.released) this.#change(twin, { blocking });
      } else if (this.state === "DONE") refuse("CONFLICT");
      else this.#add({ prompt, blocking });
    });
  }

  update(question, changes) {
    if (question.isSystems) refuse("FORBIDDEN");
    return this.#asAgent(() => this.#change(question, changes));
  }

  withdraw(question) {
    if (question.isSystems) refuse("FORBIDDEN");
    return this.#asAgent(() => this.#withdraw(question));
  }

  answer(question, text, { undoSeconds, isStale }) {
    if (question.status !== "OPEN" || isStale) refuse("CONFLICT");
    question.status = "ANSWERED";
    question.answer = { text, released: false, releaseAt: this.world.now + undoSeconds };
    if (undoSeconds === 0) this.release(question);
  }

  release(question) {
    // A ticket can be approved while an answer is held. Its work then rests on the recommendation.
    const wentAhead = !question.blocking || this.state === "DONE";
    const overturns = wentAhead && question.answer.text !== recommendation;
    question.answer = released(question.answer.text, overturns);
    this.world.decisions++;
    if (overturns) this.#correct();
  }

  #correct() {
    if (this.state === "IN_REVIEW") this.#moveTo("NEEDS_REVISION");
  }

  undo(question) {
    if (!isHeld(question)) refuse("CONFLICT");
    Object.assign(question, { status: "OPEN", answer: null, revision: question.revision + 1 });
  }

  amend(question, text) {
    if (!question.answer?.released || question.isReview) refuse("CONFLICT");
    question.answer = released(text, true);
    question.revision++;
    this.#correct();
  }

  rejectAssumption(assumption, text) {
    this.#asAgent(() => {});
    if (this.state === "DONE") return;
    const prompt = `Assumption rejected: ${assumption}`;
    this.answer(this.#add({ prompt, blocking: false, isSystems: true }), text, { undoSeconds: 0 });
  }

  report() {
    // The agent looks for answers, and the report's result carries them too.
    this.read();
    this.read();
    if (this.questions.some(blocks)) {
      this.state = "WAITING_FOR_ANSWER";
    } else {
      this.state = "IN_REVIEW";
      this.#add({ blocking: true, isSystems: true, isReview: true });
    }
  }

  review(question, approves, text) {
    const isOpenAndBlocking = (other) =>
      other !== question && other.status === "OPEN" && other.blocking;
    if (approves && this.questions.some(isOpenAndBlocking)) refuse("CONFLICT");
    Object.assign(question, { status: "ANSWERED", answer: released(text, !approves) });
    if (!approves) this.world.decisions++;
    this.#moveTo(approves ? "DONE" : "NEEDS_REVISION");
  }

  park() {
    this.hasRun = false;
  }

  resume() {
    if (this.state !== "READY") refuse("CONFLICT");
    Object.assign(this, { hasRun: true, state: "IN_PROGRESS" });
    // Each run is a new agent, which is told every answer.
    for (const { answer } of this.questions) if (answer?.released) answer.sent = 0;
    return this.read();
  }

  settle() {
    const blocking = this.questions.filter(blocks);
    const isOverdue = blocking.some(({ windowEnd }) => windowEnd <= this.world.now);
    if (this.state === "WAITING_FOR_ANSWER" && blocking.length === 0) this.state = "IN_PROGRESS";
    if (this.state !== "IN_PROGRESS") return;
    if (!this.hasRun) this.state = blocking.length > 0 ? "WAITING_FOR_ANSWER" : "READY";
    else if (isOverdue) this.state = "WAITING_FOR_ANSWER";
  }
}

export class World {
  now = 0;
  asked = 0;
  /** The current ones. */
  decisions = 0;

  constructor(tickets) {
    this.tickets = tickets.map((ticket) => new Ticket(this, ticket));
  }

  /** What the change returns, or `{ refused: CODE }`. */
  apply(change) {
    try {
      return { news: change() };
    } catch (error) {
      if (error instanceof Refused) return { refused: error.message };
      throw error;
    } finally {
      for (const ticket of this.tickets) ticket.settle();
    }
  }

  pass(seconds) {
    this.now += seconds;
    for (const question of this.tickets.flatMap(({ questions }) => questions))
      if (isHeld(question) && question.answer.releaseAt <= this.now)
        question.ticket.release(question);
  }

  inbox() {
    const ranked = this.tickets.flatMap(({ questions, state, behind }) =>
      questions
        .filter(({ status }) => status === "OPEN")
        .map((question) => ({
          question,
          blocking: question.blocking && state !== "DONE",
          behind: state === "DONE" ? 0 : behind,
        })),
    );
    return ranked.toSorted(
      (a, b) =>
        b.blocking - a.blocking || b.behind - a.behind || a.question.order - b.question.order,
    );
  }
}
