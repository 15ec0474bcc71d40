// Fills transcripts with the reference cluster's output, then runs them again to see that it is the same.
// `cargo xtask record` starts this inside the cluster's network namespace.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { comparable, find, parse, render, run } from "../parity/transcript.js";

const kubeconfig = process.env.KUBECONFIG ?? "/";
assert(
  existsSync(join(dirname(kubeconfig), "apiserver.log")),
  "this empties the cluster that it runs on: start it with cargo xtask record",
);

function runOnEmptyCluster(steps) {
  spawnSync("bash", [fileURLToPath(new URL("reset", import.meta.url))], { stdio: "ignore" });
  return run(["bash"], steps, { kubeconfig, seconds: 900 });
}

const verifyOnly = process.argv.includes("--verify");
for (const path of process.argv
  .slice(2)
  .filter((word) => word !== "--verify")
  .flatMap(find)) {
  const { title, steps } = parse(path);
  const recorded = verifyOnly ? steps : await runOnEmptyCluster(steps);
  if (!verifyOnly) writeFileSync(path, title + render(recorded));
  const again = comparable(await runOnEmptyCluster(steps));
  assert.equal(again, comparable(recorded));
  console.log(verifyOnly ? "verified" : "recorded and verified", path);
}
