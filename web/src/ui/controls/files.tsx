import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { warn } from "../../state/messages.js";
import "./files.css";

let onDrop: FileButtonProps["onFile"] | undefined;

/** Takes every file that is dropped on the page, since the browser would leave the app to show it. */
export function catchDrops(): void {
  const listener = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", event.type === "dragover" && onDrop !== undefined);
    const files = [...event.dataTransfer.files];
    const [file] = files;
    if (event.type !== "drop" || !file) return;
    if (onDrop) onDrop(file, files);
    else warn(`This screen opens no file. Drop ${file.name} on Board, Boggle, Line or Lists.`);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, listener);
}

interface FileButtonProps {
  /** Gets the first file, and all of them. */
  onFile(file: File, files: readonly File[]): void;
  takesSeveral?: boolean;
  takesDrops?: boolean;
  children: string;
}

/** A button that opens a file. While it is on the page, a file dropped anywhere does the same. */
export function FileButton({ onFile, takesSeveral, takesDrops = true, children }: FileButtonProps): VNode {
  useLayoutEffect(() => {
    if (takesDrops) onDrop = onFile;
    return () => {
      if (onDrop === onFile) onDrop = undefined;
    };
  }, [onFile, takesDrops]);
  return (
    <label class="button quiet">
      {children}
      <input
        type="file"
        class="unseen"
        multiple={takesSeveral}
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onFile(input.files[0], [...input.files]);
          input.value = "";
        }}
      />
    </label>
  );
}

const SAVING_MS = 60_000;

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}
