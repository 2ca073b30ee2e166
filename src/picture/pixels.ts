// A decoded picture, and parts of it at the size that suits a reader.

/** Four bytes a pixel, row by row: red, green, blue and alpha. A canvas's ImageData is one. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A rectangle, in pixels from the top left. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** One number a pixel, row by row. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array;
}

/** Red, green and blue, each up to 255. */
export type Colour = readonly [number, number, number];

export const lumaOf = (red: number, green: number, blue: number): number => 0.3 * red + 0.59 * green + 0.11 * blue;

export function colourGap(one: Colour, other: Colour): number {
  return Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]), Math.abs(one[2] - other[2]));
}

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

export function quantile(values: ArrayLike<number>, share: number): number {
  return Float32Array.from(values).sort()[Math.floor(share * (values.length - 1) + 0.5)];
}

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);

export function medianColour(colours: readonly Colour[]): Colour {
  const channel = (at: number): number => median(colours.map((colour) => colour[at]));
  return [channel(0), channel(1), channel(2)];
}

/** The picture's brightness, `factor` times smaller each way. */
export function shrunkLuma({ width: fullWidth, height: fullHeight, data }: Pixels, factor: number): Plane {
  const [width, height] = [Math.floor(fullWidth / factor), Math.floor(fullHeight / factor)];
  const values = new Float32Array(width * height);
  const share = 1 / (256 * factor * factor);
  for (let y = 0; y < height * factor; y++) {
    let from = y * fullWidth * 4;
    for (let to = Math.floor(y / factor) * width, end = to + width; to < end; to++) {
      let sum = 0;
      for (let left = factor; left > 0; left--, from += 4)
        sum += 77 * data[from] + 151 * data[from + 1] + 28 * data[from + 2];
      values[to] += sum * share;
    }
  }
  return { width, height, values };
}

/** For each of `count` samples of a span: its first source pixel, and the weights of `taps` pixels from there. */
interface Taps {
  readonly taps: number;
  readonly firsts: Int32Array;
  readonly weights: Float32Array;
}

/** A tent filter, `radius` source pixels to each side. The source's edge goes on for ever. */
function tapsOf(start: number, length: number, count: number, size: number, radius: number): Taps {
  const taps = Math.min(size, Math.ceil(2 * radius));
  const [firsts, weights] = [new Int32Array(count), new Float32Array(count * taps)];
  for (let sample = 0; sample < count; sample++) {
    const centre = clamp(start + ((sample + 0.5) * length) / count - 0.5, 0, size - 1);
    const first = clamp(Math.floor(centre - radius) + 1, 0, size - taps);
    let total = 0;
    for (let tap = 0; tap < taps; tap++) total += Math.max(0, radius - Math.abs(first + tap - centre));
    for (let tap = 0; tap < taps; tap++) {
      weights[sample * taps + tap] = Math.max(0, radius - Math.abs(first + tap - centre)) / total;
    }
    firsts[sample] = first;
  }
  return { taps, firsts, weights };
}

/** The rows of a plane, resampled, as the columns of another. */
function turned({ width, height, values }: Plane, { taps, firsts, weights }: Taps): Plane {
  const count = firsts.length;
  const sampled = new Float32Array(count * height);
  for (let y = 0; y < height; y++) {
    for (let sample = 0; sample < count; sample++) {
      const from = y * width + firsts[sample];
      let sum = 0;
      for (let tap = 0; tap < taps; tap++) sum += values[from + tap] * weights[sample * taps + tap];
      sampled[sample * height + y] = sum;
    }
  }
  return { width: height, height: count, values: sampled };
}

/** Part of a plane at another size. `blur` is the least radius of the filter, in the new pixels. */
export function resampled(plane: Plane, area: Area, width: number, height: number, blur: number = 0.8): Plane {
  const across = tapsOf(area.x, area.width, width, plane.width, Math.max(1, (blur * area.width) / width));
  const down = tapsOf(area.y, area.height, height, plane.height, Math.max(1, (blur * area.height) / height));
  return turned(turned(plane, across), down);
}

/** The brightness of part of the picture, at another size. */
export function lumaPatch(pixels: Pixels, area: Area, width: number, height: number): Plane {
  const [left, top] = [
    clamp(Math.floor(area.x) - 1, 0, pixels.width - 1),
    clamp(Math.floor(area.y) - 1, 0, pixels.height - 1),
  ];
  const across = clamp(Math.ceil(area.x + area.width) + 1 - left, 1, pixels.width - left);
  const down = clamp(Math.ceil(area.y + area.height) + 1 - top, 1, pixels.height - top);
  const { data } = pixels;
  // Where rows are to be merged by the handful, every other one will do.
  const step = area.height > 2.5 * height ? 2 : 1;
  const rows = Math.ceil(down / step);
  const values = new Float32Array(across * rows);
  for (let y = 0, to = 0; y < down; y += step) {
    for (let from = ((top + y) * pixels.width + left) * 4, end = to + across; to < end; from += 4) {
      values[to++] = lumaOf(data[from], data[from + 1], data[from + 2]);
    }
  }
  const y = (area.y - top + (step - 1) / 2) / step;
  const within = { x: area.x - left, y, width: area.width, height: area.height / step };
  return resampled({ width: across, height: rows, values }, within, width, height);
}

/** The colour at a place, which is given in shares of an area. */
export function colourAt({ width, height, data }: Pixels, area: Area, across: number, down: number): Colour {
  const x = clamp(Math.floor(area.x + across * area.width), 0, width - 1);
  const at = (clamp(Math.floor(area.y + down * area.height), 0, height - 1) * width + x) * 4;
  return [data[at], data[at + 1], data[at + 2]];
}

/** One of the equal cells of an area. */
export function cellOf(area: Area, rows: number, columns: number, row: number, column: number): Area {
  const [width, height] = [area.width / columns, area.height / rows];
  return { x: area.x + column * width, y: area.y + row * height, width, height };
}

export function scaled({ x, y, width, height }: Area, factor: number): Area {
  return { x: x * factor, y: y * factor, width: width * factor, height: height * factor };
}
