// The page's entry point.

const page = await import(new URL("podlab-web.js", import.meta.url).href);
await page.default();

export {};
