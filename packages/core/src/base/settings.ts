export interface PlannerSettings {
  provider: "anthropic" | "openai" | "compatible";
  model: string;
  baseUrl: string | undefined;
  apiKey: string | undefined;
  /** How many attempts one server runs at a time. */
  concurrency: number;
  contextTokens: number;
}

export interface MessengerSettings {
  /** In the order in which its service names them. */
  tokens: string[];
  apiUrl?: string | undefined;
}

export interface NotifierSettings {
  /** Where links in messages lead. */
  origin: string;
  mail?: { url: string; from: string } | undefined;
  /** Whether webhooks and push may go to loopback and private networks. */
  allowsPrivateTargets?: boolean;
  /** By the kind of channel. */
  messengers?: Partial<Record<string, MessengerSettings>>;
}
