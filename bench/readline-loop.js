// The baseline of the line rows. It is JavaScript so that plain `node` runs it, with no loader in its time.
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";

const VALUES = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];
const values = new Uint8Array(0x10000);
values.set(VALUES, 65);
values.set(VALUES, 97);

let best = { line: 0, points: -1 };
let line = 0;
createInterface({
  input: createReadStream(process.argv[2], { highWaterMark: 1 << 20 }),
  crlfDelay: Number.POSITIVE_INFINITY,
})
  .on("line", (text) => {
    let points = 0;
    for (let at = 0; at < text.length; at++)
      points += values[text.charCodeAt(at)] * (at % 4 === 0 ? 2 : at % 9 === 0 ? 3 : 1);
    line++;
    if (points > best.points) best = { line, points };
  })
  .on("close", () => console.log(JSON.stringify(best)));
