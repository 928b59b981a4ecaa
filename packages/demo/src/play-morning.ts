import { setMaxListeners } from "node:events";
import type { Address } from "@cuebox/client/address";
import { createRemoteClient } from "@cuebox/client/remote-client";
import { type AttachedAgent, attachAgent } from "./attached-agent.ts";
import { entries, project, type SampleTicket, tickets } from "./morning.ts";
import type { NightClock } from "./night-clock.ts";
import {
  answer,
  chat,
  createProject,
  createTicket,
  endOfAttempt,
  finish,
  writeEntry,
} from "./owner.ts";

interface MorningOptions {
  /** With a token of the owner. */
  address: Address;
  clock: NightClock;
  version: string;
}

interface Work extends SampleTicket {
  ticket: string;
  agent: AttachedAgent;
  openKeys: string[];
}

async function listen({ agent, ticket, openKeys, parked }: Work): Promise<void> {
  if (parked) await agent.call("wait_for_answer", { ticket, timeout_seconds: 0 });
  void agent.connect();
  if (parked) return;
  // These end with an error when the demo stops.
  for (const key of openKeys)
    agent.call("wait_for_answer", { ticket, keys: [key] }).catch(() => {});
}

/** Plays the night through the API and the bridge. Returns a function that sends the agents away. */
export async function playMorning(options: MorningOptions): Promise<() => Promise<void>> {
  const { address, clock, version } = options;
  const owner = createRemoteClient(() => address);
  const token = await createProject(owner, project);
  for (const { title, description, type, blockedBy } of tickets)
    await createTicket(owner, { project: project.key, title, description, type, blockedBy });
  for (const entry of entries) await writeEntry(owner, { ...entry, project: project.key });
  const chats: [string, string][] = [];
  const leaving = new AbortController();
  setMaxListeners(0, leaving.signal);

  const works: Work[] = [];
  for (const [index, sample] of tickets.entries()) {
    if (!sample.branch) continue;
    const agent = await attachAgent({
      address: { ...address, token },
      version,
      directory: `~/ferry/${sample.branch}`,
      branch: sample.branch,
      signal: leaving.signal,
    });
    works.push({ ...sample, ticket: `${project.key}-${index + 1}`, agent, openKeys: [] });
  }

  const night = works
    .flatMap((work) =>
      [...(work.questions ?? []), ...(work.calls ?? [])].map((step) => ({ work, step })),
    )
    .toSorted((a, b) => b.step.minutesAgo - a.step.minutesAgo);
  for (const { work, step } of night) {
    const { agent, ticket } = work;
    clock.skipTo(step.minutesAgo);
    if ("tool" in step) {
      await agent.call(step.tool, { ...step.input, ticket });
      continue;
    }
    const { id, key } = await agent.call("raise_question", { ...step.ask, ticket });
    const { state } = await endOfAttempt(owner, String(id));
    if (step.chat) chats.push([String(id), step.chat]);
    if (step.answer) await answer(owner, String(id), step.answer);
    if (step.answer || state === "ANSWERED") {
      await agent.call("wait_for_answer", { ticket });
    } else {
      work.openKeys.push(String(key));
    }
    if (work.done) await finish(owner, ticket);
  }

  clock.skipTo(0);
  for (const work of works) await listen(work);
  for (const [id, text] of chats) await chat(owner, id, text);
  return async () => leaving.abort();
}
