import { native } from "./state/device.js";
import { openWork } from "./state/store/store.js";
import "./ui/base.css";
import "./ui/layout.css";
import { render } from "preact";
import { App } from "./shell/app.js";
import { takePictures } from "./shell/pictures.js";
import { SCREENS } from "./shell/screens.js";
import { dropSecondTaps } from "./shell/second-tap.js";
import { givePicture } from "./state/inputs/reading.js";
import { startRouting } from "./state/inputs/route.js";
import { readCatalogue } from "./state/lists/catalogue.js";
import { fail } from "./state/messages.js";
import { sharedPicture } from "./state/service-worker.js";
import { catchDrops } from "./ui/controls/files.js";

catchDrops();
const shared = sharedPicture()?.catch((error: Error) => error);
native?.then(({ followBack }) => followBack()).catch(fail);
readCatalogue().catch(fail);
openWork().then(() => {
  startRouting(SCREENS);
  dropSecondTaps();
  takePictures();
  shared?.then((given) => (given instanceof File ? givePicture(given) : fail(given)));
  render(<App />, document.getElementById("app") as HTMLElement);
});
