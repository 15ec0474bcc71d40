// Takes parts out of a scenario for as long as it still shows its fault.
import { plain } from "./kinds.js";
import { at, paths, put } from "./mistakes.js";

/** Text is cut by lines, so it is held as a list of them. */
const withDocuments = (scenario, change) => ({
  ...scenario,
  steps: scenario.steps.map((step) => ({ ...step, documents: step.documents.map(change) })),
});
const opened = (scenario) => withDocuments(scenario, (text) => (typeof text === "string" ? text.split("\n") : text));
const closed = (scenario) => withDocuments(scenario, (lines) => (Array.isArray(lines) ? lines.join("\n") : lines));

/** Steps, documents and what is in them, except what says which object a document is. */
function removable({ steps }) {
  const isOptional = ([step, part, document, ...inside]) => {
    if (part === undefined) return steps[step].action !== "open";
    if (part !== "documents" || document === undefined || steps[step].action === "patch") return false;
    if (inside.length === 0) return steps[step].documents.length > 1;
    return !/^(apiVersion|kind|metadata(,name|,namespace)?)$/.test(inside.join());
  };
  return paths(steps).filter(isOptional);
}

/** `cuts` are in the order of `paths`, so going backwards moves no index that is still to come. */
function without(scenario, cuts) {
  const steps = plain(scenario.steps);
  for (const cut of cuts.toReversed()) if (at(steps, cut) !== undefined) put(steps, cut, undefined);
  return { ...scenario, steps: steps.filter(({ documents }) => documents.length) };
}

/** `showFault` takes many scenarios at once, as that is cheaper, and says which of them still show the fault. */
export async function shrink(original, showFault) {
  let scenario = opened(original);
  const test = (choices) => showFault(choices.map((cuts) => closed(without(scenario, cuts))));
  // Large parts first, which saves trying all that is in them.
  for (let depth = 1; removable(scenario).some((cut) => cut.length >= depth); ) {
    const cuts = removable(scenario).filter((cut) => cut.length === depth);
    const harmless = await test(cuts.map((cut) => [cut])).then((shown) => cuts.filter((_, index) => shown[index]));
    const together = harmless.map((_, index) => harmless.slice(0, index + 1));
    const most = Math.max(0, (await test(together.slice(1))).lastIndexOf(true) + 1);
    if (harmless.length) scenario = without(scenario, together[most]);
    if (most >= harmless.length - 1) depth += 1;
  }
  return closed(scenario);
}
