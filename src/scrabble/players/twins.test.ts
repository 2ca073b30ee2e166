import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fewerRuns, randomEdition, randomGame, seeds } from "../../../test/editions.js";
import { namedLexicon } from "../../index.js";
import { builtInModel } from "../leaves/built-in.js";
import { byPoints } from "../rules/bag.js";
import { scrabbleRules } from "../rules/rules.js";
import { takeTurn } from "../rules/turn.js";
import { RULES_NAMES } from "../rules/variant.js";
import { NO_SEARCH, ROLLOUTS } from "../simulation/rollouts.js";
import { rankPlays } from "../strategy/equity.js";
import { plainRollout } from "../strategy/plain.js";
import { plainOpenings } from "../strategy/plain-openings.js";
import { positionalValues } from "../strategy/positional.js";
import { PAIRS, playedGame } from "./pairs.js";

const tidy = ({ plays, ...game }, set) => ({
  ...game,
  plays: plays.map((play) => (play.kind === "exchange" ? byPoints(play.tiles, set) : play)),
});

test("what a move opens is counted as the plain twin counts it", () => {
  const seen = new Set();
  fc.assert(
    fc.property(seeds, (seed) => {
      const setting = randomEdition(seed, { tiles: 70, blanks: 1 });
      const { lexicon, model, random } = setting;
      const positions = [...randomGame(setting, seed)].filter(({ bag }) => bag > 7);
      fc.pre(positions.length > 0);
      const { position } = positions[random(positions.length)];
      const plays = rankPlays(lexicon, position, { leaves: model, top: 2 });
      const plain = plays.map(({ play, equity }) => {
        const counts = plainOpenings(lexicon, takeTurn(position, play).next);
        for (const [at, count] of counts.entries()) if (count > 0) seen.add(at);
        return 1000 * equity + 100 * counts.reduce((sum, count, at) => sum + model.openings[at] * Math.sqrt(count), 0);
      });
      expect(positionalValues(lexicon, position, model, plays)).toEqual(
        plain.map((value) => expect.closeTo(value, -0.4)),
      );
    }),
    fewerRuns(0.3),
  );
  expect(seen.size).toBeGreaterThan(30);
});

describe.each(RULES_NAMES)("by the %s rules", (name) => {
  test("a game inside the kernel is the game that the same players play turn by turn", async () => {
    const kinds = { move: 0, exchange: 0, pass: 0 };
    await fc.assert(
      fc.asyncProperty(seeds, fc.boolean(), async (seed, isDear) => {
        const { lexicon, rules, model, table, random } = randomEdition(seed, {
          rules: name,
          ...(isDear && { points: [0, 1, 1000], blanks: 5 }),
        });
        const all = [
          { level: "points" },
          { level: "equity", leaves: model },
          { level: "equity", leaves: table },
          { level: "positional", leaves: model },
        ];
        const players = [all[random(3)], all[1 + random(3)]];
        const worker = PAIRS.start(lexicon, { rules, players, pairs: { first: seed, count: 1 }, keepsPlays: true });
        const [pair] = worker.run({ first: seed, count: 1 });
        worker.close();
        for (const [starter, game] of pair.entries()) {
          const plain = await playedGame(lexicon, rules, starter ? players.toReversed() : players, seed, {});
          expect(tidy(game, rules.tileSet)).toEqual(tidy(plain, rules.tileSet));
          for (const { kind } of game.plays) kinds[kind]++;
        }
      }),
      fewerRuns(0.2),
    );
    // A last round comes before anyone has to pass.
    expect(Math.min(kinds.move, kinds.exchange, name === "crossplay" ? 9 : kinds.pass)).toBeGreaterThan(3);
  });

  test("so is a game on their own board, with their own tiles", async () => {
    const [lexicon, rules] = [await namedLexicon("common"), scrabbleRules(name)];
    const players = [{ level: "points" }, { level: "equity", leaves: builtInModel(lexicon, rules.tileSet) }];
    const worker = PAIRS.start(lexicon, { rules, players, pairs: { first: 1, count: 1 }, keepsPlays: true });
    const [[game]] = worker.run({ first: 1, count: 1 });
    worker.close();
    expect(tidy(game, rules.tileSet)).toEqual(tidy(await playedGame(lexicon, rules, players, 1, {}), rules.tileSet));
  });

  test("a rollout inside the kernel ends as the plain one does, for any candidate", () => {
    const endings = new Set();
    fc.assert(
      fc.property(seeds, fc.integer({ min: 1, max: 3 }), (seed, plies) => {
        const setting = randomEdition(seed, { tiles: 70, blanks: 2, rules: name });
        const { lexicon, model, table, random } = setting;
        const positions = [...randomGame(setting, seed)].filter(({ bag }) => bag > 0);
        const { position } = positions[random(positions.length)];
        const leaves = random(2) ? model : table;
        const ranked = rankPlays(lexicon, position, { leaves });
        const plays = [ranked[0].play, ranked[random(ranked.length)].play, { kind: "pass" }];
        const held = [[], position.racks[1].slice(random(8))];
        const worker = ROLLOUTS.start(lexicon, {
          position,
          leaves,
          plays,
          plies,
          held,
          isPositional: true,
          endSearch: NO_SEARCH,
        });
        for (const [candidate, play] of plays.entries()) {
          const plain = [0, 1].flatMap((at) =>
            plainRollout(lexicon, position, play, leaves, plies, seed + at, held[(seed + at) % 2]),
          );
          expect([...worker.run({ candidate, first: seed, count: 2 }).outcomes]).toEqual(
            plain.map((each) => expect.closeTo(each, 6)),
          );
          endings.add(Math.sign(plain[1]));
        }
        worker.close();
      }),
      fewerRuns(0.2),
    );
    expect([...endings].sort()).toEqual([-1, 0, 1]);
  });
});
