import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { badLink, messageOf, NOT_LOADED } from "../base/phrases.js";
import { engineFailure } from "../state/engine.js";
import { route } from "../state/inputs/route.js";
import type { Texts } from "../state/store/records.js";
import { useAnswer } from "../ui/answer.js";
import { Notice } from "../ui/notice.js";
import { Meanings } from "../ui/words/meanings.js";
import { Header } from "./header.js";
import { MessageArea } from "./message-area.js";
import { SCREENS, type Screen } from "./screens.js";

/** The screens whose code has come, and null for one whose code could not. */
const loaded = signal<Readonly<Record<string, Screen | null>>>({});

function Loaded({ name, fields }: { name: string; fields: Texts }): VNode | null {
  const Shown = loaded.value[name];
  const [error] = useErrorBoundary();
  useLayoutEffect(() => {
    document.title = `${SCREENS[name].title} · Tilewise`;
    scrollTo(0, 0);
    const take = (screen: Screen | null): void => {
      loaded.value = { ...loaded.value, [name]: screen };
    };
    if (!Shown)
      SCREENS[name].load().then(
        (module) => take(module.Screen),
        () => take(null),
      );
  }, []);
  if (error) return <Notice>{`This screen cannot be shown: ${messageOf(error)}`}</Notice>;
  return Shown ? <Shown fields={fields} /> : <Notice>{Shown === null && NOT_LOADED}</Notice>;
}

export function App(): VNode {
  const { screen, isKnown, fields } = route.value;
  const { value: failure } = useAnswer(() => engineFailure, []);
  return (
    <>
      <Header tab={SCREENS[screen].tab} />
      <main>
        <Notice>{failure ?? (!isKnown && badLink("screen", "the rack is shown"))}</Notice>
        {SCREENS[screen].input?.faults.map((fault) => (
          <Notice key={fault}>{fault}</Notice>
        ))}
        <Loaded key={screen} name={screen} fields={fields} />
        <Meanings key={`meanings of ${screen}`} />
      </main>
      <MessageArea />
    </>
  );
}
