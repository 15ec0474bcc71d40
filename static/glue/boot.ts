// The page's entry point.

import { load } from "./load.ts";

const isEmbedded = new URLSearchParams(location.search).has("embed");
document.documentElement.toggleAttribute("data-embed", isEmbedded);

// The playground's own build leaves the course out, to keep the first download small.
const isCourse = /[^#/]/.test(location.hash);
if (isCourse || isEmbedded) import("./later-styles.ts");
await load(isCourse ? "course-page" : "podlab-web");

// The rest of the site waits for the first answer. A frame's reader did not come for it, and plain http cannot keep it.
if (!isEmbedded && isSecureContext && "serviceWorker" in navigator) {
  const isWaiting = () => !document.querySelector("main") || document.querySelector(".placeholder[role=status]");
  do await new Promise((resolve) => setTimeout(resolve, 1000));
  while (isWaiting());
  // Without it the site still works, online.
  import("./offline.ts").then(({ keepOffline }) => keepOffline()).catch(console.warn);
}
