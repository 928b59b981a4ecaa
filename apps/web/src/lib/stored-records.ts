import { create, type StoreApi, type UseBoundStore } from "zustand";

export type Records<Value> = Readonly<Record<string, Value>>;

export interface StoredRecords<Value> {
  use: UseBoundStore<StoreApi<Records<Value>>>;
  /** Loads one person's records, and follows what their other tabs write. Returns how to stop. */
  open: (ownerId: string) => () => void;
  get: (id: string) => Value | undefined;
  set: (id: string, value: Value | undefined) => void;
}

/**
 * Records that survive a reload. Each has its own localStorage key, so two tabs never overwrite
 * each other's, as they would with one stored object.
 */
export function createStoredRecords<Value>(name: string): StoredRecords<Value> {
  const use = create<Records<Value>>(() => ({}));
  const unsaved = new Set<string>();
  let prefix = "";

  function remember(id: string, value: Value | undefined): void {
    const { [id]: replaced, ...others } = use.getState();
    if (value === replaced) return;
    use.setState(value === undefined ? others : { ...others, [id]: value }, true);
  }

  function load(key: string | null): void {
    if (!key?.startsWith(prefix)) return;
    try {
      const stored: Value | null = JSON.parse(localStorage.getItem(key) ?? "null");
      remember(key.slice(prefix.length), stored ?? undefined);
    } catch {
      // One damaged record must not hide the others.
    }
  }

  return {
    use,
    get: (id) => use.getState()[id],
    set: (id, value) => {
      remember(id, value);
      unsaved.delete(id);
      try {
        if (value === undefined) localStorage.removeItem(prefix + id);
        else localStorage.setItem(prefix + id, JSON.stringify(value));
      } catch {
        if (value !== undefined) unsaved.add(id);
      }
    },
    open: (ownerId) => {
      prefix = `cuebox:${name}:${ownerId}:`;
      use.setState({}, true);
      for (const key of Object.keys(localStorage)) load(key);

      const listening = new AbortController();
      const { signal } = listening;
      addEventListener("storage", (event) => load(event.key), { signal });
      // With storage full, a record lives only in this tab.
      addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault(), {
        signal,
      });
      return () => listening.abort();
    },
  };
}
