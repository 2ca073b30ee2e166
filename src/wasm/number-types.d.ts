// AssemblyScript's number types, so that TypeScript can import the kernels' *.boundary.ts files.

type i32 = number;
type u32 = number;
type usize = number;
type bool = boolean;
