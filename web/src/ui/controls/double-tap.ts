export const DOUBLE_TAP_MS = 400;

/** Whether a tap or a key comes so soon after the page has changed that it was meant for what was there before. */
export const isSettling = (since: number): boolean => performance.now() - since < DOUBLE_TAP_MS;
