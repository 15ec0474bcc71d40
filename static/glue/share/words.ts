import strings from "../../locales/share.json";
import { Refusal } from "./parcel.ts";

export type Prose = { en: string; ko: string };

export const language = () => (document.documentElement.lang === "ko" ? "ko" : "en");

function prose(key: string, values: (string | number)[]): Prose {
  const texts = (strings as Record<string, Prose>)[key] ?? { en: key, ko: key };
  const fill = (text: string) => text.replace(/\{(\d)\}/g, (_, index) => values[index]?.toLocaleString("en") ?? "");
  return { en: fill(texts.en), ko: fill(texts.ko) };
}

/** The string, with the values in place of `{0}`, `{1}` and so on. */
export function say(key: keyof typeof strings, ...values: (string | number)[]): string {
  return prose(key, values)[language()];
}

export function reason(error: unknown): Prose {
  return error instanceof Refusal ? prose(error.message, error.values) : prose("failed", [String(error)]);
}
