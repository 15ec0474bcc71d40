// Rows for the table that `cargo xtask bench` prints.

import fs from "node:fs";

/**
 * A script that is run by itself prints the row instead.
 * @param {{work: string, measured: string, target?: string, met?: boolean}} row
 */
export function report(row) {
  if (process.env.BENCH_ROWS) fs.appendFileSync(process.env.BENCH_ROWS, `${JSON.stringify(row)}\n`);
  else console.log(row);
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
