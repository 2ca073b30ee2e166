import { JPG } from "image-size/types/jpg";
import { PNG } from "image-size/types/png";
import { unexpected } from "../base/given.js";
import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { checkSecondOptions, FILE, type OptionsOf } from "../base/options.js";
import { grouped } from "../base/phrases.js";
import { pictureKind } from "../text/file-kind.js";

export interface PictureSize {
  readonly width: number;
  readonly height: number;
}

export function checkPixelCount({ width, height }: PictureSize, file: string | undefined): void {
  if (width * height <= LIMITS.picturePixels) return;
  const limit = `the limit of ${LIMITS.picturePixels / 1e6} megapixels`;
  throw new InputError("limit", `a picture of ${grouped(width)}×${grouped(height)} is past ${limit}`, { file });
}

const SIZE_OPTIONS = { file: FILE };

/** The size that a PNG's or a JPEG's header gives. It refuses a picture that is too large, so call it before decoding one. */
export function pictureSize(bytes: Uint8Array, options?: OptionsOf<typeof SIZE_OPTIONS>): PictureSize {
  const { file } = checkSecondOptions(SIZE_OPTIONS, options);
  if (!(bytes instanceof Uint8Array)) throw unexpected("picture", "a file's bytes", bytes);
  const kind = pictureKind(bytes);
  if (!kind) throw new InputError("picture", "this is no PNG or JPEG picture", { file });
  let size: Partial<PictureSize>;
  try {
    size = (kind === "PNG" ? PNG : JPG).calculate(bytes);
  } catch {
    size = {};
  }
  const { width, height } = size;
  if (!width || !height) throw new InputError("picture", `the ${kind} picture is damaged`, { file });
  checkPixelCount({ width, height }, file);
  return { width, height };
}
