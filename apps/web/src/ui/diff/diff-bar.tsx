import { type ReactElement, type ReactNode, useState } from "react";
import type { DiffFile } from "../../lib/diff/read-patch.ts";
import { formatCount } from "../../lib/format.ts";
import type { ActionId } from "../../lib/keys/actions.ts";
import { useSingleKeys } from "../../lib/keys/single-keys.ts";
import { markControlCodes } from "../../lib/readable-text.ts";
import { Button } from "../button.tsx";
import { BoundKey, KeyHint } from "../keys.tsx";
import { Picker } from "../picker.tsx";
import { LineCounts } from "./file-view.tsx";

/** A longer list would be slow to draw. Typing finds the others. */
const MOST_LISTED = 200;

function Hint({ keys, children }: { keys: ActionId[]; children: ReactNode }): ReactElement {
  return (
    <span className="flex items-center gap-1">
      {keys.map((action) => (
        <KeyHint key={action} action={action} />
      ))}
      {children}
    </span>
  );
}

interface DiffBarProps {
  files: DiffFile[];
  canComment: boolean;
  onGoTo: (file: number) => void;
}

export function DiffBar({ files, canComment, onGoTo }: DiffBarProps): ReactElement {
  const [isFinding, setIsFinding] = useState(false);
  const hasKeys = useSingleKeys().enabled;
  const sum = (count: "added" | "removed"): number =>
    files.reduce((all, file) => all + file[count], 0);
  const choices = (isFinding ? files : []).map(({ path }, index) => ({
    label: markControlCodes(path),
    run: () => onGoTo(index),
  }));
  const listed = choices.slice(0, MOST_LISTED);
  const find = (): void => setIsFinding(true);

  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
      <Button aria-haspopup="dialog" onClick={find}>
        <BoundKey action="findFile" onPress={find} />
        {formatCount(files.length, "file")}
        <LineCounts added={sum("added")} removed={sum("removed")} />
      </Button>
      {hasKeys && (
        <p
          aria-hidden
          className="ml-auto flex flex-wrap gap-x-3 gap-y-1 text-xs text-muted max-md:hidden pointer-coarse:hidden"
        >
          <Hint keys={["previousFile", "nextFile"]}>file</Hint>
          <Hint keys={["nextChange"]}>change</Hint>
          <Hint keys={["nextLine"]}>line</Hint>
          <Hint keys={["foldFile"]}>fold</Hint>
          {canComment && <Hint keys={["commentOnLine"]}>comment</Hint>}
        </p>
      )}
      {isFinding && (
        <Picker
          label="Go to a file"
          placeholder="Go to a file…"
          choices={listed}
          forText={(text) =>
            choices
              .slice(MOST_LISTED)
              .filter(({ label }) => label.toLowerCase().includes(text.toLowerCase()))
              .slice(0, MOST_LISTED)
          }
          onClose={() => setIsFinding(false)}
        />
      )}
    </div>
  );
}
