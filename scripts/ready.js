// Installs and builds whatever is missing or stale. It is JavaScript because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** @param {string} path @returns {number} when the file, or the newest file in the folder, last changed */
function changed(path) {
  if (!existsSync(path)) return 0;
  if (!statSync(path).isDirectory()) return statSync(path).mtimeMs;
  const names = readdirSync(path).filter((name) => !name.endsWith(".test.ts"));
  return Math.max(0, ...names.map((name) => changed(join(path, name))));
}

/** Runs npm with its output on standard error, so that results alone reach standard output. @param {string} command */
function npm(command) {
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// npm says --installed, when it prepares the package.
if (
  !process.argv.includes("--installed") &&
  changed("node_modules/.package-lock.json") < changed("package-lock.json")
) {
  console.error("Installing…");
  npm("ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error");
}
if (changed("dist/.built") < Math.max(...["src", "kernels", "scripts", "web", "package.json"].map(changed))) {
  console.error("Building…");
  npm("run --silent build");
}
