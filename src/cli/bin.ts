#!/usr/bin/env node
// Most of a small job is V8 compiling JavaScript that runs once. From Node 22.8 on, what is loaded after this comes from a cache.
(require("node:module") as { enableCompileCache?(): void }).enableCompileCache?.();

const { run } = require("./tilewise-program.cjs") as typeof import("./main.js");

// A failure must not wait for standard input to end, nor for a thread.
run(process.argv.slice(2)).then((status) => status && process.exit(status));
