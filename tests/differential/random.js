// Seeded choices.
import { createHash } from "node:crypto";

/** The same seed gives the same choices on every machine. */
export function dice(seed) {
  let [block, used] = [Buffer.from(String(seed)), Infinity];
  const fraction = () => {
    if (used >= block.length) [block, used] = [createHash("sha512").update(block).digest(), 0];
    used += 4;
    return block.readUInt32BE(used - 4) / 2 ** 32;
  };
  const between = (low, high) => low + Math.floor(fraction() * (high - low + 1));
  const pick = (...choices) => choices[between(0, choices.length - 1)];
  const chance = (odds) => fraction() < odds;
  return {
    between,
    pick,
    chance,
    /** One of the space-separated words. */
    word: (words) => pick(...words.split(" ")),
    /** Runs one of the functions. */
    either: (...makers) => pick(...makers)(),
    times: (low, high, make) => Array.from({ length: between(low, high) }, (_, index) => make(index)),
    /** The value or nothing, which JSON leaves out. */
    maybe: (odds, value) => (chance(odds) ? value : undefined),
    /** Each field with the given odds. A function is called for its value. */
    some: (odds, fields) =>
      Object.fromEntries(
        Object.entries(fields)
          .filter(() => chance(odds))
          .map(([name, value]) => [name, typeof value === "function" ? value() : value]),
      ),
  };
}
