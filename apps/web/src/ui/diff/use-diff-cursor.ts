import { type RefObject, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { type Cursor, startOf, stepChange, stepFile, stepLine } from "../../lib/diff/cursor.ts";
import type { DiffFile } from "../../lib/diff/read-patch.ts";
import { actions } from "../../lib/keys/actions.ts";
import { runAction, useAction } from "../../lib/keys/use-action.ts";

/** They stay the same for a diff, so that a file is drawn again only when it has changed. */
export interface Moves {
  to: (cursor: Cursor) => void;
  toFile: (file: number) => void;
  fold: (file: number) => void;
  comment: (cursor: Cursor) => void;
  writeOn: (cursor: Cursor | null) => void;
}

interface DiffCursor {
  root: RefObject<HTMLDivElement | null>;
  cursor: Cursor | null;
  isWriting: boolean;
  isFolded: (file: number) => boolean;
  moves: Moves;
}

const startsFolded = ({ isGenerated, hidden }: DiffFile): boolean => isGenerated || hidden !== null;

/** The place in a diff, which files are folded, and the keys for both. */
export function useDiffCursor(files: DiffFile[], canComment: boolean): DiffCursor {
  const root = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useState<Cursor | null>(null);
  const [isWriting, setIsWriting] = useState(false);
  const [folded, setFolded] = useState(() => files.map(startsFolded));
  const shown = files.map((file, index) => (folded[index] ? { lines: [] } : file));
  const cursor = place && folded[place.file] ? { ...place, line: null } : place;

  const moves = useMemo((): Moves => {
    // At once, so that the next key is typed into the box and is no shortcut.
    function show(change: () => void, selector: string): void {
      flushSync(change);
      const element = root.current?.querySelector<HTMLElement>(selector);
      element?.focus({ preventScroll: true });
      element?.scrollIntoView({ block: "nearest" });
      if (element instanceof HTMLTextAreaElement)
        element.setSelectionRange(element.value.length, element.value.length);
    }
    function writeOn(at: Cursor | null): void {
      if (at) setPlace(at);
      setIsWriting(at !== null);
    }
    function to(at: Cursor): void {
      show(() => setPlace(at), "[aria-current]");
    }
    return {
      to,
      writeOn,
      comment(at) {
        // The box that had the focus says so as it loses it, which must not close this one.
        to(at);
        show(() => writeOn(at), "textarea[data-current]");
      },
      toFile(file) {
        to(startOf(files, file));
        root.current?.querySelector("[aria-current]")?.closest("fieldset")?.scrollIntoView();
      },
      fold(file) {
        setFolded((all) => all.with(file, !all[file]));
        to(startOf(files, file));
      },
    };
  }, [files]);

  const stepFiles = (by: 1 | -1): void => moves.toFile(stepFile(shown, cursor, by).file);
  useAction("nextFile", () => stepFiles(1));
  useAction("previousFile", () => stepFiles(-1));
  useAction("nextLine", () => moves.to(stepLine(shown, cursor, 1)));
  useAction("previousLine", () => moves.to(stepLine(shown, cursor, -1)));
  useAction("nextChange", () => moves.to(stepChange(shown, cursor, 1)));
  useAction("previousChange", () => moves.to(stepChange(shown, cursor, -1)));
  useAction("foldFile", () => moves.fold(cursor?.file ?? 0));
  useAction(
    "commentOnLine",
    () => {
      const at = cursor ?? startOf(shown, 0);
      // What is typed next needs a field to go to, even where there is no line.
      if (at.line === null) runAction(actions.writeAnswer);
      else moves.comment(at);
    },
    canComment,
  );

  return { root, cursor, isWriting, isFolded: (file) => folded[file] === true, moves };
}
