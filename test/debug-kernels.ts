import { buildKernels } from "../scripts/kernels/build.js";

/** Only the tests on the debug build need it, so they make it. */
export const setup = () => buildKernels("src/generated/debug-kernels", "debug");
