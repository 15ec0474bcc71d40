// The page's entry point.

// The playground's own build leaves the course out, to keep the first download small.
const build = /[^#/]/.test(location.hash) ? "course-page.js" : "podlab-web.js";
const page = await import(new URL(build, import.meta.url).href);
await page.default();

export {};
