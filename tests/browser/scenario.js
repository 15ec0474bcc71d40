// Tests that share one browser, each in a new profile.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startSite } from "./site.js";

const site = await startSite();
after(() => site.close());

/**
 * `story` gets a visitor who has the first answer on screen. It fails if an error is left in `visitor.errors`.
 * `before` runs ahead of the visit, and the other options are the browser profile's.
 */
export function scenario(name, story, { before, ...profile } = {}) {
  test(name, async (context) => {
    const visitor = await site.visitor(profile);
    context.after(() => visitor.page.context().close());
    await before?.(visitor);
    await visitor.arrive();
    await story(visitor, context);
    assert.deepEqual(visitor.errors, []);
  });
}

/** A Pod with one container, `app`, that has these further lines. */
export function pod(name, container = "") {
  const lines = container.replace(/^(?=.)/gm, "    ");
  return `apiVersion: v1\nkind: Pod\nmetadata:\n  name: ${name}\nspec:\n  containers:\n  - name: app\n    image: nginx\n${lines}`;
}
