// The page's side of working offline: it starts the service worker, and says when a new release may take over.

/** Longer than any exam, so that one that was walked away from does not hold updates back for good. */
const EXAM_MILLIS = 3 * 60 * 60 * 1000;

/** In any tab. */
function isExamRunning(): boolean {
  try {
    const { ended, started } = JSON.parse(localStorage.getItem("podlab.course.exam") ?? "").data.sitting;
    return !ended && Date.now() - started < EXAM_MILLIS;
  } catch {
    return false;
  }
}

export async function keepOffline(): Promise<void> {
  // Held until the page goes, to keep the files of its release from being cleared away.
  navigator.locks.request(new URL(".", import.meta.url).href, { mode: "shared" }, () => new Promise(() => {}));

  const registration = await navigator.serviceWorker.register("service-worker.js");
  // No page is reloaded: those that are open keep their release, and the next one gets the new one.
  const admit = () => isExamRunning() || registration.waiting?.postMessage("take over");
  const watch = () => registration.installing?.addEventListener("statechange", admit);
  registration.addEventListener("updatefound", watch);
  watch();
  admit();
}
