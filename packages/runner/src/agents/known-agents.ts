import type { AgentProfile } from "./profile.ts";
import { claudeNeeds, codexNeeds, geminiNeeds, opencodeNeeds } from "./sandbox-needs.ts";
import { claudeStore, codexStore, geminiStore, opencodeStore } from "./transcript-stores.ts";

const install = (name: string): string => `Install it with: npm install --global ${name}`;

export const knownAgents: AgentProfile[] = [
  {
    name: "claude",
    command: ["claude-agent-acp"],
    advice: install("@agentclientprotocol/claude-agent-acp"),
    mode: "default",
    readOnly: {
      sessionOptions: {
        claudeCode: {
          options: {
            tools: ["Read", "Grep", "Glob"],
            strictMcpConfig: true,
            settings: { disableAllHooks: true },
            persistSession: false,
            promptSuggestions: false,
          },
        },
      },
    },
    transcripts: claudeStore,
    isKnown: true,
    needs: claudeNeeds,
  },
  {
    name: "codex",
    command: ["codex-acp"],
    advice: install("@agentclientprotocol/codex-acp"),
    // In its default mode a model answers its requests.
    mode: "workspace-write",
    // Or else its model is first called without the tools of a bridge that is still starting.
    sessionOptions: { mcpStartupAwaitTimeoutMs: 30_000 },
    readOnly: { mode: "read-only" },
    repliesWithErrors: true,
    startsAlone: true,
    transcripts: codexStore,
    isKnown: true,
    needs: codexNeeds,
  },
  {
    name: "opencode",
    command: ["opencode", "acp"],
    advice: install("opencode-ai"),
    // By default it asks for none of these.
    env: { OPENCODE_PERMISSION: JSON.stringify({ bash: "ask", edit: "ask", webfetch: "ask" }) },
    // A request that is turned down would end its turn, so it is not offered the rest.
    readOnly: {
      env: {
        OPENCODE_PERMISSION: JSON.stringify({
          "*": "deny",
          ...Object.fromEntries(
            ["bash", "edit", "webfetch", "external_directory"].map((name) => [name, "deny"]),
          ),
          ...Object.fromEntries(
            ["read", "grep", "glob", "list", "cuebox_*"].map((name) => [name, "allow"]),
          ),
        }),
      },
    },
    waitsInSilence: true,
    startsAlone: true,
    transcripts: opencodeStore,
    isKnown: true,
    needs: opencodeNeeds,
  },
  {
    name: "gemini",
    command: ["gemini", "--acp"],
    advice: install("@google/gemini-cli"),
    // In a folder that it does not trust it starts no MCP server, and every workspace is new.
    env: { GEMINI_CLI_TRUST_WORKSPACE: "true" },
    transcripts: geminiStore,
    isKnown: true,
    needs: geminiNeeds,
  },
];
