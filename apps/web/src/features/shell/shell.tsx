import { graphql } from "@cuebox/client/graphql";
import { Link, useNavigate, useRouter } from "@tanstack/react-router";
import { clsx } from "clsx";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { useHasLanding, useSession } from "../../api/session.ts";
import { useConnection } from "../../api/socket.ts";
import { useLive } from "../../api/use-live.ts";
import { useAction } from "../../lib/keys/use-action.ts";
import { Button } from "../../ui/button.tsx";
import { Confirmation } from "../../ui/confirmation.tsx";
import { useCurrentProject } from "./current-project.ts";
import { DemoGuide } from "./demo-guide.tsx";
import { HelpDialog } from "./help-dialog.tsx";
import { InboxCount, Navigation } from "./navigation.tsx";
import { Palette } from "./palette.tsx";
import { useTabBadge } from "./use-tab-badge.ts";
import { useVisit } from "./use-visit.ts";

const countSubscription = graphql(`
  subscription InboxCount {
    inboxCounts {
      waitingForHuman
    }
  }
`);

export function Shell({ children }: { children: ReactNode }): ReactElement {
  const { server } = useSession();
  const router = useRouter();
  const count = useLive(countSubscription, {}).data?.inboxCounts.waitingForHuman ?? 0;
  const isLost = useConnection((state) => state === "lost");
  const [showsMenu, setShowsMenu] = useState(false);
  const [dialog, setDialog] = useState<"help" | "palette">();

  useTabBadge(count);
  useGoToKeys();
  useVisit();
  useAction("showHelp", () => setDialog("help"));
  useAction("openPalette", () => setDialog("palette"));
  useEffect(() => router.subscribe("onBeforeLoad", () => setShowsMenu(false)), [router]);

  return (
    <div className="flex h-dvh max-lg:flex-col">
      <header
        className={clsx(
          "flex min-h-0 flex-col border-line bg-sunken lg:w-52 lg:shrink-0 lg:border-r",
          showsMenu ? "max-lg:flex-1" : "shrink-0 max-lg:border-b",
        )}
      >
        <div className="flex h-11 shrink-0 items-center gap-2 pr-1 pl-4 lg:h-12 lg:pl-4.5">
          <Link to="/inbox" className="text-base font-bold">
            Cuebox
          </Link>
          <span className="flex lg:hidden">
            <InboxCount count={count} />
          </span>
          <Button
            variant="quiet"
            className="ml-auto lg:hidden"
            aria-expanded={showsMenu}
            onClick={() => setShowsMenu(!showsMenu)}
          >
            Menu
          </Button>
        </div>
        <nav
          aria-label="Main"
          className={clsx("flex min-h-0 flex-1 flex-col", !showsMenu && "max-lg:hidden")}
        >
          <Navigation count={count} />
        </nav>
      </header>
      <main className={clsx("flex min-h-0 min-w-0 flex-1 flex-col", showsMenu && "max-lg:hidden")}>
        {server.demo && <DemoGuide />}
        {children}
        {isLost && (
          <p role="alert" className="shrink-0 border-t border-line bg-bad-soft px-4 py-1.5">
            <span className="font-semibold text-bad">Connection lost. Reconnecting…</span> Answers
            that you give are kept and sent later.
          </p>
        )}
      </main>
      <Confirmation />
      {dialog === "help" && <HelpDialog onClose={() => setDialog(undefined)} />}
      {dialog === "palette" && <Palette onClose={() => setDialog(undefined)} />}
    </div>
  );
}

function useGoToKeys(): void {
  const navigate = useNavigate();

  useAction("goToInbox", () => void navigate({ to: "/inbox" }));
  useAction("goToAssumptions", () => void navigate({ to: "/assumptions" }));
  useAction("goToTonight", () => void navigate({ to: "/tonight" }));
  useAction("goToDigest", () => void navigate({ to: "/digest" }));
  useAction("goToChangesets", () => void navigate({ to: "/changesets" }));
  useAction("goToLanding", () => void navigate({ to: "/landing" }), useHasLanding());

  const projectKey = useCurrentProject()?.key;
  useAction(
    "goToTickets",
    () =>
      projectKey && void navigate({ to: "/projects/$projectKey/tickets", params: { projectKey } }),
  );
  useAction(
    "goToKnowledge",
    () =>
      projectKey &&
      void navigate({ to: "/projects/$projectKey/knowledge", params: { projectKey } }),
  );
}
