import { describe, expect, test } from "vitest";
import { compared, screenshots, shrunk } from "../../bench/screenshots.js";
import { decodePicture, loadPicture } from "../../src/node/files/load-picture.js";
import { readPicture } from "../../src/picture/index.js";
import { hasData } from "../data.js";

/** Its answer has an A, but the tile shows no value: it is the game's second blank. */
const BLANK_IN_PICTURE = "wwf-04.png square 10,9";

describe.runIf(hasData)("the real screenshots", () => {
  test.each([
    ["as they are", loadPicture],
    ["at half size, as JPEGs of quality 60", async (path) => decodePicture(await shrunk(path), path)],
  ])("are all read %s, most with no doubt", async (_, load) => {
    const doubts = [];
    for (const shot of screenshots()) {
      const reading = readPicture(await load(shot.path));
      const wrong = compared(shot, reading).filter(
        ({ place, right, read }) => read !== (place === BLANK_IN_PICTURE ? "a" : right),
      );
      expect([shot.name, reading.rules, wrong]).toEqual([shot.name, shot.rules, []]);
      doubts.push(reading.doubts.length);
    }
    expect(doubts.filter((count) => count === 0).length).toBeGreaterThan(13);
  });
});
