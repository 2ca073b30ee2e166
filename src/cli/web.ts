import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { serveFolder } from "./app-server.js";
import type { Command } from "./arguments/command.js";
import { printLines } from "./output/output.js";

/** A browser keeps stored word lists for each port apart, so the usual one must not change. */
const USUAL_PORT = 8453;

export const command: Command = {
  usage: [""],
  about: "Serves the app to this computer alone, until Ctrl-C.",
  flags: { port: { value: "N", help: `the port; 0 takes a free one (default: ${USUAL_PORT})` } },
  examples: ["--port 8080"],
  async run(args) {
    args.expect("no arguments", 0);
    const server = await serveFolder(
      fileURLToPath(new URL("./web", import.meta.url)),
      args.whole("port", 0, 65535) ?? USUAL_PORT,
    );
    printLines([`Tilewise is at http://127.0.0.1:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)`]);
    return 0;
  },
};
