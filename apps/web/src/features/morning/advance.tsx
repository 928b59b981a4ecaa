import { useEffect, useEffectEvent } from "react";
import type { Walk } from "./use-walk.ts";

/** Stands where a screen would say that it is empty, and goes on instead. */
export function Advance({ walk }: { walk: Walk }): null {
  const advance = useEffectEvent(walk.advance);
  useEffect(() => advance(), []);
  return null;
}
