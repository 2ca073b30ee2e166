import { InputError, type InputErrorCode } from "../base/input-error.js";
import { countLineEnds } from "./lines.js";

/** `JSON.parse`, with a refusal that names the line where the platform tells it. */
export function parseJson(text: string, code: InputErrorCode, file: string | undefined): unknown {
  const json = text.trim();
  try {
    return JSON.parse(json);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const before = position && text.slice(0, text.indexOf(json[0]) + Number(position));
    const line = before === undefined ? undefined : 1 + countLineEnds(before);
    throw new InputError(code, "starts like JSON but is not valid JSON", { file, line });
  }
}
