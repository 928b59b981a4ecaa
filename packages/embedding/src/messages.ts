export interface Model {
  /** Vectors can be compared only if this is the same. */
  id: string;
  dimensions: number;
  /** The cosine that it gives to texts that have nothing to do with each other. */
  baseline: number;
}

/** What the model's process says. Once it is ready, it answers each text that it is sent with a vector. */
export type Message =
  | { type: "progress"; note: string }
  | { type: "failed"; reason: string }
  | { type: "ready"; model: Model }
  | { type: "vector"; vector: Int8Array | null };
