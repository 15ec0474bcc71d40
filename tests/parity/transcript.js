// Transcripts: reading them, running their commands, and comparing the output. docs/fidelity.md has the format.
import { execFile } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const MARK = "@@status";
const GENERATED = "[bcdfghjklmnpqrstvwxz2456789]";
const MASKS = [
  [/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, "<uid>"],
  [/\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z/g, "<time>"],
  [/\w{3}, \d\d \w{3} \d{4} \d\d:\d\d:\d\d \+0000/g, "<time>"],
  [/(resourceVersion"?: ?)"\d+"/g, "$1<version>"],
  [new RegExp(`(?<=[-= ])${GENERATED}{7,10}\\b`, "g"), "<hash>"],
  [new RegExp(`(?<=-)${GENERATED}{5}\\b`, "g"), "<id>"],
  [/\b10\.(244|96)\.\d+\.\d+/g, "<ip>"],
  [/(nodePort|healthCheckNodePort): \d+/g, "$1: <port>"],
  [/(containerd:\/\/|sha256:)[0-9a-f]{64}/g, "$1<digest>"],
  [/\(\w+ ago\)/g, "(<age> ago)"],
];

/** The transcripts in a folder and below, or the one that the path names. */
export function find(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true }).filter((name) => name.endsWith(".t"));
  return names.sort().map((name) => join(path, name));
}

export function parse(path) {
  const lines = readFileSync(path, "utf8").split("\n").slice(0, -1);
  const steps = [];
  let title = "";
  let endWord;
  for (const line of lines) {
    const step = steps.at(-1);
    const status = line.match(/^\[exit (\d+)\]$/);
    if (endWord) {
      step.command += `\n${line}`;
      if (line === endWord) endWord = undefined;
    } else if (line.startsWith("$ ")) {
      steps.push({ command: line.slice(2), output: "", status: 0 });
      endWord = line.match(/<<'?(\w+)'?/)?.[1];
    } else if (!step) title += `${line}\n`;
    else if (status) step.status = Number(status[1]);
    else step.output += `${line}\n`;
  }
  return { title, steps };
}

export function render(steps) {
  return steps
    .map(({ command, output, status }) => `$ ${command}\n${output}${status ? `[exit ${status}]\n` : ""}`)
    .join("");
}

/** The steps as a shell script that prints each one's exit status. */
export function scriptOf(steps) {
  return steps.map(({ command }) => `${command}\necho "${MARK} $?"\n`).join("");
}

/** Runs the steps as one script in an empty home. `runner` is a command that takes the script's path. */
export async function run(runner, steps, { kubeconfig, seconds }) {
  const scratch = mkdtempSync(join(tmpdir(), "podlab-transcript-"));
  const [script, home] = [join(scratch, "case.sh"), join(scratch, "home")];
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  if (kubeconfig && existsSync(kubeconfig)) {
    env.KUBECONFIG = join(scratch, "kubeconfig");
    copyFileSync(kubeconfig, env.KUBECONFIG);
  }
  mkdirSync(home);
  writeFileSync(script, scriptOf(steps));
  // One pipe for both streams keeps their order.
  const merged = ["-c", 'exec "$@" 2>&1 </dev/null', "sh", ...runner, script];
  const options = { cwd: home, env, timeout: seconds * 1000, maxBuffer: 1 << 28 };
  const printed = await new Promise((resolve) => execFile("sh", merged, options, (_, output) => resolve(output)));
  rmSync(scratch, { recursive: true, force: true });
  const parts = printed.replaceAll("\r\n", "\n").split(new RegExp(`${MARK} (\\d+)\\n`));
  return steps.map(({ command }, index) => {
    const output = parts[2 * index] ?? "";
    return {
      command,
      output: output && !output.endsWith("\n") ? `${output}\n` : output,
      status: Number(parts[2 * index + 1] ?? -1),
    };
  });
}

function maskAges(output) {
  let column;
  const maskLine = (line) => {
    const header = line.match(/(^|(?<= {2}))(AGE|Age|LAST SEEN)( {2}|$)/);
    if (header) column = header.index;
    if (header || column === undefined) return line;
    return line.slice(0, column) + line.slice(column).replace(/^(\d+[smhd])+( \(x\d+ over \w+\))?/, "<age>");
  };
  return output.split("\n").map(maskLine).join("\n");
}

export function mask(output) {
  const masked = MASKS.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), maskAges(output));
  // Masked values decide column widths, and Go walks a map in random order, so lists of errors have none.
  return (masked === output ? masked : masked.replace(/(?<=\S) {2,}/g, "  "))
    .replace(/(^\* .*\n)+/gm, (block) =>
      block
        .split(/(?<=\n)/)
        .sort()
        .join(""),
    )
    .replace(/(?<=: )\[(.*)\]$/gm, (_, list) => `[${list.split(", ").sort().join(", ")}]`);
}

/** The steps as text, without what differs from run to run. */
export function comparable(steps) {
  return render(steps.map((step) => ({ ...step, command: step.command.split("\n")[0], output: mask(step.output) })));
}
