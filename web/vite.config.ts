import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type BuildOptions, defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { libraryLicences } from "../scripts/libraries.js";
import { wordLicences } from "../scripts/words/lists.js";
import { importsAsDownloads, readWordFiles, shortEnglish } from "./word-files.js";

const BUNDLED = [
  "an-array-of-english-words",
  "@fontsource/fraunces",
  "preact",
  "@preact/signals",
  "comlink",
  "idb-keyval",
  "image-size",
  "ts-fsrs",
  "valibot",
  "@capacitor/core",
  "@capacitor/app",
  "@capacitor/filesystem",
  "@capacitor/share",
  "@capacitor/synapse",
];

function licenceOf(name: string): string {
  for (const file of ["LICENSE", "LICENSE.md", "license", "LICENCE"]) {
    try {
      return `${name}\n\n${readFileSync(new URL(`../node_modules/${name}/${file}`, import.meta.url), "utf8")}`;
    } catch {
      // Each package spells the name its own way.
    }
  }
  throw new Error(`${name} has no licence file`);
}

const wordFiles = await readWordFiles();

/** The word data that loads on demand, and the licences. */
const extraFiles: Plugin = {
  name: "extra-files",
  generateBundle(): void {
    for (const { path, source } of wordFiles) this.emitFile({ type: "asset", fileName: path, source });
    const fonts = readFileSync(new URL("../dist/fonts.LICENSE", import.meta.url), "utf8");
    const source = [...BUNDLED.map(licenceOf), libraryLicences(), wordLicences(), fonts].join("\n\n\n");
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
  },
};

/** A few files compress better than one for each screen. Each takes with it what it needs that no earlier one has. */
const inFiles = (files: Record<string, RegExp>): BuildOptions["rolldownOptions"] => ({
  output: { codeSplitting: { groups: Object.entries(files).map(([name, test]) => ({ name, test })) } },
});

const PAGE_FILES = inFiles({
  app: /web.src.(?:shell.app|screens.(?:rack|line|lists|boggle.solver).screen)/,
  board: /web.src.screens.scrabble.analysis.screen/,
  play: /web.src.screens.(?:play|boggle.round|boggle.table|scrabble.game|study).(?:deck-)?screen/,
  native: /web.src.state.native|@capacitor/,
});
/** What a pool of workers imports on demand. Each would else be a file that only hands on another's exports. */
const POOL_PARTS =
  /dist.(?:best|climb|simulate|rollouts|draws|endgame|prober|judge|judgement|players|lexicon)-\w{8}\.js$/;
const SOLVERS = /web.src.(?:engine.(?:rack|line|meanings|study|lists.(?:catalogue|own)|boggle)|base.phrases)/;
const WORKER_FILES = inFiles({
  solvers: new RegExp(`${SOLVERS.source}|${POOL_PARTS.source}`),
  scrabble: /web.src.engine.scrabble/,
  // The service worker knows it by this name.
  picture: /web.src.engine.picture/,
});

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  base: "./",
  logLevel: "error",
  define: {
    WORD_FILES: Object.fromEntries(wordFiles.map(({ name, source, ...facts }) => [name, facts])),
  },
  worker: { format: "es", plugins: () => [importsAsDownloads, shortEnglish], rolldownOptions: WORKER_FILES },
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: PAGE_FILES,
  },
  plugins: [
    extraFiles,
    VitePWA({
      injectRegister: "script-defer",
      strategies: "injectManifest",
      srcDir: "src/engine",
      filename: "sw.ts",
      // A browser fetches them itself when the app is installed, and keeps its own copy.
      includeManifestIcons: false,
      manifest: {
        name: "Tilewise",
        short_name: "Tilewise",
        description: "Plays and solves Boggle and Scrabble, racks of tiles and lines of text, offline.",
        theme_color: "#23493c",
        background_color: "#23493c",
        share_target: {
          action: "share",
          method: "POST",
          enctype: "multipart/form-data",
          params: { files: [{ name: "picture", accept: ["image/png", "image/jpeg"] }] },
        },
        icons: [192, 512].flatMap((side) =>
          ["any", "maskable"].map((purpose) => ({
            src: `icon-${side}.png`,
            sizes: `${side}x${side}`,
            type: "image/png",
            purpose,
          })),
        ),
      },
      injectManifest: {
        rollupFormat: "iife",
        buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "error" }) }] },
        globPatterns: ["{,assets/}*.{html,js,css,svg,woff2,txt}", "words/{letras,offensive}-*"],
        // It runs only in the Android project.
        globIgnores: ["assets/native-*"],
      },
    }),
  ],
});
