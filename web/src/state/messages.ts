// What the app has to say of an act. One message is shown at a time, in view wherever the page is scrolled.

import type { Signal } from "@preact/signals";
import { signal } from "@preact/signals";
import { messageOf } from "../base/phrases.js";

export interface Action {
  readonly label: string;
  run(): void;
}

export interface Message {
  readonly text: string;
  readonly isWarning: boolean;
  readonly action?: Action | undefined;
}

const SAID_MS = 5000;

export const message: Signal<Message | undefined> = signal();

export function hush(): void {
  message.value = undefined;
}

/** Good news, which goes by itself. */
export function say(text: string): void {
  const said = { text, isWarning: false };
  message.value = said;
  setTimeout(() => message.value === said && hush(), SAID_MS);
}

/** News with something to do about it, which stays as a warning does. */
export function offer(text: string, action: Action): void {
  message.value = { text, isWarning: false, action };
}

/** It stays until it is closed, or until the next step or screen. */
export function warn(text: string | undefined, action?: Action): void {
  if (text) message.value = { text, isWarning: true, action };
}

/** Shows an error, unless the user has cancelled the work. */
export function fail(error: unknown): void {
  if ((error as Error | undefined)?.name !== "Cancelled") warn(messageOf(error));
}
