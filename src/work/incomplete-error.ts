/** A task failed each time that it was tried, so the work ended without it. The results that came before it hold. */
export class IncompleteError extends Error {
  override readonly name: string = "IncompleteError";
  /** The task, in words. */
  readonly task: string;
  /** Why it failed the last time, and on which worker. */
  readonly reason: string;

  constructor(task: string, reason: string) {
    super(`the run is incomplete, since ${task} kept failing: ${reason}`);
    this.task = task;
    this.reason = reason;
  }
}
