// Follows a game act by act: the racks, the bag, the scores and the record.

import { InputError } from "../../base/input-error.js";
import type { Action, GameEvent } from "../formats/game.js";
import { formatLastPlay, wordInRecord } from "../formats/last-play.js";
import { type Ending, endingOf, rackAdjustments } from "../rules/ending.js";
import { formatRack } from "../rules/notation.js";
import { lackOf } from "../rules/placement.js";
import { checkPlay, PASS, type Play } from "../rules/play.js";
import { type Position, startingPosition } from "../rules/position.js";
import type { Rules } from "../rules/rules.js";
import { formatStart } from "../rules/square.js";
import { type Outcome, takeTurn } from "../rules/turn.js";
import { Bag } from "./bag.js";
import { type Act, CHALLENGE_BONUSES, type LiveGame } from "./live-game.js";

/** A line of the record, with a seat in place of a nickname. */
export type SeatEvent = Action & Pick<GameEvent, "rack" | "points" | "total"> & { readonly seat: number };

/** The last move, for as long as it can be challenged. */
export interface Standing {
  readonly seat: number;
  /** As its player found it. */
  readonly position: Position;
  readonly play: Play;
  readonly outcome: Outcome;
}

const refusal = (reason: string): InputError => new InputError("move", reason);

function actionOf(play: Play, { words }: Outcome, position: Position): Action {
  if (play.kind === "move")
    return { kind: "move", at: formatStart(words[0].start), word: wordInRecord(words[0], position) };
  return play.kind === "pass" ? play : { kind: "exchange", tiles: formatRack(play.tiles, position.tileSet) };
}

export class Referee {
  toMove: number = 0;
  standing: Standing | undefined;
  /** The seat that has laid tiles and not yet drawn. */
  drawer: number | undefined;
  readonly #rule: LiveGame["challenges"];
  readonly #bag: Bag;
  readonly #racks: (readonly string[])[];
  /** Without the racks at the end. */
  readonly #scores: number[];
  readonly #events: SeatEvent[] = [];
  /** Its board and its counts of turns are the game's. */
  #position: Position;
  /** What the last move's player has drawn since. */
  #drawn: readonly string[] = [];
  #lastPlay: string | undefined;

  constructor({ players, layout, tileSet, bingo, variant, seed, challenges }: LiveGame & Rules) {
    this.#rule = challenges;
    this.#bag = new Bag(tileSet, seed);
    this.#racks = players.map((_, seat) => this.#bag.drawFor([], seat));
    this.#scores = players.map(() => 0);
    this.#position = startingPosition({ layout, tileSet, bingo, variant });
  }

  get bagSize(): number {
    return this.#bag.size;
  }

  get racks(): readonly (readonly string[])[] {
    return this.#racks;
  }

  get ending(): Ending | undefined {
    return endingOf(this.#position, this.#bag.size === 0 && this.#racks.some(({ length }) => length === 0));
  }

  get scores(): number[] {
    const adjustments = this.ending ? rackAdjustments({ ...this.#position, racks: this.#racks }) : [];
    return this.#scores.map((score, seat) => score + (adjustments[seat] ?? 0));
  }

  /** The record so far, with the racks at the end if the game is over. */
  get events(): SeatEvent[] {
    const { tileSet, variant } = this.#position;
    if (!this.ending || variant.leftovers === "ignored") return [...this.#events];
    const [racks, { scores }] = [this.#racks, this];
    const ends = racks.flatMap((faces, seat): SeatEvent[] => {
      const line = {
        seat,
        rack: formatRack(faces, tileSet),
        points: scores[seat] - this.#scores[seat],
        total: scores[seat],
      };
      if (faces.length === 0) return [{ ...line, kind: "out", tiles: formatRack(racks.flat(), tileSet) }];
      return this.ending === "out" && racks.length === 2 && variant.leftovers === "doubled"
        ? []
        : [{ ...line, kind: "left", tiles: line.rack }];
    });
    return [...this.#events, ...ends.toSorted((a, b) => Number(b.kind === "out") - Number(a.kind === "out"))];
  }

  /** With every rack, and a seat's first. For the player to move, it has the last play. */
  positionFor(seat: number): Position {
    const from = <Item>(items: readonly Item[]): Item[] => [...items.slice(seat), ...items.slice(0, seat)];
    const items: Position["items"] =
      seat === this.toMove && this.#lastPlay && !this.ending ? { lm: this.#lastPlay } : {};
    return { ...this.#position, racks: from(this.#racks), scores: from(this.scores), items };
  }

  #note(seat: number, action: Action, points: number): void {
    this.#scores[seat] += points;
    const rack = formatRack(this.#racks[seat], this.#position.tileSet);
    this.#events.push({ ...action, seat, rack, points, total: this.#scores[seat] });
  }

  #draw(): void {
    const seat = this.drawer;
    if (seat === undefined) return;
    this.#drawn = this.#bag.drawFor(this.#racks[seat], seat);
    this.#racks[seat] = [...this.#racks[seat], ...this.#drawn];
    this.drawer = undefined;
  }

  /** A play of the player to move, with no fields but its own, and what it comes to. Throws if the rules forbid it. */
  judge(given: Play): { play: Play; outcome: Outcome } {
    if (this.ending) throw refusal("the game is over");
    const position = this.positionFor(this.toMove);
    const play = checkPlay(position, given);
    const outcome = takeTurn(position, play);
    if (outcome.lacking.length > 0) throw refusal(lackOf(position.racks[0], outcome.lacking, position.tileSet));
    if (outcome.misplaced) throw refusal(outcome.misplaced);
    return { play, outcome };
  }

  #play(given: Play): void {
    const { play, outcome } = this.judge(given);
    this.#draw();
    const seat = this.toMove;
    const position = this.positionFor(seat);
    this.#note(seat, actionOf(play, outcome, position), outcome.points);
    this.#position = outcome.next;
    this.#lastPlay = formatLastPlay(position, play);
    this.#racks[seat] = outcome.leave;
    this.toMove = (seat + 1) % this.#racks.length;
    this.standing = play.kind === "move" && this.#rule !== "void" ? { seat, position, play, outcome } : undefined;
    this.#drawn = [];
    this.drawer = play.kind === "pass" || this.#bag.size === 0 ? undefined : seat;
    if (play.kind !== "exchange") return;
    this.#draw();
    this.#bag.putBack(play.tiles, seat);
  }

  /** The move to challenge. Throws if there is none. */
  challenged(): Standing {
    if (this.standing) return this.standing;
    if (this.#rule !== "void")
      throw refusal("there is no move to challenge: only the last turn's can be, and only once");
    throw new InputError("move", "no move can be challenged in this game, since only listed words can be played", {
      advice: [{ action: "start one", option: "challenges", value: "double" }],
    });
  }

  #challenge(isUpheld: boolean): void {
    const { seat, position, play, outcome } = this.challenged();
    this.standing = undefined;
    if (isUpheld) {
      this.#bag.putBack(this.#drawn, seat);
      this.#racks[seat] = position.racks[0];
      this.#position = takeTurn(position, PASS).next;
      this.#lastPlay = formatLastPlay(position, play, true);
      this.drawer = undefined;
      this.#note(seat, { kind: "withdrawal" }, 0 - outcome.points);
    } else if (CHALLENGE_BONUSES[this.#rule] > 0)
      this.#note(seat, { kind: "challenge" }, CHALLENGE_BONUSES[this.#rule]);
    else if (this.#rule === "double" && !this.ending) this.#play(PASS);
  }

  /** If it throws, nothing has changed. */
  take(act: Act): void {
    if (act.kind === "draw") this.#draw();
    else if (act.kind === "challenge") this.#challenge(act.isUpheld === true);
    else this.#play(act);
  }
}
