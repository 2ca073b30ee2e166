// Reading a file for Line. It goes on while another screen is shown, and ends if the user takes another text.

import { computed } from "@preact/signals";
import { engine } from "../../state/engine.js";
import { goTo, route } from "../../state/inputs/route.js";
import type { Job } from "../../state/job.js";
import { createJob } from "../../state/job.js";
import { tilesOf } from "../../state/lists/choice.js";
import { offer } from "../../state/messages.js";
import { lineInput } from "./input.js";

export const reading: Job<number> = createJob();

/** The file that was read last, with its answer as it is stored. */
let held: { readonly file: File; readonly answer: string | undefined } | undefined;

for (const field of ["text", "answer"] as const) computed(() => lineInput.now[field]).subscribe(reading.drop);

/** `take` puts the answer in the input. */
async function read(file: File, take: typeof lineInput.change): Promise<void> {
  const answer = await reading.start(0, (...line) => engine.line.ofFile(file, tilesOf(lineInput.now), ...line));
  if (!answer) return;
  take({ text: "", file: file.name, answer });
  held = { file, answer: lineInput.history.now.answer };
  if (route.value.screen !== "line")
    offer(`${file.name} has been read.`, { label: "Show it", run: () => goTo("line") });
}

export const openText = (file: File): Promise<void> => read(file, lineInput.change);

/** Scores the file that is shown with the tiles of now, if it is still at hand. */
export function readAgain(): void {
  if (held && held.answer === lineInput.history.now.answer) void read(held.file, lineInput.amend);
}
