// `npm start` shows the three jobs; `npm start -- ARGS` runs the command.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

const TOUR = [
  ["boggle", "examples/words.txt", "examples/board.txt", "--points"],
  ["rack", "quartz?", "--top", "3"],
  ["rack", "pddasimnkdl", "--words", "letras"],
  ["line", "examples/poem.txt"],
];

/** @param {string[]} args @param {string | undefined} cwd */
function tilewise(args, cwd) {
  const { status } = spawnSync(process.execPath, [resolve("dist/tilewise.cjs"), ...args], { stdio: "inherit", cwd });
  if (status !== 0) process.exit(status ?? 1);
}

if (process.argv.length > 2) {
  tilewise(process.argv.slice(2), process.env.INIT_CWD);
} else {
  for (const args of TOUR) {
    console.log(`$ tilewise ${args.map((arg) => (arg.includes("?") ? `'${arg}'` : arg)).join(" ")}`);
    tilewise(args, undefined);
    console.log();
  }
  console.log("Run any command with: npm start -- ARGS    (try: npm start -- --help)");
}
