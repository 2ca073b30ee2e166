import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import type { Pixels } from "../../picture/pixels.js";
import { pictureSize } from "../../picture/size.js";
import { pictureKind } from "../../text/file-kind.js";
import { readBytes } from "../../text/source.js";
import { fileSource } from "./files.js";

export async function decodePicture(bytes: Uint8Array, file: string | undefined): Promise<Pixels> {
  pictureSize(bytes, { file });
  const kind = pictureKind(bytes);
  const decode = kind === "PNG" ? (await import("pngjs")).PNG.sync.read : (await import("@cwasm/jpeg-turbo")).decode;
  try {
    const { width, height, data } = decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    return { width, height, data };
  } catch {
    throw new InputError("picture", `the ${kind} picture is damaged or cut short`, { file });
  }
}

/** The pixels of a PNG or JPEG file, for `readPicture`. */
export async function loadPicture(path: string): Promise<Pixels> {
  const source = fileSource(path);
  return decodePicture(await readBytes(source, {}, LIMITS.pictureBytes), source.name);
}
