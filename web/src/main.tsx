import { render } from "preact";
import { startRouting } from "./links/route.js";
import { readCatalogue } from "./lists/catalogue.js";
import { fail } from "./messages/messages.js";
import { catchDrops } from "./parts/files.js";
import { App } from "./shell/app.js";
import { SCREENS } from "./shell/screens.js";
import { loadStore } from "./storage/store.js";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/tiles.css";
import "./styles/dice.css";
import "./styles/results.css";
import "./styles/board.css";
import "./styles/moves.css";
import "./styles/play.css";
import "./styles/messages.css";
import "./styles/layout.css";

catchDrops();
readCatalogue().catch(fail);
loadStore().then(() => {
  startRouting(Object.keys(SCREENS));
  render(<App />, document.getElementById("app") as HTMLElement);
});
