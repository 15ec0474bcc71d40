// Importing this adds the styles that the first download leaves out.

const href = new URL("later.css", import.meta.url).href;
const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });

/** Settles on a failure too: what is unstyled can still be used. */
export const styled = new Promise((resolve) => {
  link.onload = resolve;
  link.onerror = resolve;
});

document.head.append(link);
