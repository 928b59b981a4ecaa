import { Link } from "@tanstack/react-router";
import type { ReactElement } from "react";

const day = [
  { to: "/tonight", label: "press Before you go" },
  { to: "/inbox", label: "answer, which starts the night’s runner" },
  { to: "/tonight", label: "watch the runs" },
  { to: "/digest", label: "review and land" },
] as const;

export function DemoGuide(): ReactElement {
  return (
    <p className="shrink-0 border-b border-line bg-accent-soft px-4 py-1 text-xs">
      <span className="font-semibold text-accent">Demo.</span> The agents and the model are
      scripted, and nothing here is kept. A whole day:{" "}
      {day.map(({ to, label }, index) => (
        <span key={label}>
          {index > 0 && " → "}
          <Link to={to} search={{ project: "KIOSK" }} className="link underline">
            {label}
          </Link>
        </span>
      ))}
    </p>
  );
}
