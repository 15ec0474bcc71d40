// Takes out of a program the code that a rehearsal never reaches. What is left runs as before, or traps.

import binaryen from "binaryen";
import { leb128, rewrite, survey } from "./code.js";

const UNREACHABLE = 0x00;
const [I32_CONST, I32_STORE8] = [0x41, 0x3a];
/** A shorter stretch is kept: it costs next to nothing, and often does no more than choose a value. */
const SHORTEST_CUT = 9;
/** Rust's stack lies first in memory, and grows down from here. Its far end is free to hold a byte for each stretch. */
const STACK_BYTES = 1 << 20;

/** `rehearse` runs the module that it is given, and returns its memory. */
export async function trim(wasm, rehearse) {
  const code = survey(wasm);
  if (code.stretchCount > STACK_BYTES / 4) throw new Error("the marks would take too much of the stack");
  const mark = ({ from, number }) => ({
    from,
    to: from,
    bytes: [I32_CONST, 0, I32_CONST, 1, I32_STORE8, 0, ...leb128(number)],
  });
  const memory = await rehearse(rewrite(code, ({ stretches }) => stretches.map(mark)));
  const reached = new Uint8Array(memory.buffer);
  const isCut = ({ from, to, number }) => !reached[number] && to - from >= SHORTEST_CUT;
  const cuts = ({ stretches }) => stretches.filter(isCut).map((cut) => ({ ...cut, bytes: [UNREACHABLE] }));
  return tidy(rewrite(code, cuts));
}

/** Drops the functions and variables that only the cut code used. Traps stay: binaryen assumes that they can happen. */
function tidy(wasm) {
  const module = binaryen.readBinary(wasm);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // Inlined code packs worse.
  binaryen.setOneCallerInlineMaxSize(0);
  module.optimize();
  return module.emitBinary();
}
