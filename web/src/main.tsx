import { native } from "./state/device.js";
import { openWork } from "./state/store/store.js";
import "./ui/base.css";
import "./ui/layout.css";
import { render } from "preact";
import { App } from "./shell/app.js";
import { SCREENS } from "./shell/screens.js";
import { dropSecondTaps } from "./shell/second-tap.js";
import { startRouting } from "./state/inputs/route.js";
import { readCatalogue } from "./state/lists/catalogue.js";
import { fail } from "./state/messages.js";
import { catchDrops } from "./ui/controls/files.js";

catchDrops();
native?.then(({ followBack }) => followBack()).catch(fail);
readCatalogue().catch(fail);
openWork().then(() => {
  startRouting(SCREENS);
  dropSecondTaps();
  render(<App />, document.getElementById("app") as HTMLElement);
});
