import { readFileSync } from "node:fs";

/** The files that the service worker fetches on a first visit. A test in the browser holds it to this. */
export const firstVisit = () =>
  [...readFileSync("dist/web/sw.js", "utf8").matchAll(/"url":"([^"]+)"/g)]
    .map(([, path]) => path)
    .filter((path) => !/jschardet-|licences|picture-/.test(path));
