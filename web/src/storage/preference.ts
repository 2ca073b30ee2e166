import { useState } from "preact/hooks";

/** A choice that is remembered on this device, or only until the page closes if storage is blocked. */
export function usePreference(name: string, usual: string): [string, (value: string) => void] {
  const key = `tilewise-${name}`;
  const [value, setValue] = useState(() => {
    try {
      return localStorage.getItem(key) ?? usual;
    } catch {
      return usual;
    }
  });
  const choose = (chosen: string): void => {
    setValue(chosen);
    try {
      localStorage.setItem(key, chosen);
    } catch {
      // The choice still holds for this page.
    }
  };
  return [value, choose];
}
