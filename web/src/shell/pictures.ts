// Reads each picture that comes, and hands it to the screen of its game.

import { showGrid } from "../screens/boggle/solver/picture.js";
import { boardInput } from "../screens/scrabble/input.js";
import { showPosition } from "../screens/scrabble/picture.js";
import { engine } from "../state/engine.js";
import { comingPicture, givePicture, isPicture } from "../state/inputs/reading.js";
import { goTo, route } from "../state/inputs/route.js";
import { scene } from "../state/inputs/scene.js";
import { tilesOf } from "../state/lists/choice.js";
import { fail, hush, offer } from "../state/messages.js";
import { keepReader } from "../state/service-worker.js";
import { chosenList } from "../state/store/settings.js";
import { SCREENS } from "./screens.js";

const takesPictures = (): boolean => ["board", "boggle"].includes(route.value.screen);

async function open(file: File): Promise<void> {
  hush();
  const read = await engine.picture.read(file, scene.value.list ?? chosenList.value, tilesOf(boardInput.now));
  if (comingPicture.value !== file) return;
  const { shown } = read;
  const screen = "grid" in shown ? "boggle" : "board";
  if ("grid" in shown) showGrid(shown.grid, read);
  else showPosition(shown.position, read);
  if (route.value.screen === screen) scrollTo(0, 0);
  else if (takesPictures()) goTo(screen);
  else offer(`The picture is read, on ${SCREENS[screen].title}.`, { label: "Show it", run: () => goTo(screen) });
}

/** A spreadsheet copies its cells as a picture too, and a file manager its file as a name too. */
function onPaste(event: ClipboardEvent): void {
  const [file] = event.clipboardData?.files ?? [];
  const text = event.clipboardData?.getData("text").trim();
  if (!file || !isPicture(file) || !takesPictures() || (text && !text.endsWith(file.name))) return;
  event.preventDefault();
  event.stopPropagation();
  givePicture(file);
}

export function takePictures(): void {
  comingPicture.subscribe(async (file) => {
    if (!file) return;
    await open(file).catch((error) => comingPicture.value === file && fail(error));
    if (comingPicture.value === file) givePicture(undefined);
    keepReader();
  });
  addEventListener("paste", onPaste, { capture: true });
  addEventListener("appinstalled", keepReader);
  if (matchMedia("(display-mode: standalone)").matches) keepReader();
}
