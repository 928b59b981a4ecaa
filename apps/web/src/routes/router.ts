import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
  redirect,
} from "@tanstack/react-router";
import { BrokenPage, NoSuchPage, PageNotLoaded } from "../features/shell/page-faults.tsx";
import { SpentSignInLink } from "../features/shell/signed-out.tsx";
import { parameters } from "../lib/parameters.ts";
import { InboxRoute } from "./inbox.tsx";
import { SignedInRoute } from "./signed-in.tsx";

/** The router would answer a failed download with a reload, which offline ends on the browser's error page. */
const lazy: typeof lazyRouteComponent = (load, name) =>
  lazyRouteComponent(
    () =>
      load().catch((cause: unknown) =>
        Promise.reject(new PageNotLoaded("The page did not load.", { cause })),
      ),
    name,
  );

const root = createRootRoute();
const signedIn = createRoute({
  getParentRoute: () => root,
  id: "signedIn",
  component: SignedInRoute,
});

const inbox = createRoute({
  getParentRoute: () => signedIn,
  path: "inbox",
  validateSearch: parameters("project", "show", "q"),
  component: InboxRoute,
});

const loadMorning = (): Promise<typeof import("./morning.tsx")> => import("./morning.tsx");

const morning = createRoute({
  getParentRoute: () => signedIn,
  path: "morning",
  validateSearch: parameters("project"),
  component: lazy(loadMorning, "MorningRoute"),
});

const page = { getParentRoute: () => signedIn };

// The inbox is in the first download. Every other page loads when it is wanted.
const answers = (): Promise<typeof import("../features/inbox/answer-lists.tsx")> =>
  import("../features/inbox/answer-lists.tsx");
const knowledge = (): Promise<typeof import("./knowledge.tsx")> => import("./knowledge.tsx");
const projects = (): Promise<typeof import("./project.tsx")> => import("./project.tsx");
const reviews = (): Promise<typeof import("./reviews.tsx")> => import("./reviews.tsx");
const tickets = (): Promise<typeof import("./tickets.tsx")> => import("./tickets.tsx");

const routeTree = root.addChildren([
  createRoute({
    getParentRoute: () => root,
    path: "/",
    beforeLoad: () => redirect({ to: "/inbox", replace: true }),
  }),
  // The server answers a good link itself, so the page only ever sees a bad one.
  createRoute({ getParentRoute: () => root, path: "sign-in/$token", component: SpentSignInLink }),
  createRoute({
    getParentRoute: () => root,
    path: "sign-in",
    validateSearch: parameters("error"),
    component: lazy(() => import("../features/people/sign-in-page.tsx"), "SignInPage"),
  }),
  createRoute({
    getParentRoute: () => root,
    path: "invitation",
    component: lazy(() => import("../features/people/invitation-page.tsx"), "InvitationPage"),
  }),
  signedIn.addChildren([
    inbox.addChildren([createRoute({ getParentRoute: () => inbox, path: "$questionId" })]),
    morning.addChildren([
      createRoute({ getParentRoute: () => morning, path: "$step" }),
      createRoute({ getParentRoute: () => morning, path: "$step/$questionId" }),
    ]),
    createRoute({
      ...page,
      path: "assumptions",
      validateSearch: parameters("project", "review", "q"),
      component: lazy(reviews, "AssumptionsRoute"),
    }),
    createRoute({
      ...page,
      path: "changesets",
      validateSearch: parameters("project", "status", "q"),
      component: lazy(reviews, "ChangesetsRoute"),
    }),
    createRoute({
      ...page,
      path: "changesets/$changesetId",
      component: lazy(reviews, "ChangesetRoute"),
    }),
    createRoute({
      ...page,
      path: "digest",
      validateSearch: parameters("project", "period", "from", "to"),
      component: lazy(loadMorning, "DigestRoute"),
    }),
    createRoute({
      ...page,
      path: "tonight",
      validateSearch: parameters("project"),
      component: lazy(() => import("./tonight.tsx"), "TonightRoute"),
    }),
    createRoute({
      ...page,
      path: "landing",
      validateSearch: parameters("project"),
      component: lazy(() => import("../features/landing/landing-page.tsx"), "LandingPage"),
    }),
    createRoute({
      ...page,
      path: "notifications",
      validateSearch: parameters("project"),
      component: lazy(() => import("../features/notifications/notifications.tsx"), "Notifications"),
    }),
    createRoute({ ...page, path: "$", component: NoSuchPage }),
    createRoute({
      ...page,
      path: "people",
      component: lazy(() => import("../features/people/everyone.tsx"), "Everyone"),
    }),
    createRoute({
      ...page,
      path: "projects/$projectKey/people",
      component: lazy(() => import("./people.tsx"), "ProjectPeopleRoute"),
    }),
    createRoute({ ...page, path: "answers/mine", component: lazy(answers, "MyAnswers") }),
    createRoute({ ...page, path: "answers/planner", component: lazy(answers, "PlannerAnswers") }),
    createRoute({
      ...page,
      path: "projects/$projectKey/planner",
      validateSearch: parameters("chat"),
      component: lazy(projects, "PlannerRoute"),
    }),
    createRoute({
      ...page,
      path: "projects/new",
      // NEW is a key that a project may have.
      caseSensitive: true,
      component: lazy(() => import("./new-project.tsx"), "NewProjectRoute"),
    }),
    createRoute({
      ...page,
      path: "projects/$projectKey",
      component: lazy(projects, "ProjectRoute"),
    }),
    createRoute({
      ...page,
      path: "projects/$projectKey/settings",
      component: lazy(projects, "ProjectSettingsRoute"),
    }),
    createRoute({
      ...page,
      path: "projects/$projectKey/tickets",
      validateSearch: parameters("state", "q"),
      component: lazy(tickets, "TicketsRoute"),
    }),
    createRoute({
      ...page,
      path: "projects/$projectKey/tickets/new",
      component: lazy(tickets, "NewTicketRoute"),
    }),
    createRoute({
      ...page,
      path: "projects/$projectKey/tickets/graph",
      validateSearch: parameters("from"),
      component: lazy(() => import("./graph.tsx"), "GraphRoute"),
    }),
    createRoute({
      ...page,
      path: "projects/$projectKey/import",
      component: lazy(() => import("./import.tsx"), "ImportRoute"),
    }),
    createRoute({ ...page, path: "tickets/$ticketKey", component: lazy(tickets, "TicketRoute") }),
    createRoute({
      ...page,
      path: "projects/$projectKey/knowledge",
      validateSearch: parameters("q", "show"),
      component: lazy(knowledge, "KnowledgeRoute"),
    }),
    createRoute({
      ...page,
      path: "projects/$projectKey/knowledge/new",
      component: lazy(knowledge, "NewEntryRoute"),
    }),
    createRoute({ ...page, path: "knowledge/$entryId", component: lazy(knowledge, "EntryRoute") }),
    createRoute({
      ...page,
      path: "account",
      component: lazy(() => import("../features/account/account.tsx"), "Account"),
    }),
  ]),
]);

export const router = createRouter({
  routeTree,
  defaultPreload: "intent",
  // No route has a loader, so there is nothing worth keeping of each question that was open.
  defaultGcTime: 0,
  defaultErrorComponent: BrokenPage,
});

declare module "@tanstack/react-router" {
  interface Register {
    router: typeof router;
  }
}
