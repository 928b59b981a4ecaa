import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

export interface Conversation {
  id: string;
  /** Every message that it was sent. */
  heard: string[];
  /** What its last question was answered with in the asking call itself, as by a standing rule. */
  answeredAtOnce?: string | undefined;
  /** The steps of its script that are still to do. */
  steps: string[];
}

export function conversationsIn(env: NodeJS.ProcessEnv): string {
  return join(env.HOME ?? homedir(), ".cuebox-scripted-agent");
}

export function isSignedOut(): boolean {
  return existsSync(join(conversationsIn(process.env), "signed-out"));
}

const pathOf = (id: string): string => join(conversationsIn(process.env), `${id}.json`);

export function saveConversation(conversation: Conversation): void {
  const path = pathOf(conversation.id);
  mkdirSync(conversationsIn(process.env), { recursive: true });
  writeFileSync(`${path}.new`, JSON.stringify(conversation));
  renameSync(`${path}.new`, path);
}

export function loadConversation(id: string): Conversation {
  return JSON.parse(readFileSync(pathOf(id), "utf8"));
}
