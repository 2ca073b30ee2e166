// Reads from the compiler what a kernel exports and imports.

import { FunctionPrototype, Global, type Program } from "assemblyscript";
import binaryen from "assemblyscript/binaryen";

/** A type is AssemblyScript's name for it, such as "usize". */
export interface Named {
  readonly name: string;
  readonly type: string;
}

/** Its `type` is that of its result. */
export interface FunctionSignature extends Named {
  readonly parameters: readonly Named[];
}

export interface Signatures {
  readonly functions: readonly FunctionSignature[];
  readonly globals: readonly (Named & { readonly isConstant: boolean })[];
  /** The functions that the kernel declares, and its caller provides. */
  readonly callbacks: readonly FunctionSignature[];
}

function signatureOf(name: string, prototype: FunctionPrototype): FunctionSignature {
  const instance = prototype.instances?.get("");
  if (!instance) throw new Error(`${name} is generic or unused, so it cannot cross a kernel's boundary`);
  const { parameterTypes, returnType } = instance.signature;
  const parameters = parameterTypes.map((type, at) => ({ name: instance.getParameterName(at), type: String(type) }));
  return { name, parameters, type: String(returnType) };
}

/** Call this once the program is compiled, since its types are resolved only then. */
export function signaturesOf(program: Program, module: binaryen.Module, entry: string): Signatures {
  const exported = [...(program.filesByName.get(entry.replace(/\.ts$/, ""))?.exports ?? [])];
  const declared = [...program.elementsByName.values()]
    .filter((element) => element instanceof FunctionPrototype)
    .filter((prototype) => !prototype.bodyNode && !prototype.internalName.startsWith("~lib/"));
  const isConstant = ({ internalName }: Global): boolean =>
    !binaryen.getGlobalInfo(module.getGlobal(internalName)).mutable;
  return {
    functions: exported.flatMap(([name, element]) =>
      element instanceof FunctionPrototype ? signatureOf(name, element) : [],
    ),
    globals: exported.flatMap(([name, element]) =>
      element instanceof Global ? { name, type: String(element.type), isConstant: isConstant(element) } : [],
    ),
    callbacks: declared.map((prototype) => signatureOf(prototype.name, prototype)),
  };
}
