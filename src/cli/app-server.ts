import { createServer, type Server } from "node:http";
import sirv from "sirv";
import { InputError } from "../base/input-error.js";

const HEADERS = {
  "x-content-type-options": "nosniff",
  // The page carries its own policy. This one binds the workers too, and forbids framing.
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; frame-ancestors 'none'",
};

/** Serves the files of a folder on loopback, and nothing else. */
export function serveFolder(folder: string, port: number): Promise<Server> {
  // With `dev`, sirv looks at the folder for each request, and so outlives a new build.
  const serve = sirv(folder, { dev: true, etag: true, extensions: ["html"] });
  const server = createServer((request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { allow: "GET, HEAD" }).end();
      return;
    }
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    if (request.url?.endsWith(".txt")) response.setHeader("content-type", "text/plain; charset=utf-8");
    // The app asks for whole files, and sirv throws on a range that runs backwards.
    request.headers.range = undefined;
    serve(request, response);
  });
  return new Promise((resolve, reject) => {
    server.once("error", ({ code }: NodeJS.ErrnoException) => {
      const cause = code === "EADDRINUSE" ? "is in use" : `cannot be opened (${code})`;
      reject(new InputError("option", `port ${port} ${cause}; choose another with --port`));
    });
    server.listen(port, "127.0.0.1", () => resolve(server));
  });
}
