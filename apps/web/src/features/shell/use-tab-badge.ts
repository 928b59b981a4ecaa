import { useEffect } from "react";

function faviconFor(count: number): string {
  if (count === 0) return "/favicon.svg";
  const text = count > 99 ? "99+" : String(count);
  const size = [22, 20, 15][text.length - 1];
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#4747c7"/>` +
    `<text x="16" y="16" dy=".36em" text-anchor="middle" font-family="sans-serif" font-weight="700" font-size="${size}" fill="#fff">${text}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function showCount(count: number): void {
  document.title = count > 0 ? `(${count}) Cuebox` : "Cuebox";
  const icon = document.querySelector("link[rel=icon]");
  // The browser loads it again even if it is the same.
  if (icon?.getAttribute("href") !== faviconFor(count))
    icon?.setAttribute("href", faviconFor(count));
  // On the icon of the installed app, where the browser has that and allows it.
  navigator.setAppBadge?.(count).catch(() => {});
}

/** Puts the count in the tab's title and icon. */
export function useTabBadge(count: number): void {
  useEffect(() => showCount(count), [count]);
  useEffect(() => () => showCount(0), []);
}
