import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";

const NEAR = "800px";

function scrollerOf(element: Element): Element | null {
  const parent = element.parentElement;
  return !parent || getComputedStyle(parent).overflowY === "auto" ? parent : scrollerOf(parent);
}

interface WhenNearProps {
  /** The room in pixels that it keeps until it is first built. */
  height: number;
  /** It is wanted now, wherever it is. */
  isNeeded: boolean;
  children: () => ReactNode;
}

function isInUse(element: Element): boolean {
  const selection = getSelection();
  const isSelected = selection?.isCollapsed === false && selection.containsNode(element, true);
  return isSelected || element.contains(document.activeElement);
}

/** A part of a long page, built only while it is near the screen. To drop all parts at once would block the page. */
export function WhenNear({ height, isNeeded, children }: WhenNearProps): ReactElement {
  const room = useRef<HTMLDivElement>(null);
  /** The room that it keeps, or null while it is built. */
  const [kept, setKept] = useState(isNeeded ? null : height);
  if (isNeeded && kept !== null) setKept(null);

  useEffect(() => {
    if (!room.current || isNeeded) return undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { isIntersecting, target, boundingClientRect: box } of entries) {
          if (isIntersecting) setKept(null);
          // In a hidden pane it has no height.
          else if (box.height > 0 && !isInUse(target)) setKept(box.height);
        }
      },
      { root: scrollerOf(room.current), rootMargin: NEAR },
    );
    observer.observe(room.current);
    return () => observer.disconnect();
  }, [isNeeded]);

  return (
    <div ref={room} style={kept === null ? undefined : { height: kept }}>
      {kept === null && children()}
    </div>
  );
}
