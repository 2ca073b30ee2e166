// A list without the words that the player has struck has an id of its own: the list's id and those words. So the worker needs
// no telling of a change, and an answer that rests on the id is asked for again. Play never uses such an id.

const MARK = "|";

export const idWithout = (list: string, struck: readonly string[]): string => list + MARK + struck.join(MARK);

/** `struck` is undefined for the id of a whole list. */
export function splitId(id: string): { list: string; struck: string[] | undefined } {
  const [list, ...struck] = id.split(MARK);
  return { list, struck: struck.length > 0 ? struck.filter(Boolean) : undefined };
}
