import { graphql } from "@cuebox/client/graphql";
import { Link, useLocation, useNavigate } from "@tanstack/react-router";
import { clsx } from "clsx";
import {
  Bell,
  BookOpen,
  ChevronsUpDown,
  CircleUser,
  Gauge,
  GitMerge,
  Inbox as InboxIcon,
  Keyboard,
  Lightbulb,
  ListPlus,
  type LucideIcon,
  MessagesSquare,
  Moon,
  Newspaper,
  Plus,
  Search,
  Settings,
  SquareKanban,
} from "lucide-react";
import { memo, type ReactElement } from "react";
import { useHasLanding, useHasPlanner, useSession } from "../../api/session.ts";
import { useConnection } from "../../api/socket.ts";
import { useLive } from "../../api/use-live.ts";
import { formatCount, formatNumber } from "../../lib/format.ts";
import { actions } from "../../lib/keys/actions.ts";
import { runAction } from "../../lib/keys/use-action.ts";
import { KeyHint } from "../../ui/keys.tsx";
import { Menu } from "../../ui/menu.tsx";
import type { Choice } from "../../ui/picker.tsx";
import { useCurrentProject } from "./current-project.ts";

const item =
  "flex h-8 w-full shrink-0 items-center gap-2 rounded-md px-2 hover:bg-pressed/60 aria-[current=page]:bg-pressed aria-[current=page]:font-semibold max-lg:h-11";

export function InboxCount({ count }: { count: number }): ReactElement | null {
  if (count === 0) return null;
  return (
    <span className="min-w-6 rounded-full bg-accent px-1.5 py-px text-center text-xs font-semibold text-on-accent tabular-nums">
      {formatNumber(count)}
    </span>
  );
}

function QuietCount({ count }: { count: number | undefined }): ReactElement | null {
  return count ? (
    <span className="pr-1.5 text-xs font-normal text-muted tabular-nums">
      {formatNumber(count)}
    </span>
  ) : null;
}

const reviewsSubscription = graphql(`
  subscription ReviewCounts {
    reviewCounts {
      assumptions
      changesets
    }
  }
`);

const projectPages = [
  { to: "/projects/$projectKey", label: "Overview", Icon: Gauge },
  { to: "/projects/$projectKey/tickets", label: "Tickets", Icon: SquareKanban },
  { to: "/projects/$projectKey/knowledge", label: "Knowledge", Icon: BookOpen },
  { to: "/projects/$projectKey/planner", label: "Planner", Icon: MessagesSquare },
  { to: "/projects/$projectKey/settings", label: "Settings", Icon: Settings },
] as const;

export function useProjectPages(): (typeof projectPages)[number][] {
  const hasPlanner = useHasPlanner();
  return projectPages.filter(({ label }) => hasPlanner || label !== "Planner");
}

const Label = memo(function Label({
  Icon,
  children,
}: {
  Icon: LucideIcon;
  children: string;
}): ReactElement {
  return (
    <>
      <Icon className="text-muted" />
      <span className="mr-auto truncate">{children}</span>
    </>
  );
});

function ProjectLinks(): ReactElement | null {
  const { viewer, projects } = useSession();
  const navigate = useNavigate();
  const project = useCurrentProject();
  const pages = useProjectPages();
  const section = useLocation({
    select: ({ pathname }) => pathname.split("/").at(pathname.startsWith("/projects/") ? 3 : 1),
  });
  if (!project) {
    return viewer.canCreateProject ? (
      <Link to="/projects/new" className={clsx(item, "mt-3")}>
        <Label Icon={Plus}>New project</Label>
      </Link>
    ) : null;
  }

  // Switching stays on the same kind of page.
  const { to } = pages.find((page) => page.label.toLowerCase() === section) ?? projectPages[0];
  const choices = (): Choice[] => [
    ...projects.map(({ key, name }) => ({
      label: `${name} (${key})`,
      isCurrent: key === project.key,
      run: () => void navigate({ to, params: { projectKey: key } }),
    })),
    ...(viewer.canCreateProject
      ? [{ label: "New project…", run: () => void navigate({ to: "/projects/new" }) }]
      : []),
  ];

  return (
    <div className="mt-3 border-t border-line pt-3">
      <Menu
        label="Switch project"
        title={project.name}
        choices={choices}
        className={clsx(item, "font-semibold")}
      >
        <span className="sr-only">Project: </span>
        <span className="mr-auto truncate">{project.name}</span>
        <ChevronsUpDown className="text-muted" />
      </Menu>
      <ul aria-label={project.name}>
        {pages.map(({ to: page, label, Icon }) => (
          <li key={page}>
            <Link
              to={page}
              params={{ projectKey: project.key }}
              activeOptions={{ exact: label === "Overview" }}
              className={item}
            >
              <Label Icon={Icon}>{label}</Label>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Navigation({ count }: { count: number }): ReactElement {
  const { projects } = useSession();
  const reviews = useLive(reviewsSubscription, {}).data?.reviewCounts;
  const hasLanding = useHasLanding();
  const runners = projects.flatMap((project) => project.runners).length;
  const whoIsThere = runners > 0 ? `${formatCount(runners, "runner")} online` : "Connected";
  const isLive = useConnection((state) => state === "live");
  return (
    <>
      <div className="min-h-0 flex-1 overflow-y-auto px-2.5 pt-1">
        <Link to="/inbox" className={item}>
          <Label Icon={InboxIcon}>Inbox</Label> <InboxCount count={count} />
        </Link>
        <Link to="/assumptions" className={item}>
          <Label Icon={Lightbulb}>Assumptions</Label> <QuietCount count={reviews?.assumptions} />
        </Link>
        <Link to="/changesets" className={item}>
          <Label Icon={ListPlus}>Changesets</Label> <QuietCount count={reviews?.changesets} />
        </Link>
        {hasLanding && (
          <Link to="/landing" className={item}>
            <Label Icon={GitMerge}>Landing</Label>
          </Link>
        )}
        <Link to="/tonight" className={item}>
          <Label Icon={Moon}>Tonight</Label>
        </Link>
        <Link to="/digest" className={item}>
          <Label Icon={Newspaper}>Digest</Label>
        </Link>
        <ProjectLinks />
      </div>
      <div className="border-t border-line p-2.5 text-muted">
        <button type="button" className={item} onClick={() => runAction(actions.openPalette)}>
          <Label Icon={Search}>Commands</Label> <KeyHint action="openPalette" />
        </button>
        <button
          type="button"
          className={clsx(item, "pointer-coarse:hidden")}
          onClick={() => runAction(actions.showHelp)}
        >
          <Label Icon={Keyboard}>Shortcuts</Label> <KeyHint action="showHelp" />
        </button>
        <Link to="/notifications" className={item}>
          <Label Icon={Bell}>Notifications</Label>
        </Link>
        <Link to="/account" className={item}>
          <Label Icon={CircleUser}>Account</Label>
        </Link>
        <p className="flex h-8 items-center gap-2 px-2">
          <span className={clsx("mx-1 size-2 rounded-full", isLive ? "bg-good" : "bg-bad")} />
          {isLive ? whoIsThere : "Not connected"}
        </p>
      </div>
    </>
  );
}
