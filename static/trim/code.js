// Reads and rewrites the function bodies of a WebAssembly module.

import { BinaryReader, OperatorCode as Op, SectionCode, BinaryReaderState as State } from "wasmparser";

const OPENING = [Op.block, Op.loop, Op.if, Op.else];
const CLOSING = [Op.else, Op.end];
/** What follows one of these may be reached when it is not, or the reverse. */
const FORKING = [Op.if, Op.else, Op.end, Op.br_if];

export const leb128 = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >>> 7)]);

/**
 * Where the code section and each body lie, and each body's stretches, in order. A stretch runs from a fork to the end
 * of its block. Control flow is structured, so a stretch can only be entered at its start.
 */
export function survey(wasm) {
  const reader = new BinaryReader();
  reader.setData(wasm.buffer, wasm.byteOffset, wasm.length);
  const afterNumber = (at) => (wasm[at] < 128 ? at + 1 : afterNumber(at + 1));
  const code = { wasm, bodies: [], stretchCount: 0 };
  let blocks = [];
  const beginStretch = () => {
    const stretch = { number: code.stretchCount++, from: reader.position };
    blocks.at(-1).push(stretch);
    code.bodies.at(-1).stretches.push(stretch);
  };
  for (let before = 0; reader.read(); before = reader.position) {
    if (reader.state === State.ERROR) throw reader.error;
    if (reader.state === State.BEGIN_SECTION && reader.result.id === SectionCode.Code) code.from = before;
    if (reader.state === State.BEGIN_FUNCTION_BODY) {
      // Its size comes first, and before the first body also their count.
      code.bodies.push({ from: afterNumber(code.bodies.length ? before : afterNumber(before)), stretches: [] });
      blocks = [[]];
      beginStretch();
    }
    if (reader.state === State.CODE_OPERATOR) {
      const operator = reader.result.code;
      if (CLOSING.includes(operator)) for (const stretch of blocks.pop()) stretch.to = before;
      if (OPENING.includes(operator)) blocks.push([]);
      if (FORKING.includes(operator) && blocks.length) beginStretch();
      code.bodies.at(-1).to = reader.position;
    }
  }
  return code;
}

/** The module with `edits(body)` made in each body. An edit that lies within an earlier one is left out. */
export function rewrite({ wasm, from, bodies }, edits) {
  const counted = (count, bytes) => Buffer.concat([Buffer.from(leb128(count)), bytes]);
  const sized = (bytes) => counted(bytes.length, bytes);
  const rewritten = bodies.map((body) => {
    const parts = [];
    let at = body.from;
    for (const edit of edits(body)) {
      if (edit.from < at) continue;
      parts.push(wasm.subarray(at, edit.from), Buffer.from(edit.bytes));
      at = edit.to;
    }
    return sized(Buffer.concat([...parts, wasm.subarray(at, body.to)]));
  });
  const section = sized(counted(bodies.length, Buffer.concat(rewritten)));
  return Buffer.concat([wasm.subarray(0, from + 1), section, wasm.subarray(bodies.at(-1).to)]);
}
