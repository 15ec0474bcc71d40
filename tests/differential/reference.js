// Runs stages on the reference cluster, and keeps its answers on disk.
import assert from "node:assert/strict";
import { createHash, randomInt } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { Agent, get } from "node:https";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import { parse } from "yaml";
import { run } from "../parity/transcript.js";
import { records } from "./script.js";

const kubeconfig = process.env.KUBECONFIG ?? "/";
export const isReachable = existsSync(join(dirname(kubeconfig), "apiserver.log"));
const config = isReachable ? parse(readFileSync(kubeconfig, "utf8")) : undefined;
// As in the kubeconfig: the reference's certificate is its own.
const agent = new Agent({ keepAlive: true, rejectUnauthorized: false });

function read(path) {
  const options = { agent, headers: { authorization: `Bearer ${config.users[0].user.token}` } };
  return new Promise((resolve, reject) => {
    get(config.clusters[0].cluster.server + path, options, (response) => resolve(json(response))).on("error", reject);
  });
}

const exists = ({ metadata }) => metadata?.uid;
const observed = ({ metadata, status }) => status?.observedGeneration === metadata.generation;

/** What shows that a kind's controller has done its work. */
const SETTLED = {
  ResourceQuota: ({ spec, status }) => !spec.hard || status?.hard,
  Deployment: (object) =>
    observed(object) && object.status.conditions?.some(({ reason }) => reason === "NewReplicaSetAvailable"),
  ReplicaSet: observed,
  StatefulSet: observed,
  DaemonSet: observed,
  PodDisruptionBudget: observed,
  Job: ({ status }) => status?.conditions,
  PersistentVolume: ({ status }) => status?.phase === "Available",
};

/** The paths to watch after a kubectl has printed `output`, each with its test. */
function awaited(output) {
  return records(output).flatMap((record) => {
    const opened = record.match(/^namespace\/(\S+) created/)?.[1];
    const furniture = ["serviceaccounts/default", "configmaps/kube-root-ca.crt"];
    if (opened) return furniture.map((path) => [`/api/v1/namespaces/${opened}/${path}`, exists]);
    const fields = ["apiVersion", "kind", "  name", "  namespace"];
    const [version, kind, name, namespace] = fields.map((field) => record.match(`(?:^|\n)${field}: (.*)`)?.[1]);
    if (!SETTLED[kind]) return [];
    const place = `${version === "v1" ? "api" : "apis"}/${version}${namespace ? `/namespaces/${namespace}` : ""}`;
    return [[`/${place}/${kind.toLowerCase()}s/${name}`, SETTLED[kind]]];
  });
}

async function settle(output) {
  const deadline = Date.now() + 120_000;
  for (const [path, isSettled] of awaited(output)) {
    while (!isSettled(await read(path))) {
      assert(Date.now() < deadline, `${path} did not settle`);
      await sleep(50);
    }
  }
}

async function runStages(stages) {
  // Under other names of the same length, so that a scenario can run twice on one cluster.
  const alias = `c${Array.from({ length: 5 }, () => "abcdefghijklmnopqrstuvwxyz"[randomInt(26)]).join("")}`;
  const results = [];
  for (const { commands, settle: mustSettle } of stages) {
    const steps = commands.map((command) => ({ command: command.replace(/case00(?=\d{5})/g, alias) }));
    const { output, status } = (await run(["bash"], steps, { kubeconfig, seconds: 600 })).at(-1);
    assert(status >= 0 && !output.includes("The connection to the server"), `kubectl did not finish: ${output}`);
    if (mustSettle) await settle(output);
    results.push({ output: output.replaceAll(alias, "case00"), status });
  }
  return results;
}

/** Each stage's output and status. Another `attempt` is another run. Nothing if it is not kept and there is no cluster. */
export async function ask(stages, attempt, cache) {
  const digest = createHash("sha256").update(JSON.stringify(stages.map(({ commands }) => commands)));
  const file = join(cache, `${digest.digest("hex")}-${attempt}.json.gz`);
  if (existsSync(file)) return JSON.parse(gunzipSync(readFileSync(file)));
  if (!isReachable) return undefined;
  const results = await runStages(stages);
  mkdirSync(cache, { recursive: true });
  writeFileSync(file, gzipSync(JSON.stringify(results)));
  return results;
}
