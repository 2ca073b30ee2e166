import type { ComputerPlayer } from "tilewise/scrabble";
import { loadLexicon } from "../src/node/index.js";
import { roughModel } from "../src/scrabble/leaves/rough.js";
import { type Context, dataFile, type Row } from "./measure.js";

const STATIC_PAIRS = 8000;
const EXPERT_PAIRS = 1000;
const CASUAL_PAIRS = 200;
/** The games in which each of the expert's turns is timed. */
const TIMED_GAMES = 6;

/** The expert's longest and mean time for a turn, against equity on one thread. */
async function thinkingTimes({ build: { node, scrabble } }: Context): Promise<number[]> {
  const lexicon = await node.loadLexicon(dataFile("words/enable2k.txt"));
  const times: number[] = [];
  for (let seed = 1; seed <= TIMED_GAMES; seed++) {
    let game = scrabble.startGame({ seed });
    for (let view = scrabble.viewGame(game); !view.ending; view = scrabble.viewGame(game)) {
      const [isExpert, start] = [view.toMove === seed % 2, performance.now()];
      const { play } = await scrabble.choosePlay(lexicon, view.position, isExpert ? "expert" : "equity", { seed });
      if (isExpert) times.push((performance.now() - start) / 1000);
      game = scrabble.playTurn(lexicon, game, play);
    }
  }
  return [Math.max(...times), times.reduce((sum, time) => sum + time) / times.length];
}

/** The rough model, which tiles without a trained one get, against the trained one. */
async function roughModels(context: Context): Promise<void> {
  const { node, scrabble } = context.build;
  const [english, french] = [dataFile("words/enable2k.txt"), "node_modules/an-array-of-french-words/index.json"];
  for (const [name, words, rules] of [
    ["English", english, scrabble.scrabbleRules("classic")],
    ["French", french, scrabble.scrabbleRules("classic", { tiles: "french" })],
    ["Crossplay", english, scrabble.scrabbleRules("crossplay")],
  ] as const) {
    const rough = { level: "equity", leaves: roughModel(await loadLexicon(words), rules.tileSet) } as const;
    const options = { rules, pairs: STATIC_PAIRS / 2, seed: 1 };
    const { games, wins, error } = await node.playMatchInThreads(
      await node.loadLexicon(words),
      rough,
      "equity",
      options,
    );
    const job = `Wins of ${games.toLocaleString("en")} games in ${name}, ± ${(100 * error).toFixed(1)}`;
    context.add({ job, ours: "the rough model", beside: "the trained one", ratio: 100 * wins, unit: "%", must: 45 });
  }
}

/** How well the players play, with ENABLE2K. A match never has the seeds of training. */
export async function strength(context: Context): Promise<void> {
  if (context.isComparing) return context.leaveOut("the strength rows", "--against does not time them");
  const { node } = context.build;
  const lexicon = await node.loadLexicon(dataFile("words/enable2k.txt"));
  const yardstick = {
    level: "equity",
    name: "the yardstick",
    leaves: await node.loadLeaves(dataFile("scrabble/strategy/yardstick-leaves.csv.gz")),
  } as const;
  const match = async (
    first: ComputerPlayer,
    second: ComputerPlayer,
    pairs: number,
    targets?: Pick<Row, "must" | "aim">,
  ): Promise<void> => {
    const { games, wins, error, players } = await node.playMatchInThreads(lexicon, first, second, { pairs, seed: 1 });
    const [ours, beside] = players.map(({ name, points }) => `${name} ${points.toFixed(1)} points`);
    const job = `Wins of ${games.toLocaleString("en")} games, ± ${(100 * error).toFixed(1)}`;
    context.add({ job, ours, beside, ratio: 100 * wins, unit: "%", ...targets });
  };
  await match("casual", "beginner", CASUAL_PAIRS);
  await match("points", "casual", CASUAL_PAIRS);
  await match("equity", "points", STATIC_PAIRS, { must: 63, aim: 65 });
  await match("equity", yardstick, STATIC_PAIRS, { must: 49.3, aim: 51 });
  await match("positional", yardstick, 4 * STATIC_PAIRS, { must: 51, aim: 52.5 });
  await roughModels(context);
  const [longest, mean] = await thinkingTimes(context);
  context.add({
    job: "The expert's longest turn",
    ours: { seconds: longest },
    beside: { label: "its mean", seconds: mean },
    ratio: longest,
    unit: " s",
    must: 1,
    atMost: true,
  });
  await match("expert", "equity", EXPERT_PAIRS, { must: 61.5, aim: 65 });
  await match("expert", "casual", CASUAL_PAIRS / 2);
}
