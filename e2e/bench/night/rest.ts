import { setTimeout } from "node:timers/promises";

const fields = `key state built resumesAt landing { state } runs { state }
  questions { purpose status route presumed windowEndsAt answer { receipt } }`;

const isAhead = (time) => Date.parse(time) > Date.now();

function isBusy({ resumesAt, landing, runs, questions }) {
  return (
    isAhead(resumesAt) ||
    landing?.state === "LANDING" ||
    runs.some(({ state }) => state === "RUNNING" || state === "HELD") ||
    questions.some(
      ({ status, route, windowEndsAt, answer }) =>
        answer?.receipt === "HELD" ||
        (status === "OPEN" && (route === "PLANNER" || isAhead(windowEndsAt))),
    )
  );
}

/** Resolves with the tickets once nothing more happens without a human. */
export async function untilAtRest(api, project) {
  const query = `{ project(key: "${project}") { tickets(first: 200) { nodes { ${fields} } } } }`;
  let [before, since] = ["", 0];
  for (; ; await setTimeout(2000)) {
    const { nodes } = (await api(query)).tickets;
    const now = JSON.stringify(nodes);
    if (now !== before) [before, since] = [now, Date.now()];
    const busy = nodes.filter(isBusy);
    if (busy.length === 0 && Date.now() - since > 3000) return nodes;
    if (Date.now() - since > 120_000) throw new Error(`It is stuck: ${JSON.stringify(busy)}`);
  }
}
