import { graphql } from "@cuebox/client/graphql";
import { type ReactElement, useEffect } from "react";
import { useQuery } from "urql";
import { Notice } from "../../ui/notice.tsx";
import { Section } from "../../ui/page.tsx";

const matchingQuery = graphql(`
  query Matching($key: String!) {
    server {
      matching
      embeddingModel {
        state
        note
      }
    }
    project(key: $key) {
      id
      unembedded
    }
  }
`);

const refreshMs = 5000;

export function MatchingStatus({ project }: { project: string }): ReactElement | null {
  const [{ data }, refresh] = useQuery({ query: matchingQuery, variables: { key: project } });
  const state = data?.server.embeddingModel.state;
  const left = data?.project?.unembedded ?? 0;
  const isSettled = state === "OFF" || (state === "READY" && left === 0);
  // The model's state is each server's own, so no subscription carries it.
  useEffect(() => {
    if (isSettled) return;
    const timer = setInterval(refresh, refreshMs);
    return () => clearInterval(timer);
  }, [isSettled, refresh]);
  if (!data) return null;

  const { matching, embeddingModel } = data.server;
  return (
    <Section
      title="Matching"
      hint="How search, related decisions and similar questions find texts. No text leaves the server for this."
    >
      <p className="wrap-anywhere">
        {matching === "MEANING" ? "By meaning and words." : "By words alone."}{" "}
        {state !== "FAILED" && embeddingModel.note}{" "}
        {left > 0 && `It has yet to read ${left.toLocaleString()} of this project’s texts.`}
      </p>
      {state === "FAILED" && (
        <Notice tone="bad">
          <span className="wrap-anywhere">{embeddingModel.note} Cuebox will try again.</span>
        </Notice>
      )}
    </Section>
  );
}
