// The first release kept an answer and a decision as one text each, so a migration has to find their parts.
import { describe, expect, test } from "vitest";
import { openForSuite, waysToOpen } from "./open-saved.ts";
import { afterAttempt } from "./stand-ins.ts";

const onlyWords = (words) => ({ action: null, picks: [], words });
const picked = (picks, words = "") => ({ action: null, picks, words });
const acted = (action, words = "") => ({ action, picks: [], words });

const partsOf = {
  ownWords: onlyWords("Neither: 8443, naïvely ✓"),
  likeAnAction: onlyWords("Approve: it reads well"),
  withHeading: onlyWords("Use this:\n\n**Answer**\n\nThen the text."),
  // Its decision was edited, and the answer was not.
  answerEdited: onlyWords("The smallest one."),
  rejectedAssumption: onlyWords("Ids are strings"),
  held: onlyWords("A serif one"),
  label: picked(["SQLite"]),
  picks: picked(["Linux", "macOS"], "The rest can wait."),
  amended: picked(["Five"], "With jitter."),
  approved: acted("Approve"),
  heldApproval: acted("Approve"),
  sentBack: acted("Request changes", "add a test"),
  allowedOnce: acted("Allow once"),
  denied: acted("Deny", "not that"),
};

const ofFirstRelease = waysToOpen().filter(({ release }) => release === "0001_initial");

describe.for(ofFirstRelease)("$release: $way", (saved) => {
  const { past, work } = saved.facts;
  const opened = openForSuite(saved);

  /** Has the planner read a decision, and then answer a new question by quoting it. */
  async function cite(name, quote) {
    const context = JSON.stringify({ cite: past.decisions[name], quote });
    const agent = await opened.agentOn(past, past.ticket);
    const asked = await agent.ask(`Does “${quote}” hold here?`, { context });
    return afterAttempt(opened.api, asked.id);
  }

  test.for(Object.keys(partsOf))("an answer has its action, picks and words: %s", async (name) => {
    const id = past.answers[name] ?? work[name].question;
    const { answer } = await opened.api(
      `{ question(id: "${id}") { answer { action picks words } } }`,
    );
    expect(answer).toEqual(partsOf[name]);
  });

  test.for([
    ["ownWords", "Neither: 8443, naïvely ✓"],
    ["label", "SQLite"],
    ["answerEdited", "The one that we have already."],
  ])("the planner can cite a person's answer: %s", async ([name, quote]) => {
    expect(await cite(name, quote)).toMatchObject({ answer: { text: quote, byPlanner: true } });
  });

  // The reason shows that the citation was refused, and that the attempt did not fail some other way.
  const refused = {
    route: "HUMAN",
    answer: null,
    plannerAttempt: { state: "ESCALATED", reason: expect.stringMatching(/human wrote/) },
  };

  test.for([
    ["byPlanner", "Store timestamps in UTC"],
    ["retitled", "Write files as UTF-8"],
    ["headlessByPlanner", "End lines with a line feed"],
  ])("the planner cannot cite its own answer: %s", async ([name, quote]) => {
    expect(await cite(name, quote)).toMatchObject(refused);
  });

  test.for([
    ["answerEdited", "Which queue library"],
    ["headlessByPerson", "the cache kept in memory"],
    ["headlessByPlanner", "ended by a carriage return"],
  ])("the planner cannot cite an agent's question: %s", async ([name, quote]) => {
    expect(await cite(name, quote)).toMatchObject(refused);
  });
});
