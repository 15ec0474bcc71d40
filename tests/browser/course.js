// What a visitor does in the course.

import fs from "node:fs";
import { shows } from "./site.js";

export const PREDICTION = "exercises/04-qos/limits-alone";

export const exerciseFile = (id) => fs.readFileSync(`${id}.yaml`, "utf8");
export const region = (visitor, name) => visitor.page.getByRole("region", { name, exact: true });
export const marks = (visitor) => region(visitor, "Marks");

/** Loads the page anew at this address. */
export async function go({ page, url }, address) {
  await page.goto("about:blank");
  await page.goto(`${url}#/${address}`);
}

export async function choose({ page }, label, text) {
  await page.getByLabel(label).setInputFiles({ name: "chosen", mimeType: "text/plain", buffer: Buffer.from(text) });
}

export async function predict(visitor, option, typed) {
  await visitor.page.getByRole("radio", { name: option }).check();
  if (typed) await visitor.page.getByRole("textbox", { name: "Your answer" }).fill(typed);
  await visitor.button("Lock in and watch").click();
  await marks(visitor).waitFor();
}

let solved = 0;

/** Carries out the worked solution. */
export async function solve(visitor, { starter, solutions: [{ manifest, edit = [], script }] }) {
  const text = edit.reduce((text, { from, to }) => text.replace(from, to), manifest ?? starter);
  if (text !== starter) await visitor.paste(text);
  if (!script) return;
  // A new mark each time, since the log may still show the last one.
  solved += 1;
  await visitor.enter(`${script.trimEnd()}\necho solved-$((${solved}))`);
  await shows(visitor.log, new RegExp(`^solved-${solved}(?!\\d)`, "m"));
}
