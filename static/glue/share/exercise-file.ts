// An instructor's exercise file, on its way into a link.

import { parse, YAMLError } from "yaml";
import { type Exercise, Refusal } from "./parcel.ts";

/** As in the `course` crate, which would refuse a larger file when the link is opened. */
const MOST_BYTES = 200_000;

/** A Markdown fence, or a tab or a non-breaking space as indentation or after a key. */
const MANGLED = /^(```| *[\t\u00a0]| *\w+:\u00a0)/;

/** Unlike `File.text`, this heeds the byte-order mark of UTF-16. */
function read(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export async function readExercise(chosen: File): Promise<Exercise> {
  if (chosen.size > MOST_BYTES) throw new Refusal("exercise.too-large", chosen.name, MOST_BYTES);
  const file = await read(chosen);
  try {
    const { en, ko } = parse(file)?.title ?? {};
    if (!en || !ko) throw new Refusal("exercise.untitled", chosen.name);
    return { title: { en: String(en).replaceAll("`", ""), ko: String(ko).replaceAll("`", "") }, file };
  } catch (error) {
    const mangled = file.split("\n").findIndex((line) => MANGLED.test(line));
    if (mangled >= 0) throw new Refusal("exercise.mangled", chosen.name, mangled + 1);
    throw error instanceof YAMLError
      ? new Refusal("exercise.broken", chosen.name, error.linePos?.[0].line ?? 1)
      : error;
  }
}
