import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { namedWords, wordLicences } from "../scripts/words/lists.js";

const BUNDLED = [
  "an-array-of-english-words",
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
    const { english, ...others } = namedWords().lists;
    for (const [name, words] of Object.entries(others)) {
      this.emitFile({ type: "asset", fileName: `words/${name}.bin`, source: gzipSync(words.toSorted().join("\n")) });
    }
    const source = [...BUNDLED.map(licenceOf), wordLicences()].join("\n\n\n");
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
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
        globPatterns: ["**/*.{html,js,css,svg,woff2,txt}", "words/letras.bin"],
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
