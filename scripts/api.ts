// Reports the public types of every subpath in api/. Usage: tsx scripts/api.ts [--update]
// Without --update it fails if a report differs from the committed one.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";

const isUpdate = process.argv.includes("--update");
const { name, exports }: { name: string; exports: Record<string, string | { types: string }> } = JSON.parse(
  readFileSync("package.json", "utf8"),
);
const SILENT = { default: { logLevel: ExtractorLogLevel.None } };

function isReportCurrent(subpath: string, types: string): boolean {
  const config = ExtractorConfig.prepare({
    configObject: {
      projectFolder: resolve("."),
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: { target: "es2023", module: "nodenext", lib: ["es2023", "dom"], types: [], strict: true },
          files: [types],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name + subpath.slice(1).replaceAll("/", "-"),
        reportFolder: "api",
        reportTempFolder: "node_modules/.cache/api",
        // A type that users meet only inside another, such as an option's, is as much a promise.
        includeForgottenExports: true,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } },
        extractorMessageReporting: SILENT,
        tsdocMessageReporting: SILENT,
      },
    },
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve("package.json"),
  });
  return Extractor.invoke(config, {
    localBuild: isUpdate,
    printApiReportDiff: true,
    messageCallback: (message) => {
      message.handled = message.logLevel === ExtractorLogLevel.Info;
    },
  }).succeeded;
}

const changed = Object.entries(exports).filter(
  ([subpath, entry]) => typeof entry !== "string" && !subpath.endsWith("*") && !isReportCurrent(subpath, entry.types),
);
if (changed.length > 0) {
  console.error(`The public types of ${changed.map(([subpath]) => name + subpath.slice(1)).join(", ")} have changed.`);
  console.error("If no released program breaks, run npm run api -- --update, and commit api/.");
  process.exitCode = 1;
}
