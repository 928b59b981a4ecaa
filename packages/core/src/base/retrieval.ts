import type { Queries } from "@cuebox/db/database";

export interface Searchable {
  id: string;
  shelfId: string;
  /** A title or a prompt: what the text is about. */
  head: string;
  body: string;
}

export interface Search {
  shelfIds: string[];
  query: string;
  /** How many texts are scored in full. */
  candidates: number;
  /** How many postings may be read to find them. It bounds the time, whatever the shelves hold. */
  postings: number;
  /** How many unknown words may be taken for typos. Each costs about as much as the rest of the search. */
  guesses: number;
}

export interface Match {
  id: string;
  /** The cosine of the two texts, with each term weighted by its rarity. */
  closeness: number;
  /** The share of the query's weight that the text has at all. */
  coverage: number;
  /** Terms in common that are not weak. */
  sharedTerms: number;
  /** The share of the query's weight in words that were taken for typos. */
  misspelt: number;
  /** How alike the two are in meaning and words together, from about 0 to 1. Only if both have a vector. */
  meaning?: number;
  rank: number;
}

/** Runs in a transaction of its own. */
export type IndexStep = (queries: Queries) => Promise<unknown>;

/** How texts are found again. */
export interface Retrieval {
  add: (queries: Queries, texts: Searchable[]) => Promise<void>;
  remove: (queries: Queries, ids: string[]) => Promise<void>;
  /** For a long text: the steps that add or replace it, or with null remove it. */
  replace: (queries: Queries, id: string, text: Searchable | null) => AsyncIterable<IndexStep>;
  /** Starts on a query that will be searched for in a moment. */
  prepare: (query: string) => void;
  /** Best first. A text that was just removed may still be among them. */
  find: (queries: Queries, search: Search) => Promise<Match[]>;
  /** The same for a few short texts of a shelf, whose words were never added. */
  compare: (
    queries: Queries,
    query: string,
    texts: { id: string; text: string }[],
    shelfId: string,
  ) => Promise<Match[]>;
  /** The ids of a few texts of a shelf that are worth comparing, whatever their words. */
  nearest: (queries: Queries, query: string, shelfId: string) => Promise<string[]>;
}
