// What the page asks of the service worker.

/** The part of the address with which the service worker opens the app for a picture that was shared. */
const SHARED = "?shared";
const PATIENCE_MS = 10_000;

/** Has the picture reader fetched and kept for offline use. It does not run it. */
export function keepReader(): void {
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep the reader"));
}

/** Undefined unless the app was opened for a shared picture. The address is then put right, so a reload asks for none. */
export function sharedPicture(): Promise<File> | undefined {
  if (location.search !== SHARED) return undefined;
  history.replaceState(null, "", location.pathname + location.hash);
  return new Promise((resolve, reject) => {
    const lost = (): void => reject(new Error("No picture came with that. Share it again, or choose it here."));
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (data instanceof File ? resolve(data) : lost());
    setTimeout(lost, navigator.serviceWorker?.controller ? PATIENCE_MS : 0);
    navigator.serviceWorker?.controller?.postMessage("hand over the picture", [port2]);
  });
}
