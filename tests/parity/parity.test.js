// Every transcript, run by the program that PODLAB names, must read as the real cluster's recording does.
import assert from "node:assert/strict";
import { dirname, relative, resolve } from "node:path";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { comparable, find, parse, run } from "./transcript.js";

const here = dirname(fileURLToPath(import.meta.url));
const podlab = resolve(process.env.PODLAB ?? "target/debug/podlab");

describe("podlab answers as the recording does", { concurrency: 2 }, () => {
  for (const path of find(here)) {
    it(relative(here, path), async () => {
      const { steps } = parse(path);
      assert.notEqual(steps.length, 0);
      assert.equal(comparable(await run([podlab, "run"], steps, { seconds: 300 })), comparable(steps));
    });
  }
});
