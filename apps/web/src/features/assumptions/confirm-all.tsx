import { graphql } from "@cuebox/client/graphql";
import type { ReactElement } from "react";
import { mutate } from "../../api/client.ts";
import { formatCount } from "../../lib/format.ts";
import { formDrafts } from "../../lib/use-edits.ts";
import { useSeen } from "../../lib/use-seen.ts";
import { rejectionDraft } from "../../ui/assumption-card.tsx";
import { Button } from "../../ui/button.tsx";
import { askToConfirm } from "../../ui/confirmation.tsx";
import { BoundKey } from "../../ui/keys.tsx";
import { trackReview } from "./reviews.tsx";

const confirmMutation = graphql(`
  mutation AssumptionsConfirm($ids: [ID!]!) {
    assumptionsConfirm(input: { assumptions: $ids }) {
      id
    }
  }
`);

/** Confirms the open rows of a page at once, but for those with a correction half written. */
export function ConfirmAll({ openIds }: { openIds: string[] }): ReactElement | null {
  const isSeen = useSeen(openIds);
  const drafted = formDrafts.use();
  const ids = openIds.filter((id) => isSeen(id) && !drafted[rejectionDraft(id)]);
  if (openIds.length === 0) return null;
  const what = formatCount(ids.length, "assumption");

  function ask(): void {
    if (ids.length === 0) return;
    askToConfirm({
      title: `Confirm ${what}?`,
      detail: "They cannot be rejected afterwards. Reject any that is wrong first.",
      action: "Confirm",
      isHarmless: true,
      onConfirm: () => void trackReview({ ids, what }, mutate(confirmMutation, { ids }), false),
    });
  }

  return (
    <div className="flex shrink-0 items-center justify-end gap-3 border-t border-line bg-dock px-4 py-2">
      <p className="mr-auto text-muted max-sm:hidden">
        Reject any that is wrong, then confirm the rest.
      </p>
      <Button variant="primary" disabled={ids.length === 0} onClick={ask}>
        Confirm {what} <BoundKey action="confirmAll" onPress={ask} />
      </Button>
    </div>
  );
}
