// The archives in the folder that PACKAGES names, unpacked outside the checkout and used from there.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { after, test } from "node:test";
import { shows, startSite } from "../browser/site.js";

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "podlab-package-"));
after(() => fs.rmSync(scratch, { recursive: true }));

function unpack(isWanted) {
  const archive = fs.readdirSync(process.env.PACKAGES).find(isWanted);
  execFileSync("tar", ["-xzf", path.resolve(process.env.PACKAGES, archive), "-C", scratch]);
  return path.join(scratch, path.basename(archive, ".tar.gz"));
}

const site = unpack((name) => name.includes("-site."));
const unpacked = unpack((name) => !name.includes("-site."));
const read = (...steps) => fs.readFileSync(path.join(...steps), "utf8");

function files(folder) {
  const names = fs.readdirSync(folder, { recursive: true });
  return names.filter((name) => !/(^|[\\/])\./.test(name) && fs.statSync(path.join(folder, name)).isFile()).sort();
}

// The program goes to a folder of its own, and finds no other program.
const alone = { cwd: path.join(scratch, "bin"), env: { PATH: "" }, encoding: "utf8" };
const executable = process.platform === "win32" ? "podlab.exe" : "podlab";
const program = path.join(alone.cwd, executable);
fs.mkdirSync(alone.cwd);
fs.renameSync(path.join(unpacked, executable), program);

function podlab(words, input = "") {
  const { status, stdout, stderr } = spawnSync(program, words, { ...alone, input });
  assert.equal(stderr, "");
  return { status, stdout };
}

/** Returns the address. */
async function serve(context) {
  const server = spawn(program, ["serve", "--port", "0"], { ...alone, stdio: ["ignore", "pipe", "inherit"] });
  context.after(() => server.kill());
  for await (const line of readline.createInterface(server.stdout)) return line.match(/http:\S+/)[0];
  assert.fail("podlab serve has ended");
}

test("the program explains an example of the archive", () => {
  const { status, stdout } = podlab(["explain", path.join(unpacked, "examples/06-quota-refuses-a-replica.yaml")]);
  assert.equal(status, 1);
  assert.match(stdout, /exceeded quota/);
});

test("the program runs a script", () => {
  const script = "kubectl run web --image nginx; sleep 10; kubectl get pods";
  assert.match(podlab(["run", "-"], script).stdout, /web +1\/1 +Running/);
});

test("the program grades a built-in exercise, and the same one as a file of the archive", () => {
  for (const exercise of ["04-qos/limits-alone", path.join(unpacked, "exercises/04-qos/limits-alone.yaml")]) {
    assert.equal(podlab(["grade", exercise, "-"], "{class: Guaranteed, cpu: 400m}").status, 0);
    assert.equal(podlab(["grade", exercise, "-"], "{class: Burstable, cpu: 400m}").status, 1);
  }
});

test("each shell has its completions", () => {
  const shells = { bash: "podlab.bash", fish: "podlab.fish", powershell: "podlab.ps1", zsh: "_podlab" };
  for (const [shell, name] of Object.entries(shells)) {
    assert.equal(read(unpacked, "completions", name), podlab(["completions", shell]).stdout);
    assert.match(read(unpacked, "completions", name), /explain.*cluster/s);
  }
});

test("the notices name the libraries of each archive, and hold their texts", () => {
  const inSite = [...Object.keys(JSON.parse(read("package.json")).dependencies), "Kubernetes", "serde", "yew"];
  for (const [folder, names] of [
    [site, inSite],
    [unpacked, [...inSite, "clap", "oxhttp"]],
  ]) {
    const notices = read(folder, "notices.txt");
    for (const name of names) {
      const [, number] = notices.match(new RegExp(`^${name} .*\n.*\n.*: text (\\d+)`, "m")) ?? assert.fail(name);
      assert.match(notices, new RegExp(`^Text ${number}\n=+\n\n\\s*\\S`, "m"));
    }
    assert.match(notices, /Copyright .* Marijn Haverbeke/);
  }
});

test("the site's archive and the program each hold every file of the build", async (context) => {
  const url = await serve(context);
  assert.deepEqual(files(site), files("dist"));
  for (const name of files("dist")) {
    const built = fs.readFileSync(path.join("dist", name));
    const served = await (await fetch(new URL(name, url))).arrayBuffer();
    assert.ok(built.equals(fs.readFileSync(path.join(site, name))) && built.equals(Buffer.from(served)), name);
  }
  // A static server tells two releases' index.html apart by their time: their size is the same.
  assert.ok(fs.statSync(path.join(site, "index.html")).mtimeMs >= fs.statSync("dist/index.html").mtimeMs - 1000);
  for (const name of ["missing", "assets", "assets/", "notices.txt/"]) {
    assert.equal((await fetch(url + name)).status, 404, name);
  }
});

test("the playground and its terminal work from the site's archive, and from the program", async (context) => {
  const hosted = await startSite(site);
  context.after(() => hosted.close());
  for (const url of [hosted.url, await serve(context)]) {
    const visitor = Object.assign(await hosted.visitor(), { url });
    await visitor.arrive();
    await shows(visitor.results, /Burstable/);
    await visitor.run("kubectl get pods", /Running/);
    assert.deepEqual(visitor.errors, []);
    await visitor.page.close();
  }
});
