import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { engine, engineFailure, useAnswer } from "./answer.js";
import { BoardScreen } from "./board/screen.js";
import { BoggleScreen } from "./boggle/screen.js";
import { LineScreen } from "./line/screen.js";
import { badLink, useLink } from "./link.js";
import { ListsScreen } from "./lists/screen.js";
import { Notice } from "./parts/controls.js";
import { Icon } from "./parts/icon.js";
import { ThemeButton } from "./parts/theme-button.js";
import { RackScreen } from "./rack/screen.js";
import { usePreference } from "./storage/preference.js";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/tiles.css";
import "./styles/results.css";
import "./styles/board.css";

const SCREENS = [
  { name: "rack", title: "Rack", Screen: RackScreen },
  { name: "board", title: "Board", Screen: BoardScreen },
  { name: "boggle", title: "Boggle", Screen: BoggleScreen },
  { name: "line", title: "Line", Screen: LineScreen },
  { name: "lists", title: "Lists", Screen: ListsScreen },
] as const;

/** Each tab leads back to what its screen last showed. */
const lastQueries = new Map<string, string>();

function App(): VNode {
  const link = useLink(SCREENS.map(({ name }) => name));
  const { name, title, Screen } = SCREENS.find((screen) => screen.name === link.screen) ?? SCREENS[0];
  const [list, setList] = usePreference("list", "english");
  const [changes, setChanges] = useState(0);
  const { value: shelf } = useAnswer(() => engine.lists(), [changes]);
  const { value: failure } = useAnswer(() => engineFailure, []);
  const listName = shelf?.lists.find(({ id }) => id === list)?.name ?? "No list";
  lastQueries.set(name, link.params.size ? `?${link.params}` : "");
  useEffect(() => {
    document.title = `${title} · Tilewise`;
    scrollTo(0, 0);
  }, [title]);
  const chooseList = (id: string): void => {
    setList(id);
    setChanges((count) => count + 1);
  };

  return (
    <>
      <header>
        <h1>Tilewise</h1>
        <nav aria-label="Screens">
          {SCREENS.map((screen) => (
            <a
              key={screen.name}
              href={`#/${screen.name}${lastQueries.get(screen.name) ?? ""}`}
              aria-current={screen.name === name ? "page" : undefined}
            >
              <Icon name={screen.name} />
              {screen.title}
            </a>
          ))}
        </nav>
        <a class="in-use" href="#/lists">
          <span class="unseen">Words in use: </span>
          {shelf && listName}
        </a>
        <ThemeButton />
      </header>
      <main>
        <Notice>{failure ?? (!link.isKnown && badLink("screen", "the rack is shown"))}</Notice>
        <Screen
          link={link}
          list={list}
          lists={shelf?.lists ?? []}
          storageTrouble={shelf?.trouble}
          chooseList={chooseList}
        />
      </main>
    </>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
