// Tells a picture how much room it has.

/** The size of type, in pixels, at which a drawing's unit is one pixel. */
const USUAL_TYPE = 13.5;

/** Reports the pane's size in a drawing's units, until the returned function is called. */
export function watchRoom(pane: Element, resized: (width: number, height: number) => void): () => void {
  let reported = "";
  const observer = new ResizeObserver(([entry]) => {
    if (!entry?.contentRect.width) return;
    const style = getComputedStyle(pane);
    const unit = Number.parseFloat(style.fontSize) / USUAL_TYPE;
    // A pane that does not scroll grows with its picture, which must not grow with it in turn.
    const pixels = style.overflowY === "visible" ? innerHeight * 0.7 : entry.contentRect.height;
    const [width, height] = [Math.floor(entry.contentRect.width / unit), Math.floor(pixels / unit)];
    if (reported !== `${width} ${height}`) resized(width, height);
    reported = `${width} ${height}`;
  });
  observer.observe(pane);
  return () => observer.disconnect();
}
