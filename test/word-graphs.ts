// Writes KWG and KLV2 files for tests, as plain tries. A word is an array of tiles: 0 for the blank, 1 for A.

export const node = (tile, { children = 0, isLast = true, endsWord = true } = {}) =>
  (tile * 2 ** 24 + endsWord * 2 ** 23 + isLast * 2 ** 22 + children) >>> 0;

export const bytesOf = (nodes) => Buffer.from(Uint32Array.from(nodes).buffer);

export const tilesOf = (word, alphabet = "abcdefghijklmnopqrstuvwxyz") =>
  [...word].map((letter) => alphabet.indexOf(letter) + 1);

function graphOf(words) {
  const nodes = [0, node(0, { endsWord: false })];
  const place = (rests) => {
    const tiles = [...new Set(rests.flatMap((rest) => rest.slice(0, 1)))].sort((a, b) => a - b);
    const first = nodes.length;
    nodes.length += tiles.length;
    for (const [at, tile] of tiles.entries()) {
      const below = rests.filter((rest) => rest[0] === tile).map((rest) => rest.slice(1));
      const endsWord = below.some(({ length }) => length === 0);
      nodes[first + at] = node(tile, { children: place(below), isLast: at === tiles.length - 1, endsWord });
    }
    return tiles.length > 0 ? first : 0;
  };
  nodes[0] = node(0, { children: place(words), endsWord: false });
  return nodes;
}

export const kwgOf = (words) => bytesOf(graphOf(words));

/** The leaves must come in order, each with its tiles in order. */
export function klvOf(leaves, values) {
  const nodes = graphOf(leaves);
  return Buffer.concat([
    bytesOf([nodes.length, ...nodes, values.length]),
    Buffer.from(Float32Array.from(values).buffer),
  ]);
}
