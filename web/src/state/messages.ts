// What the app has to say of an act. One message is shown at a time, in view wherever the page is scrolled.

import { messageOf } from "../base/phrases.js";
import { Watched } from "./watched.js";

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

export const message = new Watched<Message | undefined>(undefined);

export function hush(): void {
  if (message.value) message.set(undefined);
}

/** Good news, which goes by itself. */
export function say(text: string): void {
  const said = { text, isWarning: false };
  message.set(said);
  setTimeout(() => message.value === said && hush(), SAID_MS);
}

/** It stays until it is closed, or until the next step or screen. */
export function warn(text: string | undefined, action?: Action): void {
  if (text) message.set({ text, isWarning: true, action });
}

/** Shows an error, unless the user has cancelled the work. */
export function fail(error: unknown): void {
  if ((error as Error | undefined)?.name !== "Cancelled") warn(messageOf(error));
}
