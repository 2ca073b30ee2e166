import { grouped } from "../../base/phrases.js";
import { namedLists } from "../../lexicon/named/lists.js";
import type { Command } from "../arguments/command.js";
import { FLAGS } from "../arguments/inputs.js";
import { printJson, printLines, table } from "../output/output.js";

export const command: Command = {
  usage: [""],
  about:
    "Lists the word lists that are built in. --words and --exclude take their names, unless a file has the same name.",
  flags: { json: FLAGS.json },
  examples: ["", "--json"],
  async run(args) {
    args.expect("no arguments", 0);
    const lists = namedLists();
    const rows = lists.map(({ name, size, tiles, source, licence }) => [name, grouped(size), tiles, source, licence]);
    if (args.has("json")) printJson({ lists });
    else printLines(table(["name", "words", "tiles", "source", "licence"], rows, "lrlll"));
    return 0;
  },
};
