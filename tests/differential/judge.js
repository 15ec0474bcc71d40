// Holds podlab's share of the output against the reference's.
import { textOf } from "./script.js";

/**
 * A few errors quote the stored object, with the `managedFields` that podlab does not keep, and with a resource version
 * and node ports that differ on every run. This is no mask: a scenario that is equal only without them is counted apart.
 */
export function steady(share) {
  return textOf(share)
    .replace(/(resourceVersion|nodePort|healthCheckNodePort)(\\?")?:(\\")?\d+/g, "")
    .replace(/(?<=duplicate nodePort: \{\w+ )\d+/g, "")
    .replace(/,(\\?)"managedFields\1":\[.*?\}\](?=,\1"name\1":|\})/g, "");
}

function standing(real, ours) {
  if (textOf(real) === textOf(ours)) return "equal";
  if (steady(real) === steady(ours)) return "equal but for bookkeeping";
  return /^panic: runtime error|INTERNAL_ERROR; received from peer/m.test(textOf(real)) ? "crashed" : "different";
}

export const judge = (scenario, real, ours) => ({ scenario, real, ours, standing: standing(real, ours) });

/** The phrases that one side has more often than the other, or else the first that is out of order. */
export function difference({ real, ours }) {
  const [left, right] = [real, ours].map((share) => steady(share).split(/\n|, |: \[|\]$|,(?=")/m));
  const surplus = (own, [...other]) =>
    own.filter((phrase) => !other.includes(phrase) || !other.splice(other.indexOf(phrase), 1));
  let sides = [surplus(left, right), surplus(right, left)];
  const first = left.findIndex((phrase, index) => phrase !== right[index]);
  if (sides.flat().length === 0) sides = [[left[first]], [right[first]]];
  return sides.flatMap((phrases, side) => phrases.map((phrase) => `${"-+"[side]} ${phrase}`));
}
