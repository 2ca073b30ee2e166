import { scoreLine } from "../../line/score.js";
import { composed } from "../../text/letters.js";
import { Echo } from "./echo.js";

/** Finds the highest-scoring line of a file, one line at a time: the plain twin of `bestLinesInFiles`. */
export class LineScrabble extends Echo {
  #lines: number = 0;
  #winner: string = "";
  #winnerScore: number = 0;
  #winnerLine: number = 0;

  override readLines(): void {
    // Forgets any earlier reading, then scores each line of the file.
    this.#lines = 0;
    this.#winner = "";
    this.#winnerScore = 0;
    this.#winnerLine = 0;
    super.readLines();
  }

  override processLine(line: string): void {
    // Scores the line, and keeps it if it is the first or beats the best so far.
    const score = scoreLine(line);
    this.#lines++;
    if (this.#lines > 1 && score <= this.#winnerScore) return;
    this.#winner = composed(line);
    this.#winnerScore = score;
    this.#winnerLine = this.#lines;
  }

  getWinner(): string {
    // Returns the highest-scoring line.
    return this.#winner;
  }

  getWinnerScore(): number {
    // Returns the points of the highest-scoring line.
    return this.#winnerScore;
  }

  getWinnerLineNumber(): number {
    // Returns the number of the highest-scoring line, from 1, or 0 if there was no line.
    return this.#winnerLine;
  }

  reportWinner(): void {
    // Prints the highest-scoring line and its points.
    super.processLine(`winner: "${this.#winner}" score: ${this.#winnerScore}`);
  }
}
