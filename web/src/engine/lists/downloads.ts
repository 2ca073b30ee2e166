// Word data that is fetched when it is first needed, checked against its hash, and kept. It runs in the worker.

import { get, set } from "idb-keyval";
import { openStore } from "../../base/database.js";

/** From the build: see web/word-files.ts. */
declare const WORD_FILES: Readonly<Record<string, Readonly<Record<"path" | "integrity" | "edition", string>>>>;

export interface Download {
  readonly name: string;
  readonly title: string;
}

interface KeptFile {
  readonly format: 1;
  readonly integrity: string;
  readonly bytes: Blob;
}

const TITLES: Readonly<Record<string, string>> = {
  common: "The Common English list",
  french: "The French list",
  spanish: "The Spanish list",
  dutch: "The Dutch list",
  swedish: "The Swedish list",
  danish: "The Danish list",
  letras: "The Letras list",
  defined: "The dictionary of meanings",
  leaves: "The table of leave values",
  levelled: "The table of how common words are",
  offensive: "The list of offensive words",
};
/** How every word file starts. */
const OPENING = "export const ";
/** A quicker download is not worth a message. */
const QUIET_MS = 300;

const inStore = openStore("tilewise-downloads", "files");
const running = new Map<string, { readonly bytes: Promise<Blob>; readonly controller: AbortController }>();
let watcher: ((downloads: Download[]) => void) | undefined;

const tell = (): void => watcher?.([...running.keys()].map((name) => ({ name, title: TITLES[name] })));

export function watchDownloads(onChange: (downloads: Download[]) => void): void {
  watcher = onChange;
}

export function cancelDownload(name: string): void {
  running.get(name)?.controller.abort();
}

async function keptBytes(name: string): Promise<Blob | undefined> {
  const kept = await inStore((store) => get<KeptFile>(name, store)).catch(() => undefined);
  return kept?.integrity === WORD_FILES[name].edition ? kept.bytes : undefined;
}

export async function isDownloaded(name: string): Promise<boolean> {
  return (await keptBytes(name)) !== undefined;
}

/** A wrong hash fails as an outage does, so the host is asked once more, with no hash, to tell the causes apart. */
async function failureOf(name: string, url: URL, signal: AbortSignal): Promise<Error> {
  const response = await fetch(url, { signal, cache: "no-store" }).catch(() => undefined);
  const text = await response?.text().catch(() => "");
  const title = TITLES[name];
  if (signal.aborted)
    return Object.assign(new Error(`${title} was not downloaded: you cancelled it.`), { name: "Cancelled" });
  if (!response) return new Error(`${title} has not been downloaded yet. Go online once, and try again.`);
  if (response.ok && OPENING.startsWith(text?.slice(0, OPENING.length) ?? ""))
    return new Error(`${title} did not arrive whole. Nothing was kept. Check the connection, and try again.`);
  const cause = response.ok ? "what the host sent does not match its hash" : `the host answered ${response.status}`;
  return new Error(`${title} was refused: ${cause}. Nothing was kept. Reload, and try again.`);
}

async function fetched(name: string, signal: AbortSignal): Promise<Blob> {
  const { path, integrity, edition } = WORD_FILES[name];
  // The worker's script lies in assets/, beside words/.
  const url = new URL(`../${path}`, location.href);
  let module: string;
  try {
    module = await (await fetch(url, { integrity, signal, cache: "no-store" })).text();
  } catch {
    throw await failureOf(name, url, signal);
  }
  const json = new Blob([module.replace(/^export const (\w+) =(.*);$/s, '{"$1":$2}')]);
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  // If it cannot be kept, it is downloaded again next time.
  await inStore((store) => set(name, { format: 1, integrity: edition, bytes } satisfies KeptFile, store)).catch(
    () => undefined,
  );
  return bytes;
}

function download(name: string): Promise<Blob> {
  const known = running.get(name);
  if (known) return known.bytes;
  const controller = new AbortController();
  const timer = setTimeout(tell, QUIET_MS);
  const bytes = fetched(name, controller.signal).finally(() => {
    clearTimeout(timer);
    running.delete(name);
    tell();
  });
  running.set(name, { bytes, controller });
  return bytes;
}

const unpacked = (bytes: Blob): Promise<unknown> =>
  new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip"))).json();

/** What the library's module of that name exports. A kept copy that is damaged fails gzip's own check, and is fetched again. */
export async function wordData(name: string): Promise<unknown> {
  const kept = await keptBytes(name);
  return (kept && (await unpacked(kept).catch(() => undefined))) ?? unpacked(await download(name));
}
