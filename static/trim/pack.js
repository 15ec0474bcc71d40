// Makes the first download small: trims the lean worker, and packs it and the page with LZMA, which takes a fifth more
// off WebAssembly than gzip does.

import fs from "node:fs";
import path from "node:path";
import { compress } from "lzma1";
import { requests } from "./rehearsal.js";
import { trim } from "./trim.js";

const LZMA_MODE = 7;

export async function packFirstDownload(site) {
  const bindings = fs.readFileSync(path.join(site, "lean-worker.js")).toString("base64");
  let instances = 0;
  const start = async (module) => {
    // The bindings hold one instance, so each gets a copy of its own.
    const engine = await import(`data:text/javascript;base64,${bindings}#${instances++}`);
    return { engine, memory: engine.initSync({ module }).memory };
  };
  const pack = async (name, prepare) => {
    const file = path.join(site, `${name}_bg.wasm`);
    fs.writeFileSync(`${file}.lzma`, compress(await prepare(new Uint8Array(fs.readFileSync(file))), LZMA_MODE));
    fs.rmSync(file);
  };

  await pack("podlab-web", (wasm) => wasm);
  await pack("lean-worker", async (wasm) => {
    const script = requests((await start(wasm)).engine);
    return trim(wasm, async (marked) => {
      const { engine, memory } = await start(marked);
      for (const request of script) engine.handle(request);
      return memory;
    });
  });
}
