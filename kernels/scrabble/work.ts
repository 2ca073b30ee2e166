// A measure of the work done, which is the same on every machine. Nodes alone would not do: with blanks one costs ten times as much.

let work: u64 = 0;

/** In about the nanoseconds that a desktop takes. */
export function addWork(nanoseconds: u32): void {
  work += nanoseconds;
}

/** The work since the last call, in seconds. */
export function takeWork(): f64 {
  const seconds = f64(work) / 1e9;
  work = 0;
  return seconds;
}
