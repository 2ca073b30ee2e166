import { InputError } from "../../base/input-error.js";
import { quoted } from "../../base/phrases.js";
import { countLineEnds } from "../../text/lines.js";

function parse(text: string, file: string | undefined): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const line = position === undefined ? undefined : 1 + countLineEnds(text.slice(0, Number(position)));
    throw new InputError("word-list", "starts like JSON but is not valid JSON", { file, line });
  }
}

function wordOf(item: unknown): unknown {
  if (Array.isArray(item)) return item[0];
  return typeof item === "object" && item !== null && "word" in item ? item.word : item;
}

/** The entries of an array of words, pairs or `{"word": …}`; of an object's one array; or an object's keys. */
export function* wordsInJson(text: string, file: string | undefined): Generator<string> {
  const data = parse(text, file) as object;
  const arrays = Array.isArray(data) ? [data] : Object.values(data).filter(Array.isArray);
  const isWrapper = arrays.length === 1 && (Array.isArray(data) || Object.keys(data).length < 10);
  const items: unknown[] = isWrapper ? arrays[0] : Object.keys(data);
  for (const [index, item] of items.entries()) {
    const word = wordOf(item);
    if (typeof word !== "string") {
      const shown = typeof word === "object" && word !== null ? "a nested value" : quoted(String(word));
      throw new InputError("word-list", `item ${index + 1} of the JSON array is ${shown}, not a word in quotes`, {
        file,
      });
    }
    yield word;
  }
}
