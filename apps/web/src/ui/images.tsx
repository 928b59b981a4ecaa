import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { clsx } from "clsx";
import type { ReactElement } from "react";

export const imageFields = graphql(`
  fragment ImageFields on Image {
    id
    name
    url
    width
    height
  }
`);

/** They never change, so they are fetched with the context. */
export const illustrationFields = graphql(
  `
    fragment IllustrationFields on Question {
      images {
        ...ImageFields
      }
      suggestedAnswers {
        label
        images {
          ...ImageFields
        }
      }
    }
  `,
  [imageFields],
);

export type Illustrations = ResultOf<typeof illustrationFields>;

interface ImagesProps {
  images: ResultOf<typeof imageFields>[] | undefined;
  /** The class that limits each one's height. */
  height?: string;
  className?: string;
}

/** Side by side, each in a box that has its size before it loads. A click opens it whole. */
export function Images({
  images,
  height = "max-h-80",
  className,
}: ImagesProps): ReactElement | null {
  if (!images?.length) return null;
  return (
    <div
      className={clsx(
        "grid grid-cols-[repeat(auto-fit,minmax(min(100%,max(8rem,30%)),1fr))] items-start gap-1.5",
        className,
      )}
    >
      {images.map((image) => (
        <a
          key={image.id}
          href={image.url}
          target="_blank"
          rel="noreferrer"
          title={`${image.name}, ${image.width} × ${image.height}`}
          className="cursor-zoom-in overflow-hidden rounded-lg border border-line bg-sunken hover:border-accent"
        >
          <img
            src={image.url}
            alt={image.name}
            loading="lazy"
            decoding="async"
            style={{ aspectRatio: `${image.width} / ${image.height}` }}
            className={clsx("min-h-10 w-full object-scale-down", height)}
          />
        </a>
      ))}
    </div>
  );
}
