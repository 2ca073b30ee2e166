import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { warn } from "../../state/messages.js";
import "./files.css";

let onDrop: ((files: readonly File[]) => void) | undefined;

/** Takes every file that is dropped on the page, since the browser would leave the app to show it. */
export function catchDrops(): void {
  const listener = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", event.type === "dragover" && onDrop !== undefined);
    const files = [...event.dataTransfer.files];
    const [file] = files;
    if (event.type !== "drop" || !file) return;
    if (onDrop) onDrop(files);
    else warn(`This screen opens no file. Drop ${file.name} on Board, Boggle, Line or Lists.`);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, listener);
}

interface FileButtonProps {
  /** Gets the first file, and all of them. */
  onFile(file: File, files: readonly File[]): void;
  takesSeveral?: boolean;
  takesDrops?: boolean;
  /** The kinds of file that the system offers first. */
  accept?: string;
  isMain?: boolean;
  children: string;
}

/** A button that opens a file. While it is on the page, a file dropped anywhere does the same. */
export function FileButton({
  onFile,
  takesSeveral,
  takesDrops = true,
  accept,
  isMain,
  children,
}: FileButtonProps): VNode {
  const take = (files: readonly File[]): void => {
    const empty = files.find(({ size }) => size === 0);
    if (files.length > 1 && !takesSeveral)
      warn(`This screen opens one file at a time, and ${files.length} came. Nothing was opened.`);
    else if (empty) warn(`${empty.name} is empty.`);
    else if (files.length > 0) onFile(files[0], files);
  };
  useLayoutEffect(() => {
    if (takesDrops) onDrop = take;
    return () => {
      if (onDrop === take) onDrop = undefined;
    };
  });
  return (
    <label class={isMain ? "button" : "button quiet"}>
      {children}
      <input
        type="file"
        class="unseen"
        accept={accept}
        multiple={takesSeveral}
        onChange={({ currentTarget: input }) => {
          take([...(input.files ?? [])]);
          input.value = "";
        }}
      />
    </label>
  );
}
