// Run it with: npx tsx examples/LineScrabbleDriver.ts [FILE]
import { fileURLToPath } from "node:url";
import { LineScrabble } from "tilewise/node";

export class LineScrabbleDriver {
  static main(args: readonly string[]): void {
    // Reports the highest-scoring line of the named file, or of the sample poem, or why it cannot be read.
    try {
      const scrabble = new LineScrabble(args[0] ?? fileURLToPath(new URL("poem.txt", import.meta.url)));
      scrabble.readLines();
      scrabble.reportWinner();
    } catch (error) {
      console.error(error instanceof Error ? error.message : error);
      process.exitCode = 2;
    }
  }
}

LineScrabbleDriver.main(process.argv.slice(2));
