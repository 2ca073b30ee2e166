import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const require = createRequire(import.meta.url);
const BUNDLED = [
  "an-array-of-english-words",
  "an-array-of-french-words",
  "an-array-of-spanish-words",
  "@fontsource/fraunces",
  "preact",
  "comlink",
  "idb-keyval",
  "workbox-core",
];

function licenceOf(name: string): string {
  for (const file of ["LICENSE", "license", "LICENCE"]) {
    try {
      return `${name}\n\n${readFileSync(new URL(`../node_modules/${name}/${file}`, import.meta.url), "utf8")}`;
    } catch {
      // Each package spells the name its own way.
    }
  }
  throw new Error(`${name} has no licence file`);
}

/** The lists that load on demand, and the licences. A list is gzip, but Android's packager would unpack a file named .gz. */
const extraFiles: Plugin = {
  name: "extra-files",
  generateBundle(): void {
    for (const language of ["french", "spanish"]) {
      const words: string[] = require(`an-array-of-${language}-words`);
      const source = gzipSync(words.filter((word) => /^\p{L}{2,}$/u.test(word)).join("\n"));
      this.emitFile({ type: "asset", fileName: `words/${language}.bin`, source });
    }
    this.emitFile({ type: "asset", fileName: "licences.txt", source: BUNDLED.map(licenceOf).join("\n\n\n") });
  },
};

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  base: "./",
  logLevel: "error",
  worker: { format: "es" },
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    reportCompressedSize: false,
  },
  plugins: [
    extraFiles,
    VitePWA({
      injectRegister: "script-defer",
      manifest: {
        name: "Tilewise",
        short_name: "Tilewise",
        description: "Solves Boggle boards, racks of tiles and lines of text, offline.",
        theme_color: "#23493c",
        background_color: "#23493c",
        icons: [192, 512].flatMap((side) =>
          ["any", "maskable"].map((purpose) => ({
            src: `icon-${side}.png`,
            sizes: `${side}x${side}`,
            type: "image/png",
            purpose,
          })),
        ),
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,woff2,txt}"],
        maximumFileSizeToCacheInBytes: 4e6,
        skipWaiting: true,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
