export interface Address {
  url: string;
  token: string;
}

export function graphqlUrl({ url }: Address): URL {
  return new URL("/graphql", url);
}

export const imagesPath = "/api/v1/images";

/** Where the agent that is lent to the planner calls its tools. */
export const plannerToolsPath = "/api/v1/planner/tools";
