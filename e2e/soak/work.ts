// Tickets for the runners. The crowd's humans approve whatever they can, as soon as they can.
import { git } from "../command/repository.ts";
import { eventually, persist } from "./persist.ts";

export const workSettings = {
  answerWindowSeconds: 2,
  reviewMode: "HUMAN",
  workAhead: true,
  landing: "MERGE",
};

const fields = `state landing { state } reviews { approved }
  questions { id presumed }`;

/** `file` is all that it writes, and `builds` how often it must be built. */
async function addTicket({ api, shop, ledger }, file, steps, { blockers = [], ...expected }) {
  const input = {
    project: shop.project,
    title: file,
    description: steps.map((step) => `- implement: ${step}`).join("\n"),
    blockedBy: blockers.map(({ key }) => key),
    requestId: file,
  };
  const { key } = await persist(() => api.mutate("ticketCreate", input, "{ key }"));
  const read = () => api(`{ ticket(key: "${key}") { ${fields} } }`);
  await persist(async () => {
    if ((await read()).state === "BACKLOG") await shop.ticketOf(key).move("READY");
  });
  const until = (passes) =>
    eventually(() => read().then((now) => passes(now) && now)).finally(() => ledger.workSteps++);
  ledger.work.push({ key, file, blockers, builds: 1, ...expected, until });
  return ledger.work.at(-1);
}

async function answerPresumed({ api, ledger }, ticket, text) {
  const { questions } = await ticket.until((now) => now.state === "IN_REVIEW");
  const { id } = questions.find(({ presumed }) => presumed);
  await persist(() => api.mutate("questionAnswer", { question: id, text }));
  ledger.answered.set(id, [text]);
}

/** One ticket waits for its answer. Two go ahead on a recommendation, and a fourth is built on both. */
async function playRound(scene, round) {
  const { shop, ledger } = scene;
  const goAhead = (outcome, expected) => {
    const file = `${outcome}-${round}.txt`;
    const prompt = `What is in ${file}?`;
    const steps = [`recommend ${prompt} | Recommended | Other`, `follow ${file} | ${prompt}`];
    return addTicket(scene, file, steps, { outcome, ...expected });
  };
  const accepted = await goAhead("accepted", { text: "Recommended\n" });
  const overruled = await goAhead("overruled", { text: "Other\n", builds: 2 });
  const [both, heard] = [`both-${round}.txt`, `heard-${round}.txt`];
  const onBoth = await addTicket(
    scene,
    both,
    [`shell cat ${accepted.file} ${overruled.file} > ${both}`],
    { blockers: [accepted, overruled], text: "Recommended\nOther\n", builds: 2 },
  );
  const waiting = await addTicket(
    scene,
    heard,
    [`ask What is in ${heard}?`, `recall ${heard}`],
    {},
  );

  // Approved, so that nothing but the open questions keeps it from the base.
  await onBoth.until(({ reviews }) => reviews.some(({ approved }) => approved));
  const onBase = git(shop.remote, "ls-tree", "--name-only", "main").split("\n");
  for (const { key, file } of [accepted, overruled, onBoth])
    if (onBase.includes(file)) ledger.faults.push(`${key} landed while it was provisional.`);
  await answerPresumed(scene, accepted, "Recommended");
  await answerPresumed(scene, overruled, "Other");

  for (const ticket of [accepted, overruled, waiting, onBoth]) {
    await ticket.until(({ landing }) => landing?.state === "LANDED");
    ticket.hasLanded = true;
  }
}

export async function playWork(scene, isEnough) {
  for (let round = 0; round === 0 || !isEnough(); round++) await playRound(scene, round);
}
