import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";

const NEAR = "800px";

function scrollerOf(element: Element): Element | null {
  const parent = element.parentElement;
  return !parent || getComputedStyle(parent).overflowY === "auto" ? parent : scrollerOf(parent);
}

interface WhenNearProps {
  /** The room in pixels that it keeps until then. */
  height: number;
  /** It is wanted now, wherever it is. */
  isNeeded: boolean;
  children: () => ReactNode;
}

/** Builds a part of a long page once that comes near the screen, and keeps it from then on. */
export function WhenNear({ height, isNeeded, children }: WhenNearProps): ReactElement {
  const room = useRef<HTMLDivElement>(null);
  const [isBuilt, setIsBuilt] = useState(isNeeded);
  if (isNeeded && !isBuilt) setIsBuilt(true);

  useEffect(() => {
    if (!room.current) return undefined;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setIsBuilt(true),
      { root: scrollerOf(room.current), rootMargin: NEAR },
    );
    observer.observe(room.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={room} style={isBuilt ? undefined : { height }}>
      {isBuilt && children()}
    </div>
  );
}
