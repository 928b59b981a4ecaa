import { useLocation } from "@tanstack/react-router";
import { useEffect, useState } from "react";

/** A browser keeps 50 entries of history, and a page has a few places. */
const KEPT = 200;

const places = new Map<string, unknown>();

/** State that comes back with its page after Back or Forward. */
export function usePlace<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const entry = useLocation({ select: ({ state }) => state.key });
  const [page] = useState(location.pathname);
  const key = `${entry} ${page} ${name}`;
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only this hook writes that key
  const [value, setValue] = useState(() => (places.get(key) as Value | undefined) ?? initial);
  useEffect(() => {
    places.delete(key);
    places.set(key, value);
    for (const oldest of places.keys()) if (places.size > KEPT) places.delete(oldest);
  }, [key, value]);
  return [value, setValue];
}
