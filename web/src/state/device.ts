/** In the Android project, the calls that stand in for a browser's. */
export const native: Promise<typeof import("./native.js")> | undefined =
  "androidBridge" in window ? import("./native.js") : undefined;

const SAVING_MS = 60_000;

export async function saveFile(name: string, text: string): Promise<void> {
  if (native) return (await native).shareFile(name, text);
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}
