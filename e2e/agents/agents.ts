// For each agent: how it starts, and what points it at the scripted model with telemetry off.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathOf } from "./programs.ts";

const dummyKey = "not-a-real-key";

/** `prepare` writes the agent's own settings into a throwaway home, and returns its environment. */
// A scripted model asks in its first reply, and by default Codex waits only a second for the bridge.
export const codexExec = ["exec", "--config", "mcp_optional_startup_grace_ms=0"];

export const agents = {
  claude: {
    command: [pathOf("claude")],
    headless: (prompt) => ["--print", prompt],
    prepare: ({ modelUrl }) => ({
      ANTHROPIC_BASE_URL: modelUrl,
      ANTHROPIC_API_KEY: dummyKey,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
    }),
  },

  codex: {
    command: [process.execPath, pathOf("codex")],
    // A model that it does not know is offered each tool directly.
    headless: (prompt) => [...codexExec, "--model", "scripted", prompt],
    prepare({ home, modelUrl, model }) {
      const settings = `${model ? `model = "${model}"` : ""}
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false

[model_providers.scripted]
name = "Scripted"
base_url = "${modelUrl}/v1"
env_key = "SCRIPTED_KEY"
wire_api = "responses"
`;
      mkdirSync(join(home, ".codex"));
      writeFileSync(join(home, ".codex/config.toml"), settings);
      return { SCRIPTED_KEY: dummyKey };
    },
  },

  opencode: {
    command: [pathOf("opencode")],
    headless: (prompt) => ["run", prompt],
    prepare: ({ modelUrl }) => ({
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        model: "scripted/model",
        provider: {
          scripted: {
            npm: "@ai-sdk/openai-compatible",
            options: { baseURL: `${modelUrl}/v1`, apiKey: dummyKey },
            models: { model: {} },
          },
        },
      }),
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
      OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
      OPENCODE_DISABLE_SHARE: "1",
    }),
  },
};

/** It is run only by the runner. */
export const gemini = {
  prepare({ home, modelUrl }) {
    const settings = {
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      security: { auth: { selectedType: "gemini-api-key" } },
      model: { name: "gemini-2.5-flash" },
    };
    mkdirSync(join(home, ".gemini"));
    writeFileSync(join(home, ".gemini/settings.json"), JSON.stringify(settings));
    return { GOOGLE_GEMINI_BASE_URL: modelUrl, GEMINI_API_KEY: dummyKey };
  },
};
