// Generates the Android Studio project in android/, or brings the app in an existing one up to date.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const RESOURCES = "android/app/src/main/res";
const capacitor = createRequire(import.meta.url).resolve("@capacitor/cli/bin/capacitor");
const isNew = !existsSync("android");

// CI keeps Capacitor from asking about telemetry, and from sending any.
execFileSync(process.execPath, [capacitor, isNew ? "add" : "sync", "android"], {
  stdio: "inherit",
  env: { ...process.env, CI: "true" },
});
if (isNew) {
  for (const path of readdirSync(RESOURCES, { recursive: true, encoding: "utf8" })) {
    if (/(?:splash|ic_launcher\w*)\.(?:png|xml)$/.test(path)) rmSync(join(RESOURCES, path));
  }
  cpSync(new URL("../web/android/res", import.meta.url), RESOURCES, { recursive: true });
}
console.log("Open the folder android in Android Studio to build the app.");
