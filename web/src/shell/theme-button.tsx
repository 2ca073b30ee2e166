import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { chosenTheme } from "../state/store/settings.js";
import { IconButton } from "../ui/controls/controls.js";

const THEMES = ["auto", "night", "day"] as const;
const LABELS = { auto: "Auto", night: "Night", day: "Day" };

/** Steps through following the system, night and day. public/theme.js applies the choice on the next load. */
export function ThemeButton(): VNode {
  const theme = THEMES.find((each) => each === chosenTheme.value) ?? "auto";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    const tintBrowser = (): void =>
      document
        .querySelector("meta[name=theme-color]")
        ?.setAttribute("content", getComputedStyle(document.documentElement).backgroundColor);
    const system = matchMedia("(prefers-color-scheme: dark)");
    tintBrowser();
    system.addEventListener("change", tintBrowser);
    return () => system.removeEventListener("change", tintBrowser);
  }, [theme]);
  const next = THEMES[(THEMES.indexOf(theme) + 1) % THEMES.length];
  return (
    <IconButton
      icon={theme}
      label={`Theme: ${LABELS[theme]}`}
      onClick={() => {
        chosenTheme.value = next;
      }}
    />
  );
}
