// The bytes of ASCII text that the kernels and their callers look for.

export const LF: u32 = 10;
export const CR: u32 = 13;
/** Setting this bit turns a capital into its small letter. */
export const CASE_BIT: u32 = 0x20;
/** The character before "a". */
export const BEFORE_A: u32 = 0x60;
