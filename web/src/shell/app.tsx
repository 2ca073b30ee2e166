import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { route } from "../links/route.js";
import { catalogue } from "../lists/catalogue.js";
import { MessageArea } from "../messages/message-area.js";
import { Notice } from "../messages/notice.js";
import { badLink, messageOf, NOT_LOADED } from "../parts/phrases.js";
import { useWatched, Watched } from "../parts/watched.js";
import { chosenList } from "../storage/preference.js";
import type { Input } from "../storage/records.js";
import { storeChanges } from "../storage/store.js";
import { Meanings } from "../words/meanings.js";
import { engineFailure, useAnswer } from "../work/answer.js";
import { Header } from "./header.js";
import { SCREENS, type Screen } from "./screens.js";

/** The screens whose code has come, and null for one whose code could not. */
const loaded = new Watched<Readonly<Record<string, Screen | null>>>({});

function Loaded({ name, fields }: { name: string; fields: Input }): VNode | null {
  const Shown = useWatched(loaded)[name];
  const [error] = useErrorBoundary();
  useLayoutEffect(() => {
    document.title = `${SCREENS[name].title} · Tilewise`;
    scrollTo(0, 0);
    const take = (screen: Screen | null): void => loaded.set({ ...loaded.value, [name]: screen });
    if (!Shown)
      SCREENS[name].load().then(
        (module) => take(module.Screen),
        () => take(null),
      );
  }, []);
  if (error) return <Notice>{`This screen cannot be shown: ${messageOf(error)}`}</Notice>;
  return Shown ? <Shown fields={fields} /> : <Notice>{Shown === null && NOT_LOADED}</Notice>;
}

/** Screens read the store, the catalogue and the choice of list directly, so all is drawn again when one changes. */
export function App(): VNode {
  const { screen, isKnown, fields } = useWatched(route);
  useWatched(storeChanges);
  useWatched(catalogue);
  useWatched(chosenList);
  const { value: failure } = useAnswer(() => engineFailure, []);
  return (
    <>
      <Header tab={SCREENS[screen].tab} />
      <main>
        <Notice>{failure ?? (!isKnown && badLink("screen", "the rack is shown"))}</Notice>
        <Loaded key={screen} name={screen} fields={fields} />
        <Meanings key={`meanings of ${screen}`} />
      </main>
      <MessageArea />
    </>
  );
}
