import { readFileSync } from "node:fs";

/** The bytes of address space that `ulimit -v` leaves this process. Only Linux enforces such a cap. */
export function addressSpaceCap(): number {
  try {
    const limits = process.platform === "linux" ? readFileSync("/proc/self/limits", "latin1") : "";
    return Number(/^Max address space +(\d+)/m.exec(limits)?.[1] ?? Number.POSITIVE_INFINITY);
  } catch {
    // A sandbox may hide /proc.
    return Number.POSITIVE_INFINITY;
  }
}
