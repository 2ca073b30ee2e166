// Loaded before the command, by compile.ts. It writes what V8 has compiled of each bundle by the time that the command ends.

const { writeFileSync } = require("node:fs");
const { basename, join } = require("node:path");
const vm = require("node:vm");

vm.Script = class extends vm.Script {
  /** @param {string} source @param {{ filename: string }} options */
  constructor(source, options) {
    super(source, options);
    const cache = join(String(process.env.TILEWISE_COMPILED), `${basename(options.filename, ".cjs")}.v8`);
    process.on("exit", () => writeFileSync(cache, this.createCachedData()));
  }
};
