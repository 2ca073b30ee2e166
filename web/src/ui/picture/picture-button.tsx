import type { VNode } from "preact";
import { givePicture } from "../../state/inputs/reading.js";
import { FileButton } from "../controls/files.js";

export function PictureButton({ isMain }: { isMain?: boolean }): VNode {
  return (
    <FileButton isMain={isMain} accept="image/png,image/jpeg" takesDrops={false} onFile={givePicture}>
      Read a picture
    </FileButton>
  );
}
