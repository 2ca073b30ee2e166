const LONGEST_QUOTE = 40;

/** Control characters, and those that reorder or break a line, written as visible escapes. Tabs stay. */
export function escapeControls(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what this replaces
  return text.replace(/[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
  });
}

/** A user's text inside a message: short, and on one line. */
export function quoted(text: string): string {
  return `"${escapeControls(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text)}"`;
}

/** 1234567 as "1,234,567", in any locale. */
export function grouped(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/** "A, B and C". */
export function listed(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
}

const TIME_UNITS: readonly (readonly [name: string, seconds: number])[] = [
  ["year", 31_557_600],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** A length of time, in the largest unit of which it has two: "90 minutes", "3 days". */
export function lasting(seconds: number): string {
  const [name, size] = TIME_UNITS.find(([, each]) => seconds >= 2 * each) ?? TIME_UNITS[TIME_UNITS.length - 1];
  return counted(Math.round(seconds / size), name);
}

/** How many slips of the fingers turn one text into another: a character added, dropped or changed, or two swapped. */
export function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, at) => at)];
  for (let i = 1; i <= a.length; i++) {
    const [row, above] = [[i], rows[i - 1]];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + Number(a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1])
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/** The name that a mistyped one is nearest to, if under half of it differs. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  const plain = typed.slice(0, LONGEST_QUOTE).toLowerCase();
  const distance = (name: string): number =>
    editDistance(plain, name.toLowerCase()) / Math.max(plain.length, name.length);
  const [best] = names.toSorted((a, b) => distance(a) - distance(b));
  return distance(best) < 0.5 ? best : undefined;
}
