/** Whether one slip of the fingers turns a text into another: a character added, dropped, changed, or two swapped. */
export function isOneSlip(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const isRestSame = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && isRestSame(2, 2);
  return isRestSame(1, 1) || isRestSame(1, 0) || isRestSame(0, 1) || isSwap;
}

/** The name that was probably meant. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  return (
    names.find((name) => isOneSlip(typed, name)) ?? names.find((name) => typed.length > 2 && name.startsWith(typed))
  );
}
