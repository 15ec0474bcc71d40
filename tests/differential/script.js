// Scenarios as shell commands, and their output as each scenario's share.
// Starting kubectl costs as much as twenty requests, so the scenarios of a batch share one kubectl for each action.
import { mask } from "../parity/transcript.js";
import { SELF } from "./scenario.js";

/** In the order in which they run. Controllers react to those that `settle`, and the next must wait for them. */
const ACTIONS = {
  open: { verb: "create", settle: true },
  rule: { verb: "create -o yaml", settle: true },
  store: { verb: "create --save-config -o yaml", settle: true },
  create: { verb: "create -o yaml" },
  try: { verb: "create --dry-run=server -o yaml" },
  "try leniently": { verb: "create --dry-run=server --validate=warn -o yaml" },
  replace: { verb: "replace --dry-run=server -o yaml" },
  apply: { verb: "apply --dry-run=server" },
  patch: { verb: "patch --dry-run=server -o yaml" },
  resize: { verb: "replace --subresource=resize -o yaml", settle: true },
  read: { verb: "get -o yaml" },
};

const NAME = /case\d{7}/;
const nameOf = (place) => `case${String(place + 1).padStart(7, "0")}`;
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

function hereDocument(documents) {
  const texts = documents.map((document) =>
    typeof document === "string" ? document : `---\n${JSON.stringify(document)}`,
  );
  return `<<'EOF'\n${texts.join("\n")}\nEOF`;
}

function patchCommand(verb, { documents: [{ kind }], patch }) {
  return `kubectl ${verb} -n ${SELF} ${kind.toLowerCase()} ${SELF} --type ${patch.type} -p ${quoted(JSON.stringify(patch.body))}`;
}

/** Groups of commands. The last of each is a kubectl, for the scenarios at `places` in the batch. */
export function stages(scenarios) {
  return Object.entries(ACTIONS).flatMap(([action, { verb, settle }]) => {
    const parts = scenarios.flatMap(({ steps }, place) =>
      steps.filter((step) => step.action === action).map((step) => ({ ...step, place })),
    );
    const named = ({ place }, text) => text.replaceAll(SELF, nameOf(place));
    const stage = (parts, commands) => ({ action, settle, places: parts.map(({ place }) => place), commands });
    if (action === "patch") return parts.map((part) => stage([part], [named(part, patchCommand(verb, part))]));
    if (parts.length === 0 || scenarios.length === 1) {
      return parts.map((part) => stage([part], [named(part, `kubectl ${verb} -f - ${hereDocument(part.documents)}`)]));
    }
    const folder = action.replace(" ", "-");
    const files = parts.map((part) => named(part, `cat > ${folder}/${SELF}.yaml ${hereDocument(part.documents)}`));
    return [stage(parts, [`mkdir ${folder}`, ...files, `kubectl ${verb} -f ${folder}`])];
  });
}

const UNREAD = "error parsing |error validating |unable to decode |resource mapping ";
const STARTS = [
  /(?:- )?apiVersion: \S+\n {0,2}\w/.source,
  /[a-z0-9.]+\/\S+ (?:created|configured|unchanged)/.source,
  `Warning: |warning: |Error from server|error[: ]|The .* is invalid|${UNREAD}`,
];

/** One record for each object, warning or error that a kubectl printed. */
export function records(output) {
  // What stands between objects, and around the list of unread files, depends on their neighbours.
  return output
    .replace(/^(---|apiVersion: v1\nitems:|kind: List\nmetadata:\n {2}resourceVersion: "")\n/gm, "")
    .replace(new RegExp(`^(?:error: )?\\[((?:${UNREAD})[^]*?)\\]$`, "m"), "$1")
    .replace(new RegExp(`, (?=${UNREAD})`, "g"), "\n")
    .split(new RegExp(`^(?=${STARTS.join("|")})`, "m"))
    .filter(Boolean);
}

/**
 * For each scenario, its masked records from the stages' `results`. A record that names no scenario, such as a warning,
 * goes to every one that it can be from, so a difference anywhere is a difference in some share.
 */
export function shares(count, stages, results) {
  const all = Array.from({ length: count }, () => []);
  for (const [index, { action, places }] of stages.entries()) {
    const texts = records(results[index].output);
    const owners = texts.map((text) => places.find((place) => nameOf(place) === text.match(NAME)?.[0]));
    for (const [position, text] of texts.entries()) {
      const before = owners.slice(0, position + 1).findLast((owner) => owner !== undefined) ?? 0;
      const after = owners.slice(position).find((owner) => owner !== undefined) ?? count;
      const isOwner = (place) =>
        before <= after ? before <= place && place <= after : before <= place || place <= after;
      for (const place of places.filter(isOwner)) {
        const isFirstOwner = place === places.find(isOwner);
        all[place].push({
          action,
          text: mask(text).replaceAll(nameOf(place), SELF),
          printed: isFirstOwner ? text : "",
        });
      }
    }
    const text = `[exit ${results[index].status}]\n`;
    for (const place of places) all[place].push({ action, text });
  }
  return all;
}

export const textOf = (share) => share.map(({ text }) => text).join("");
