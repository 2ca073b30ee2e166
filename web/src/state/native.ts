// What Android's WebView lacks, by Capacitor's plugins. It is loaded only there.

import { App } from "@capacitor/app";
import { Directory, Encoding, Filesystem } from "@capacitor/filesystem";
import { Share, type ShareOptions } from "@capacitor/share";
import { messageOf } from "../base/phrases.js";

/** Closing the sheet is no failure. */
export async function openSheet(shared: ShareOptions): Promise<void> {
  await Share.share(shared).catch((error) => {
    if (!/cancel/i.test(messageOf(error))) throw error;
  });
}

/** The sheet lets the user keep the file, or send it. */
export async function shareFile(name: string, text: string): Promise<void> {
  const { uri } = await Filesystem.writeFile({
    path: name,
    data: text,
    directory: Directory.Cache,
    encoding: Encoding.UTF8,
  });
  await openSheet({ title: name, files: [uri] });
}

/** Back goes through the app's own history, and then leaves it. */
export async function followBack(): Promise<void> {
  await App.addListener("backButton", ({ canGoBack }) => (canGoBack ? history.back() : App.minimizeApp()));
}
