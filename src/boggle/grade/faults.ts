import { LIMITS } from "../../base/limits.js";

/** An output's faults, by kind. There may be millions, so past a limit they are only counted. */
export class FaultLists<Lists extends Record<string, unknown[]>> {
  readonly listed: Lists;
  readonly omitted: Partial<Record<keyof Lists, number>> = {};

  constructor(empty: Lists) {
    this.listed = empty;
  }

  note<Kind extends keyof Lists>(kind: Kind, fault: () => Lists[Kind][number]): void {
    if (this.listed[kind].length < LIMITS.listedFaults) this.listed[kind].push(fault());
    else this.omitted[kind] = (this.omitted[kind] ?? 0) + 1;
  }

  /** As fields of a grade. */
  fields(): Lists & { omitted?: Partial<Record<keyof Lists, number>> } {
    return { ...this.listed, ...(Object.keys(this.omitted).length > 0 && { omitted: this.omitted }) };
  }
}
