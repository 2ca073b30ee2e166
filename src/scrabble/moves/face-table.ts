/** A value for each face of a tile set. A face of one UTF-16 unit is found by that unit, several times as fast as in a `Map`. */
export class FaceTable<Value> {
  readonly #byUnit: Value[] = [];
  readonly #byText: Map<string, Value> = new Map();

  constructor(faces: readonly string[], valueFor: (face: string) => Value) {
    for (const face of faces) {
      if (face.length === 1) this.#byUnit[face.charCodeAt(0)] = valueFor(face);
      else this.#byText.set(face, valueFor(face));
    }
  }

  /** The face must be one of the table's. */
  get(face: string): Value {
    return face.length === 1 ? this.#byUnit[face.charCodeAt(0)] : (this.#byText.get(face) as Value);
  }
}
