import { readFileSync } from "node:fs";
import type { Lexicon } from "tilewise";
import type { Game, LiveGame, Position, SimulatedPlay, SimulateOptions, Simulation } from "tilewise/scrabble";
import { agree, type Context, cost, dataFile, quantile, rowsOf, steadyRandom } from "./measure.js";

/** In this long, MAGPIE's `peg` reaches two or three plies. */
const PEER_SECONDS = 40;
/** For a play that is only solved to be checked. */
const CHECK_SECONDS = 60;
const INFERRED_GAMES = 12;
const TRIAL_LEAVES = 1000;
/** The trial is timed on every so many turns. */
const TRIAL_EVERY = 8;
const STATED_GAMES = 500;
const STATED_ITERATIONS = 150;

const words = (): string => dataFile("words/enable2k.txt");
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const nameOf = ({ at, word }: SimulatedPlay): string => `${at} ${word}`;
const secondsSince = (start: number): number => (performance.now() - start) / 1000;

async function simulator({
  build: { node },
}: Context): Promise<(cgp: string, options?: SimulateOptions) => Promise<Simulation>> {
  const lexicon = await node.loadLexicon(words());
  return (cgp, options) => node.simulateInThreads(lexicon, cgp, { seed: 1, threads: 1, ...options });
}

const preEndgames = (): string[][] => rowsOf(dataFile("scrabble/late/pre-endgames.tsv")).slice(1);

async function listedPlays(context: Context): Promise<void> {
  const simulate = await simulator(context);
  let [exact, all] = [0, 0];
  for (const [cgp, , ...cells] of preEndgames()) {
    const plays = cells.filter((cell, at) => at % 3 === 0 && cell);
    const stop = new AbortController();
    const found = (moves: Simulation["moves"]): (SimulatedPlay | undefined)[] =>
      plays.map((play) => moves.find((move) => move.isExact && nameOf(move) === play));
    const onProgress: SimulateOptions["onProgress"] = ({ moves }) => found(moves).every(Boolean) && stop.abort();
    const { moves } = await simulate(cgp, { plays, seconds: CHECK_SECONDS, signal: stop.signal, onProgress });
    for (const [at, move] of found(moves).entries())
      if (move) agree(`${plays[at]} in ${cgp}`, move.wins?.toFixed(5), Number(cells[3 * at + 1]).toFixed(5));
    [exact, all] = [exact + found(moves).filter(Boolean).length, all + plays.length];
  }
  context.add({
    job: "Listed plays with their exact chance",
    ours: String(exact),
    beside: `of ${all}`,
    ratio: exact,
    unit: "",
    must: all,
  });
}

async function proofs(context: Context): Promise<void> {
  const simulate = await simulator(context);
  for (const [bag, must] of [
    ["1", 20],
    ["2", 7],
  ] as const) {
    const rows = preEndgames().filter((row) => row[1] === bag);
    const times: number[] = [];
    for (const [cgp] of rows) {
      const [start, stop] = [performance.now(), new AbortController()];
      const { isProven } = await simulate(cgp, {
        seconds: PEER_SECONDS,
        signal: stop.signal,
        onProgress: (now) => now.isProven && stop.abort(),
      });
      times.push(isProven ? secondsSince(start) : Infinity);
    }
    const [proven, median] = [times.filter(Number.isFinite).length, quantile(times, 0.5)];
    const job = `${bag} in the bag`;
    context.add({
      job: `${job}: proven in ${PEER_SECONDS} s`,
      ours: String(proven),
      beside: `of ${rows.length}`,
      ratio: proven,
      unit: "",
      must,
      aim: rows.length,
    });
    context.add({
      job: `${job}: the median time for that`,
      ours: { seconds: median },
      beside: { label: "MAGPIE's peg", seconds: PEER_SECONDS },
      ratio: PEER_SECONDS / median,
      ...(bag === "1" && { must: 10, aim: 50 }),
    });
  }
}

/** Only a play that empties the bag has a chance that can be proven. Where one stays open, its error is taken at its worst. */
async function defaults(context: Context): Promise<void> {
  const simulate = await simulator(context);
  const [errors, times]: number[][] = [[], []];
  for (const [cgp, bag] of preEndgames()) {
    const start = performance.now();
    const { moves } = await simulate(cgp, {});
    times.push(secondsSince(start));
    const best = moves.find(({ play }) => play.kind === "move" && play.tiles.length >= Number(bag)) as SimulatedPlay;
    const stop = new AbortController();
    const own = (plays: Simulation["moves"]): SimulatedPlay =>
      plays.find((move) => nameOf(move) === nameOf(best)) as SimulatedPlay;
    const onProgress: SimulateOptions["onProgress"] = (now) => own(now.moves).isExact && stop.abort();
    const checking = { plays: [best.play], seconds: CHECK_SECONDS, signal: stop.signal, onProgress };
    const { leastWins = 0, mostWins = 1 } = best.isExact ? best : own((await simulate(cgp, checking)).moves);
    errors.push(100 * Math.max(...[leastWins, mostWins].map((bound) => Math.abs(bound - (best.wins as number)))));
  }
  const error = mean(errors);
  const job = "By default: mean error of the best play's chance";
  context.add({
    job,
    ours: `${error.toFixed(2)} points`,
    beside: "",
    ratio: error,
    unit: " points",
    must: 3,
    aim: 0.5,
    atMost: true,
  });
  context.add({
    job: "By default: the longest time",
    ours: { seconds: Math.max(...times) },
    beside: { label: "the median", seconds: quantile(times, 0.5) },
    ratio: Math.max(...times),
    unit: " s",
  });
}

function threeOrFour(context: Context): void {
  const positions = readFileSync(dataFile("scrabble/late/three-or-four.txt"), "utf8").trim().split("\n");
  const costs = positions.map((cgp) =>
    cost(context.build, ["scrabble", "simulate", cgp, "--words", words(), "--seed", "1", "--threads", "1"]),
  );
  const [times, megabytes] = [costs.map(({ time }) => time), Math.max(...costs.map((each) => each.megabytes))];
  context.add({
    job: "3 or 4 in the bag: the longest time",
    ours: { seconds: Math.max(...times) },
    beside: { label: "the median", seconds: quantile(times, 0.5) },
    ratio: Math.max(...times),
    unit: " s",
  });
  context.add({
    job: "3 or 4 in the bag: the most memory",
    ours: `${Math.round(megabytes)} MB`,
    beside: "",
    ratio: megabytes,
    unit: " MB",
    must: 300,
    atMost: true,
  });
}

/** The games of `equity` against itself, turn by turn. */
function* selfPlay(
  { build: { scrabble } }: Context,
  lexicon: Lexicon,
  seed: number,
): Generator<{ before: LiveGame; after: LiveGame; leave: string }> {
  for (let game = scrabble.startGame({ seed }); !scrabble.viewGame(game).ending; ) {
    const [{ play, leave }] = scrabble.rankPlays(lexicon, scrabble.viewGame(game).position, { top: 1 });
    const before = game;
    game = scrabble.playTurn(lexicon, game, play);
    yield { before, after: game, leave };
  }
}

/** The trial of the reference data: the best equity of 1,000 racks, through `rankPlays`. Returns its seconds. */
function trial({ build: { scrabble } }: Context, lexicon: Lexicon, position: Position, kept: number): number {
  const [start, random] = [performance.now(), steadyRandom(1)];
  const unseen = scrabble.unseenTiles(position).flatMap(({ face, count }) => Array<string>(count).fill(face));
  for (let leave = 0; leave < TRIAL_LEAVES; leave++) {
    const pool = [...unseen];
    const rack = position.racks[0].map((face, at) => (at < kept ? pool.splice(random(pool.length), 1)[0] : face));
    scrabble.rankPlays(lexicon, { ...position, racks: [rack, []] }, { top: 1 });
  }
  return secondsSince(start);
}

async function inference(context: Context): Promise<void> {
  const { node, scrabble } = context.build;
  const lexicon = await node.loadLexicon(words());
  const [errors, times] = [
    { expected: 0, prior: 0 },
    { ours: 0, trial: 0, count: 0 },
  ];
  for (let seed = 1; seed <= INFERRED_GAMES; seed++) {
    for (const [at, { before, after, leave }] of [...selfPlay(context, lexicon, seed)].entries()) {
      const { bag, position } = scrabble.viewGame(before);
      if (bag < 7) break;
      const [record, start]: [Game, number] = [scrabble.gameRecord(after), performance.now()];
      for (const tile of scrabble.inferLeave(lexicon, record, at + 1).tiles) {
        const count = [...leave.toLowerCase()].filter((face) => face === tile.face).length;
        for (const field of ["expected", "prior"] as const) errors[field] += (tile[field] - count) ** 2;
      }
      if ((at + seed) % TRIAL_EVERY !== 0 || leave === "") continue;
      times.ours += secondsSince(start);
      times.trial += trial(context, lexicon, position, leave.length);
      times.count++;
    }
  }
  const ratio = errors.expected / errors.prior;
  context.add({
    job: "Inference: squared error",
    ours: errors.expected.toFixed(0),
    beside: `the prior ${errors.prior.toFixed(0)}`,
    ratio,
    must: 0.92,
    atMost: true,
  });
  context.add({
    job: "Inference: a turn",
    ours: { seconds: times.ours / times.count },
    beside: { label: "the trial", seconds: times.trial / times.count },
    ratio: times.trial / times.ours,
    must: 3,
  });
}

/** Games go by equity until the bag is empty, and the endgame is then solved. A chance is stated for each play with 5 to 14 in the bag. */
async function statedChances(context: Context): Promise<void> {
  const { node, scrabble } = context.build;
  const lexicon = await node.loadLexicon(words());
  const cases: { stated: number; won: number }[] = [];
  for (let seed = 1; seed <= STATED_GAMES; seed++) {
    const views = [...selfPlay(context, lexicon, seed)].map(({ before }) => scrabble.viewGame(before));
    const end = views.find(({ bag }) => bag === 0);
    if (!end) continue;
    const { value } = await scrabble.solveEndgame(lexicon, end.position, { seconds: 0.3 });
    const lead = end.position.scores[0] - end.position.scores[1] + value;
    for (const { position, toMove } of views.filter(({ bag }) => bag >= 5 && bag <= 14)) {
      const { moves } = await scrabble.simulate(lexicon, position, { seed, top: 1, iterations: STATED_ITERATIONS });
      cases.push({ stated: moves[0].wins as number, won: (1 + Math.sign(toMove === end.toMove ? lead : -lead)) / 2 });
    }
  }
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  for (let fifth = 0; fifth < 5; fifth++) {
    const some = cases.filter(({ stated }) => Math.min(Math.floor(5 * stated), 4) === fifth);
    const [stated, won] = [mean(some.map((each) => each.stated)), mean(some.map((each) => each.won))];
    context.add({
      job: `${some.length} plays with 5 to 14 in the bag`,
      ours: `stated ${percent(stated)}`,
      beside: `won ${percent(won)}`,
      ratio: 100 * (stated - won),
      unit: " points",
    });
  }
  const brier = mean(cases.map(({ stated, won }) => (stated - won) ** 2));
  context.add({ job: "Their Brier score", ours: brier.toFixed(4), beside: "", ratio: brier, unit: "" });
}

/** Pre-endgames, inference, and how true the chances are late in the game, with ENABLE2K on one thread. */
export async function late(context: Context): Promise<void> {
  if (context.isComparing) return context.leaveOut("the late rows", "--against does not time them");
  const parts = {
    listed: listedPlays,
    proofs,
    defaults,
    "three or four": threeOrFour,
    inference,
    stated: statedChances,
  };
  for (const [name, part] of Object.entries(parts)) if (context.wants(name)) await part(context);
}
