// Ways to get an object wrong: in its values and structure, or in the YAML that it is typed as.
import { stringify } from "yaml";
import { oddAmount } from "./amounts.js";
import { plain } from "./kinds.js";

const AMOUNT_LISTS = /^(requests|limits|hard|min|max|default|defaultRequest|maxLimitRequestRatio|capacity|podFixed)$/;
const FREE_MAPS = /^(labels|annotations|matchLabels|nodeSelector|data|stringData|binaryData|parameters)$/;
const ODD_WORDS = [
  "",
  "",
  "Bad_Name",
  "-x",
  "a.b",
  "a/b",
  "/abs",
  "../up",
  "a b",
  "123",
  "150%",
  "<name>",
  "한글",
  "x".repeat(64),
];
const ODD_RESOURCES =
  "CPU mem storage gpu pods example.com/gpu hugepages-2Mi requests.cpu limits.memory kubernetes.io/x";

const isMap = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
export const at = (value, path) => path.reduce((parent, key) => parent?.[key], value);

/** The path of every part of a value, each before those inside it. */
export function paths(value, above = []) {
  if (value === null || typeof value !== "object") return [];
  return Object.keys(value).flatMap((key) => {
    const path = [...above, Array.isArray(value) ? Number(key) : key];
    return [path, ...paths(value[key], path)];
  });
}

/** Writes at a path. Nothing removes what is there. */
export function put(object, path, value) {
  const [parent, key] = [at(object, path.slice(0, -1)), path.at(-1)];
  if (value !== undefined) parent[key] = value;
  else if (Array.isArray(parent)) parent.splice(key, 1);
  else delete parent[key];
}

function oddValue(dice, object, path) {
  const value = at(object, path);
  const [owner, key] = ["", ...path].slice(-2).map(String);
  if (Array.isArray(value)) return dice.pick([], [...value, ...value.slice(0, 1)], [...value, ...value.slice(-1)]);
  if (isMap(value)) {
    if (dice.chance(0.4)) return {};
    if (AMOUNT_LISTS.test(key)) return { ...value, [dice.word(ODD_RESOURCES)]: dice.word("1 500m 2Mi") };
    return FREE_MAPS.test(key) ? { ...value, [dice.pick(...ODD_WORDS)]: "eA==" } : {};
  }
  if (AMOUNT_LISTS.test(owner) || /^(sizeLimit|divisor|averageValue)$/.test(key)) return oddAmount(dice);
  if (typeof value === "number") return dice.pick(-1, -1, 0, 0, 1, 101, 65536, 2 ** 31 - 1);
  if (typeof value !== "string") return !value;
  const isTwin = (other) => other.at(-1) === path.at(-1) && typeof at(object, other) === "string";
  const elsewhere = at(object, dice.pick(...paths(object).filter(isTwin)));
  return dice.pick(...ODD_WORDS, value.toLowerCase(), value.toUpperCase(), `${value} `, elsewhere, elsewhere);
}

function wrongType(dice, value) {
  if (Array.isArray(value)) return dice.pick(value[0], "text");
  if (isMap(value)) return dice.pick([value], "text");
  return dice.pick(typeof value === "string" ? 8080 : String(value), true, 1.5, 2 ** 31, [value]);
}

/** Moves a part of `other`, an object of the same kind, to the same place in this one. */
function graft(dice, object, other) {
  const fits = (path) =>
    isMap(at(object, path.slice(0, -1))) && JSON.stringify(at(object, path)) !== JSON.stringify(at(other, path));
  const path = dice.pick(...paths(other).filter((path) => typeof path.at(-1) === "string" && fits(path)));
  if (path) put(object, path, at(other, path));
}

/** A copy with one change, which may or may not be legal. The header is left to `mistype`. */
export function alter(dice, original, other) {
  const object = plain(original);
  const path = dice.pick(...paths(object).filter((path) => !/^(apiVersion|kind|metadata)$/.test(path.join())));
  if (!path) return object;
  const [value, key] = [at(object, path), path.at(-1)];
  const roll = dice.between(1, 100);
  if (roll <= 55) put(object, path, oddValue(dice, object, path));
  else if (roll <= 70) put(object, path, undefined);
  else if (roll <= 88) graft(dice, object, other);
  else if (roll <= 91) put(object, path, null);
  else if (roll <= 96 || typeof key === "number") put(object, path, wrongType(dice, value));
  else {
    put(object, path, undefined);
    put(object, [...path.slice(0, -1), dice.pick(`${key}s`, key.slice(0, -1), key.toUpperCase())], value);
  }
  return plain(object);
}

const ODD_SCALARS =
  "yes no on ~ null 010 0x1F 1e3 1_000 1.0 12:30 2024-01-01 * *x &x @x %x !x | > - ? [a {a} [-] a:b = <<";

/** Each turns one line into others. */
const SLIPS = [
  (line) => ` ${line}`,
  (line) => `  ${line}`,
  (line) => line.replace(/^ /, ""),
  (line) => line.replace(/^ {2}/, ""),
  (line) => line.trimStart(),
  (line) => line.replace(/^ */, "\t"),
  (line) => line.replace(": ", ":\t"),
  (line) => line.replace(":", ""),
  (line) => line.replace(": ", ":"),
  (line) => line.replace(":", "::"),
  (line) => line.replace(":", " :"),
  (line) => line.replace(/: ?/, "="),
  (line) => line.replace(":", ";"),
  (line) => line.replace("- ", "-"),
  (line) => line.replace("- ", "  "),
  (line) => line.replace(/^ */, "$&- "),
  (line) => line.replace(/^ */, "$&# "),
  (line) => line.replaceAll('"', ""),
  (line) => `${line}\n${line}`,
  (line) => `${line}\n---`,
  (line, dice) => line + dice.pick(",", ":", ": x", " # note", "#note", '"', " ", "]", "}"),
  (line, dice) =>
    line.replace(/: (.*)/, dice.pick(': "$1', ": '$1", ': "$1" x', ": “$1”", ": [$1", ": [$1]", ": {$1}")),
  (line, dice) => line.replace(/(: |- ).*/, (_, lead) => lead + dice.word(ODD_SCALARS)),
  (line, dice) => line.replace(/(: |- ).*/, (_, lead) => lead + dice.word(ODD_SCALARS)),
  (line, dice) => line.replace(" ", dice.pick("\u00a0", "\u3000", " \u200b", " \u001b", " \u007f")),
  (line) => line.replace(/[a-z]/, (letter) => letter.toUpperCase()),
];

/** The object as YAML, with one slip of the hand. */
export function mistype(dice, object) {
  const collectionStyle = dice.chance(0.1) ? "flow" : "any";
  const style = { version: "1.1", indentSeq: dice.chance(0.5), lineWidth: 0 };
  // In flow style only the fields below the top are bracketed, as people write them.
  const field = ([name, value]) =>
    collectionStyle === "flow" && typeof value === "object"
      ? `${name}: ${stringify(value, { ...style, collectionStyle, lineWidth: 80 })
          .trimEnd()
          .replaceAll("\n", "\n  ")}\n`
      : stringify({ [name]: value }, style);
  const lines = Object.entries(object).map(field).join("").trimEnd().split("\n");
  for (;;) {
    const index = dice.between(0, lines.length - 1);
    const slipped = dice.pick(...SLIPS)(lines[index], dice);
    if (slipped !== lines[index]) return lines.with(index, slipped).join("\n");
  }
}
