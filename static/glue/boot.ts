// The page's entry point.

const isEmbedded = new URLSearchParams(location.search).has("embed");
document.documentElement.toggleAttribute("data-embed", isEmbedded);

// The playground's own build leaves the course out, to keep the first download small.
const build = /[^#/]/.test(location.hash) ? "course-page.js" : "podlab-web.js";
const page = await import(new URL(build, import.meta.url).href);
await page.default();

// The rest of the site waits for the first answer. A frame's reader did not come for it, and plain http cannot keep it.
if (!isEmbedded && isSecureContext && "serviceWorker" in navigator) {
  const isWaiting = () => !document.querySelector("main") || document.querySelector(".placeholder[role=status]");
  do await new Promise((resolve) => setTimeout(resolve, 1000));
  while (isWaiting());
  // Without it the site still works, online.
  import("./offline.ts").then(({ keepOffline }) => keepOffline()).catch(console.warn);
}

export {};
