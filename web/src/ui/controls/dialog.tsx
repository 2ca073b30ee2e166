import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { enterDialog } from "../../state/inputs/dialog-entry.js";
import { Button, IconButton } from "./controls.js";
import "./dialog.css";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** It is open for as long as it is on the page. Escape, Back, its button and a tap beside it ask to close it. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const latest = useRef({ onClose, isPressedBeside: false }).current;
  latest.onClose = onClose;
  useLayoutEffect(() => enterDialog(() => latest.onClose()), []);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing gives the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape comes as the cancel event.
    <dialog
      ref={dialog}
      aria-label={title}
      onCancel={onClose}
      onPointerDown={(event) => {
        latest.isPressedBeside = event.target === dialog.current;
      }}
      // If it closed as the finger came down, the click would land on the page beneath.
      onClick={(event) => latest.isPressedBeside && event.target === dialog.current && onClose()}
    >
      <div class="sheet">
        <h2>{title}</h2>
        {children}
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
    </dialog>
  );
}

interface ConfirmProps extends Omit<DialogProps, "children"> {
  yes: string;
  onYes(): void;
}

export function Confirm({ title, yes, onYes, onClose }: ConfirmProps): VNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="controls">
        <Button onClick={onClose}>Play on</Button>
        <Button isMain onClick={onYes}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
