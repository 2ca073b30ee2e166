// Which code may import which. `npm run lint` checks it, at any depth, for type imports too. Tests are exempt.

const UNDER_THE_GAMES = ["base", "text", "wasm", "lexicon", "tiles", "work", "grading"];
const GAMES = ["boggle", "scrabble", "rack", "line", "words"];

/** For each folder of src/, the others that it may import. A folder that is not here may import nothing. */
const MAY_IMPORT = {
  base: [],
  text: ["base"],
  wasm: ["base"],
  tiles: ["base", "text", "wasm"],
  lexicon: ["base", "text", "wasm", "tiles"],
  work: ["base", "lexicon"],
  grading: ["base", "text"],
  ...Object.fromEntries(GAMES.map((game) => [game, UNDER_THE_GAMES])),
  picture: [...UNDER_THE_GAMES, "boggle", "scrabble"],
  jobs: [...UNDER_THE_GAMES, ...GAMES],
  node: [...UNDER_THE_GAMES, ...GAMES, "picture", "jobs"],
  cli: [...UNDER_THE_GAMES, ...GAMES, "picture", "node"],
};

/** Inside these folders, each subfolder may import only those before it. The folder's own files come before them all. */
const ORDER = {
  lexicon: ["formats", "lists", "named"],
  tiles: ["formats"],
  boggle: ["formats", "solve", "paths", "best", "proof", "game", "grade"],
  rack: ["grade"],
  line: ["grade"],
  words: ["meanings", "search"],
  scrabble: [
    "rules",
    "formats",
    "moves",
    "game",
    "leaves",
    "inference",
    "strategy",
    "endgame",
    "simulation",
    "training",
    "players",
    "review",
  ],
  picture: ["print", "crossword", "reader"],
  node: ["files", "queue", "threads", "worker"],
};

/** The floors of web/src/, from the lowest. Each imports only those before it. */
const APP_FLOORS = ["base", "engine", "state", "ui", "screens", "shell"];

/** As ORDER, for the app. */
const APP_ORDER = {
  engine: ["lists", "boggle", "scrabble"],
  state: ["store", "lists", "inputs", "work"],
  ui: ["controls", "tiles", "typing", "words", "picture"],
  "screens/boggle": ["solver", "round", "table"],
  "screens/scrabble": ["game", "review", "analysis"],
};

const INDEX = ["^src/index\\.ts$", "^src/[^/]+/index\\.ts$"];
const BOUNDARY = "\\.boundary\\.ts$";
const anyOf = (/** @type {string[]} */ names) => `(${names.join("|")})`;

/** @param {string} name @param {object} from @param {object} to */
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

const betweenFolders = Object.entries(MAY_IMPORT).map(([folder, others]) =>
  forbid(
    `${folder}-imports-only-what-is-under-it`,
    { path: `^src/${folder}/` },
    { path: "^(src|web)/", pathNot: `^src/${anyOf([folder, "generated", ...others])}/` },
  ),
);

/** @param {string} root @param {Record<string, string[]>} orders @param {string | string[]} exempt */
const inOrder = (root, orders, exempt) =>
  Object.entries(orders).flatMap(([folder, order]) =>
    [undefined, ...order].map((subfolder, at) =>
      forbid(
        `${folder}-imports-in-order`,
        { path: `^${root}/${folder}/${subfolder ? `${subfolder}/` : "[^/]+$"}`, pathNot: exempt },
        {
          path: `^${root}/${folder}/[^/]+/`,
          ...(subfolder && { pathNot: `^${root}/${folder}/${anyOf(order.slice(0, at))}/` }),
        },
      ),
    ),
  );

const ENGINE = "^web/src/engine/";

const inTheApp = [
  ...APP_FLOORS.map((floor, at) =>
    forbid(
      `${floor}-imports-only-the-floors-below`,
      { path: `^web/src/${floor}/` },
      { path: "^web/", pathNot: `^web/src/${anyOf(APP_FLOORS.slice(0, at + 1))}/` },
    ),
  ),
  // The worker lists its subjects, and those of no game use the lists.
  ...inOrder("web/src", APP_ORDER, `${ENGINE}[^/]+$`),
  forbid(
    "no-screen-imports-another-game",
    { path: "^web/src/screens/([^/]+)/" },
    { path: "^web/src/screens/", pathNot: "^web/src/screens/$1/" },
  ),
  forbid(
    "the-page-takes-only-types-from-the-engine",
    { path: "^web/src/", pathNot: ENGINE },
    { path: ENGINE, dependencyTypesNot: ["type-only"] },
  ),
  forbid("a-worker-has-no-view", { path: "^web/src/(base|engine)/" }, { path: ["preact", "\\.(tsx|css)$"] }),
  forbid("no-circles", { path: "^web/" }, { circular: true }),
];

const UNLISTED = [
  `^web/src/(?!${anyOf(APP_FLOORS)}/)[^/]+/`,
  `^src/(?!${anyOf(Object.keys(MAY_IMPORT))}/)[^/]+/`,
  ...Object.entries(ORDER).map(([folder, order]) => `^src/${folder}/(?!${anyOf(order)}/)[^/]+/`),
];

export default {
  forbidden: [
    ...betweenFolders,
    ...inOrder("src", ORDER, INDEX),
    ...inTheApp,
    forbid("every-folder-is-in-the-table", { path: UNLISTED }, {}),
    forbid("an-index-is-for-users", { path: "^src/" }, { path: INDEX }),
    forbid("the-main-index-runs-anywhere", { path: "^src/index\\.ts$" }, { path: "^src/(node|cli)/" }),
    forbid("only-node-and-cli-use-node", { pathNot: "^src/(node|cli)/" }, { dependencyTypes: ["core"] }),
    forbid("kernels-are-reached-by-their-boundary", { pathNot: "^kernels/" }, { path: "^kernels/", pathNot: BOUNDARY }),
    forbid("a-boundary-imports-only-boundaries", { path: BOUNDARY }, { pathNot: BOUNDARY }),
    forbid("kernels-import-only-kernels", { path: "^kernels/" }, { pathNot: "^kernels/" }),
    forbid(
      "the-app-uses-the-public-library",
      { path: "^web/" },
      { path: "^(src|kernels|dist)/", dependencyTypes: ["local"] },
    ),
    forbid("the-app-runs-in-a-browser", { path: "^web/" }, { path: "^dist/node\\.js$" }),
    // The entry point requires its program by the name that the build gives it.
    forbid("every-import-is-found", { pathNot: "^src/cli/bin\\.ts$" }, { couldNotResolve: true }),
  ],
  options: {
    exclude: "\\.test\\.ts$",
    doNotFollow: "^(node_modules|dist|src/generated)/",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
