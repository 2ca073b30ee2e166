/** The distinct texts among some, and how often each is there. */
export function tally(texts: readonly string[]): { texts: string[]; of(text: string): number } {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return { texts: [...counts.keys()], of: (text) => counts.get(text) ?? 0 };
}
