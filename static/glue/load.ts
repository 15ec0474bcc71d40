// Starts one of the site's WebAssembly programs.

import { decompress } from "lzma1";

/** In a release, `static/trim/pack.js` has packed the programs of the first download. */
declare const PACKED: boolean;

export async function load(name: string) {
  const beside = (file: string) => new URL(file, import.meta.url).href;
  const unpacked = async () => decompress(await (await fetch(beside(`${name}_bg.wasm.lzma`))).arrayBuffer());
  const isPacked = PACKED && (name === "podlab-web" || name === "lean-worker");
  const [program, wasm] = await Promise.all([import(beside(`${name}.js`)), isPacked ? unpacked() : undefined]);
  await program.default({ module_or_path: wasm });
  return program;
}
