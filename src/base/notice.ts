// What is wrong with some input, and apart from that what to do about it. Each face has its own words for the means.

export interface Place {
  readonly file?: string | undefined;
  /** Counted from 1. */
  readonly line?: number | undefined;
}

/** What would settle it: an option, perhaps with a value, or another function. */
export interface Advice {
  /** Such as "name the tile set". */
  readonly action: string;
  readonly option?:
    | "challenges"
    | "column"
    | "columns"
    | "encoding"
    | "keepNames"
    | "layout"
    | "rack"
    | "rules"
    | "tiles";
  readonly value?: string | number | readonly string[] | undefined;
  readonly call?:
    | "readLeaves"
    | "readLexicon"
    | "readPicture"
    | "reviewGame"
    | "serveQueue"
    | "simulate"
    | "solveBoard"
    | "solveEndgame"
    | "trainLeaves";
}

/** An error or a warning, as data. */
export interface Notice extends Place {
  readonly reason: string;
  /** Any one of them would do. */
  readonly advice?: readonly Advice[] | undefined;
}

/** Receives a one-line note on input that was read, but not all of it as it stands. One with advice comes as data too. */
export type Warn = (message: string, notice?: Notice) => void;

export function atPlace({ file, line }: Place, message: string): string {
  if (line === undefined) return file === undefined ? message : `${file}: ${message}`;
  return `${file === undefined ? "line " : `${file}:`}${line}: ${message}`;
}

function inLibrary({ option, value, call }: Advice): string {
  return `with ${call ?? (value === undefined ? `the option ${option}` : `{${option}: ${JSON.stringify(value)}}`)}`;
}

/** A notice in one line. `means` words how to follow a piece of advice, as in "with --tiles", or gives undefined to leave it out. */
export function worded(notice: Notice, means: (advice: Advice) => string | undefined = inLibrary): string {
  const ways = (notice.advice ?? []).flatMap((advice) => {
    const way = means(advice);
    return way ? `${advice.action} ${way}` : [];
  });
  return atPlace(notice, ways.length > 0 ? `${notice.reason}; ${ways.join(", or ")}` : notice.reason);
}

export function warnOf(onWarning: Warn | undefined, notice: Notice): void {
  if (notice.advice?.length) onWarning?.(worded(notice), notice);
  else onWarning?.(worded(notice));
}
