// The images of an answer that is being written.
import { ImagePlus, X } from "lucide-react";
import { type DragEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { type DraftImage, drafts, editDraft } from "../lib/answering/drafts.ts";
import { keepFile, readFile } from "../lib/answering/kept-files.ts";
import { tidyFiles } from "../lib/answering/send-step.ts";
import { Button } from "./button.tsx";

const TYPES = ["image/png", "image/jpeg", "image/webp"];
const MOST_BYTES = 5 * 1024 * 1024;
const MOST_IMAGES = 10;

export interface Attaching {
  images: DraftImage[];
  problems: string[];
  add: (files: Iterable<File>) => void;
  remove: (image: DraftImage) => void;
  onPaste: (event: Pick<ClipboardEvent, "clipboardData" | "preventDefault">) => void;
  /** For the element that takes dropped files. */
  dropZone: Record<"onDragOver" | "onDrop", (event: DragEvent) => void>;
}

/** The server judges the bytes. This only spares a wait for its refusal. */
function problemOf({ type, size }: File, count: number): string | undefined {
  if (type && !TYPES.includes(type)) return "it is not a PNG, JPEG or WebP image";
  if (size > MOST_BYTES) return "it is larger than 5 MB";
  return count < MOST_IMAGES ? undefined : `an answer takes ${MOST_IMAGES} images`;
}

export function useAttaching(question: { id: string; prompt: string }, isOn: boolean): Attaching {
  const images = drafts.use((all) => all[question.id]?.images) ?? [];
  const [problems, setProblems] = useState<string[]>([]);
  const save = (all: DraftImage[]): void =>
    editDraft(question, { images: all.length > 0 ? all : undefined });

  function add(files: Iterable<File>): void {
    if (!isOn) return;
    const all = [...(drafts.get(question.id)?.images ?? [])];
    const refused: string[] = [];
    for (const file of files) {
      const problem = problemOf(file, all.length);
      if (problem) refused.push(`“${file.name}” was not attached: ${problem}.`);
      else all.push({ id: keepFile(file), name: file.name });
    }
    save(all);
    setProblems(refused);
  }

  return {
    images,
    problems,
    add,
    remove(image) {
      save(images.filter((other) => other !== image));
      setProblems([]);
      tidyFiles();
    },
    onPaste(event) {
      const data = event.clipboardData;
      // Office programs add a picture of the text that was copied.
      if (!data?.files.length || (data.types.includes("text/html") && data.getData("text/plain")))
        return;
      event.preventDefault();
      add(data.files);
    },
    dropZone: {
      onDragOver(event) {
        if (event.dataTransfer.types.includes("Files")) event.preventDefault();
      },
      onDrop(event) {
        if (event.dataTransfer.files.length === 0) return;
        event.preventDefault();
        add(event.dataTransfer.files);
      },
    },
  };
}

export function AttachButton({ add }: Pick<Attaching, "add">): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        variant="quiet"
        aria-label="Attach an image"
        title="Attach an image. You can also paste or drop one."
        className="px-2!"
        onClick={() => picker.current?.click()}
      >
        <ImagePlus />
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        accept={TYPES.join(",")}
        onChange={({ target }) => {
          add(target.files ?? []);
          target.value = "";
        }}
      />
    </>
  );
}

export function AttachedImages({ images, problems, remove }: Attaching): ReactElement {
  return (
    <>
      {images.length > 0 && (
        <ul aria-label="Attached images" className="flex shrink-0 gap-1.5 overflow-x-auto">
          {images.map((image) => (
            <li
              key={image.id}
              className="flex shrink-0 items-center rounded-lg border border-line bg-page p-1"
            >
              <Preview {...image} />
              <Button
                variant="quiet"
                className="px-2!"
                aria-label={`Remove ${image.name}`}
                onClick={() => remove(image)}
              >
                <X />
              </Button>
            </li>
          ))}
        </ul>
      )}
      {problems.length > 0 && (
        <p role="alert" className="shrink-0 text-xs font-medium text-bad">
          {problems.join(" ")}
        </p>
      )}
    </>
  );
}

function Preview({ id, name, url }: DraftImage): ReactElement {
  const [local, setLocal] = useState<string | null>();
  useEffect(() => {
    if (url) return undefined;
    const made = readFile(id).then((file) => (file ? URL.createObjectURL(file) : null));
    void made.then(setLocal);
    return () => void made.then((address) => address && URL.revokeObjectURL(address));
  }, [id, url]);

  if (local === null)
    return <span className="px-2 text-xs text-bad">“{name}” cannot be shown</span>;
  return (
    <img
      src={url ?? local}
      alt={name}
      title={name}
      className="h-12 w-20 object-scale-down"
      onError={() => setLocal(null)}
    />
  );
}
