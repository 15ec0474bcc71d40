// The terminal, as a candidate uses it.

import assert from "node:assert/strict";
import { pod, scenario } from "./scenario.js";
import { eventually, shows } from "./site.js";

/** Types into an editor that the terminal opened. A line break is Enter, and \x1b is Escape. */
async function edit(visitor, name, keys) {
  const editor = visitor.page.getByRole("textbox", { name, exact: true });
  await editor.waitFor();
  for (const key of keys) await visitor.page.keyboard.press({ "\n": "Enter", "\x1b": "Escape" }[key] ?? key);
  return editor;
}

function holds(visitor, command) {
  return eventually(async () => assert.equal(await visitor.terminal.inputValue(), command));
}

scenario("the exam's loop: generate, edit in vim, apply, describe, fix, check", async (visitor) => {
  await visitor.enter('export do="--dry-run=client -o yaml"');
  await visitor.enter("k run big --image=nginx $do > big.yaml");
  await visitor.enter("vim big.yaml");
  await edit(visitor, "vim", "/resources\nf{C{requests: {cpu: 64}}\x1b:wq\n");
  await visitor.run("k apply -f big.yaml", /pod\/big created/);
  await visitor.run("k describe pod big", /Status: +Pending.*FailedScheduling.*Insufficient cpu/s);

  await visitor.button("Why?", visitor.log).last().click();
  await shows(visitor.log.locator(".why.blocks"), /64/);

  await visitor.enter("vim big.yaml");
  await edit(visitor, "vim", ":%s/64/500m/\nZZ");
  await visitor.run("k replace --force -f big.yaml", /pod\/big replaced/);
  await visitor.run("k wait --for=condition=Ready pod/big", /condition met/);
  await visitor.run("k get pod big", /big +1\/1 +Running/);
});

scenario("vim keeps unsaved changes from :q, and drops them on :q!", async (visitor) => {
  await visitor.enter("echo original > notes; vim notes");
  await edit(visitor, "vim", "ddichanged\x1b:q\n");
  await visitor.page.getByText("E37: No write since last change").waitFor();
  await edit(visitor, "vim", ":q!\n");
  await visitor.run("cat notes", /^original\n$/);
});

scenario("a refused kubectl edit comes back with the error on top", async (visitor) => {
  await visitor.run("k create deployment shop --image=nginx", /created/);
  await visitor.enter("k edit deployment shop");
  const editor = await edit(visitor, "vim", ":%s/replicas: 1/replicas: -1/\n:wq\n");
  await shows(editor, /^# .*spec.replicas: .*must be greater than or equal to 0/m);
});

scenario("nano writes manifest.yaml, which is the playground's text", async (visitor) => {
  await visitor.paste(pod("web"));
  await visitor.enter("nano manifest.yaml");
  await edit(visitor, "nano", [..."# from nano\n", "Control+x", "y", "Enter"]);
  await eventually(async () => assert.equal(await visitor.manifest(), `# from nano\n${pod("web")}`));
});

scenario("Tab, history, Ctrl-R, Ctrl-C and Ctrl-L", async (visitor) => {
  const { keyboard } = visitor.page;
  await visitor.paste(pod("tabulated"));
  await visitor.terminal.fill("kubectl describe pod tabu");
  await keyboard.press("Tab");
  await holds(visitor, "kubectl describe pod tabulated ");

  for (const word of ["apple", "banana", "apricot"]) await visitor.run(`echo ${word}`, new RegExp(word));
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown"]) await keyboard.press(key);
  await holds(visitor, "echo banana");
  for (const key of ["Control+u", "Control+r", "a", "p", "Control+r", "Escape"]) await keyboard.press(key);
  await holds(visitor, "echo apple");

  await visitor.run("echo watching; kubectl get pods -w", /tabulated/);
  await keyboard.press("Control+c");
  await visitor.run("echo $?", /\b(1|130)\n$/);
  await keyboard.press("Control+l");
  await shows(visitor.log, /^$/);
});

scenario("pasted lines run together, and Enter inside a Hangul syllable runs nothing", async (visitor) => {
  await visitor.run("cat <<EOF | tr a-z A-Z\none\ntwo\nEOF\n", /ONE\nTWO/);
  await visitor.terminal.fill("echo 안녕");
  await visitor.terminal.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  assert.equal(await visitor.terminal.inputValue(), "echo 안녕");
  await visitor.terminal.press("Enter");
  await shows(visitor.log, /^안녕$/m);
});

scenario("the clock jumps past a long wait", async (visitor) => {
  await visitor.run("echo asleep; sleep 500; echo $((6 * 7))", /asleep/);
  await visitor.button("+10 min").click();
  await shows(visitor.log, /^42$/m);
});

scenario("nothing that is typed while the full worker loads is lost", async (visitor) => {
  const release = await visitor.holdBack("full-worker_bg.wasm");
  await visitor.paste(pod("early"));
  await visitor.enter("kubectl get pods -o name");
  await visitor.paste(pod("late"));
  await visitor.enter("grep late manifest.yaml");
  release();
  await shows(visitor.log, /^pod\/early$.*^ {2}name: late$/ms);
  assert.equal(await visitor.manifest(), pod("late"));
});

scenario("on a live cluster, an edit waits to be applied as an update", async (visitor) => {
  await visitor.paste(pod("first"));
  await visitor.run("kubectl create configmap mine", /created/);
  await visitor.paste(pod("second"));
  await visitor.button("Apply as update").click();
  await visitor.run("kubectl get pods -o name", /pod\/first\npod\/second/);
});
