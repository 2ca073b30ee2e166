// Knows a crash by what the usual languages of a course print for one.

const SIGNS = [
  /Exception in thread "/,
  /Traceback \(most recent call last\)/,
  /^[ \t]*File ".*", line \d/,
  // A frame of Java, JavaScript or C#.
  /^[ \t]*at (?:[^(\n]*\((?:.*\.\w+(?::\d+)+|Native Method|Unknown Source)\)|\S+:\d+:\d+|.*:line \d+)$/,
  /^[\w.]+(?:Error|Exception): /,
  /Unhandled exception|Segmentation fault|\(core dumped\)|terminate called|^panic: |' panicked at /,
];
const SIGN = new RegExp(SIGNS.map(({ source }) => source).join("|"), "im");

/** Whether a text has a line of a stack trace. */
export const showsCrash = (text: string): boolean => SIGN.test(text);
