import { encode } from "uqr";

/** What the largest code, version 40, holds at the lowest error correction. */
export const QR_CAPACITY = 2953;
/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;
const SVG = "http://www.w3.org/2000/svg";

export function drawQr(link: string, label: string): SVGElement {
  const { size, data } = encode(link, { border: QUIET_ZONE, boostEcc: true });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", `0 0 ${size} ${size}`);
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", label);
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", modules.join(""));
  return picture;
}
