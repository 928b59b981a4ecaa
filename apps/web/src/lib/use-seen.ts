import { useEffect, useState } from "react";

const TIME_TO_NOTICE_MS = 1500;

/**
 * For one act on many rows. Those that the list opened with count as seen, and one that arrives
 * later only once it has been there for a moment.
 */
export function useSeen(ids: string[] | undefined): (id: string) => boolean {
  const [seen, setSeen] = useState(ids);
  if (ids && !seen) setSeen(ids);
  const listed = ids?.join("\n");
  useEffect(() => {
    if (listed === undefined) return undefined;
    const timer = setTimeout(() => setSeen(listed.split("\n")), TIME_TO_NOTICE_MS);
    return () => clearTimeout(timer);
  }, [listed]);
  return (id) => seen?.includes(id) === true;
}
