import { native } from "../device.js";
import { SENDERS_OWN } from "../lists/choice.js";
import { fail, say, warn } from "../messages.js";
import { parseLink, TO_PASTE } from "./link.js";

const OWN_LIST = "Your own word list does not go with the link, so the receiver's words may differ.";

/** Hands a link to the system's sheet, or else copies it, or else shows it. */
export async function share(hash: string): Promise<void> {
  const url = new URL(hash, location.href).href;
  const isOwn = parseLink(hash).fields.list === SENDERS_OWN;
  if (isOwn) warn(OWN_LIST);
  // The Android project has no address that another device could open.
  if (native) return (await native).openSheet({ text: TO_PASTE + hash }).catch(fail);
  try {
    return await navigator.share({ url });
  } catch (error) {
    if ((error as Error).name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(url);
    if (isOwn) warn(`The link is copied. ${OWN_LIST}`);
    else say("The link is copied.");
  } catch {
    warn(`${isOwn ? `${OWN_LIST} ` : ""}Copy this link: ${url}`);
  }
}
