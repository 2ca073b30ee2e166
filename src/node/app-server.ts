import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { extname, join, sep } from "node:path";
import { InputError } from "../base/input-error.js";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
  ".webmanifest": "application/manifest+json",
};

/** Serves a folder on loopback. Its files are read once, so no request ever becomes a path on the disk. */
export function serveFolder(folder: string, port: number): Promise<Server> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  const files = new Map(names.map((name) => [`/${name.replaceAll(sep, "/")}`, readFileSync(join(folder, name))]));
  const server = createServer(({ method, url = "" }, response) => {
    const path = url.split("?")[0].replace(/^\/$/, "/index.html");
    const body = files.get(path);
    if (method !== "GET" && method !== "HEAD") response.writeHead(405, { allow: "GET, HEAD" }).end();
    else if (!body) response.writeHead(404, { "content-type": TYPES[".txt"] }).end("Not found\n");
    else {
      response.writeHead(200, {
        "content-type": TYPES[extname(path)] ?? "application/octet-stream",
        "content-length": body.length,
        "cache-control": "no-cache",
        "x-content-type-options": "nosniff",
        // The page carries its own policy. This one binds the workers too, and forbids framing.
        "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; frame-ancestors 'none'",
      });
      response.end(body);
    }
  });
  return new Promise((resolve, reject) => {
    server.once("error", ({ code }: NodeJS.ErrnoException) => {
      const cause = code === "EADDRINUSE" ? "is in use" : `cannot be opened (${code})`;
      reject(new InputError("option", `port ${port} ${cause}; choose another with --port`));
    });
    server.listen(port, "127.0.0.1", () => resolve(server));
  });
}
