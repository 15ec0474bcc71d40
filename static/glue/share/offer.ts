// The ways in which one parcel can be handed over: a link, a QR code, a frame and a file.

import { download } from "../download.ts";
import { aside, button, type Child, element, tip } from "./elements.ts";
import { toFragment } from "./link.ts";
import { type Parcel, toJson } from "./parcel.ts";
import { drawQr, QR_CAPACITY } from "./qr.ts";
import { hasSecrets } from "./secrets.ts";
import { say } from "./words.ts";

/** Past this many characters, the file is recommended. */
const LONG = 8000;
/** Past this many, it is all that is offered. */
const TOO_LONG = 100_000;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

export async function offer(parcel: Parcel): Promise<Child[]> {
  const json = toJson(parcel);
  const [site, fragment] = [location.origin + location.pathname, await toFragment(json)];
  const link = site + fragment;
  const isLong = link.length > LONG;
  const save = () => download("podlab-share.json", json);
  const file = button(say("file"), save, isLong ? "button primary" : "button");
  const secrets = hasSecrets(parcel) && tip("Warning", say("secrets"));
  if (link.length > TOO_LONG) {
    return [secrets, tip("Warning", say("too-long", link.length, TOO_LONG)), element("p", {}, file)];
  }

  const field = element("input", { value: link, readOnly: true, ariaLabel: say("link") });
  field.onfocus = () => field.select();
  const status = element("p", { className: "aside", role: "status" }, say("length", link.length));
  const copier = (text: string) => async () => {
    status.textContent = say((await copy(field, text)) ? "copied" : "not-copied");
  };
  const frame = `<iframe src="${site}?embed${fragment}" title="podlab" width="100%" height="560" loading="lazy"></iframe>`;
  return [
    secrets,
    isLong && tip("Warning", say("long")),
    field,
    element(
      "p",
      { className: "buttons" },
      button(say("copy"), copier(link), isLong ? "button" : "button primary"),
      file,
      button(say("embed"), copier(frame)),
    ),
    status,
    link.length <= QR_CAPACITY ? qr(link) : aside(say("no-qr", QR_CAPACITY)),
    LOOPBACK.test(location.hostname) && aside(say("loopback")),
  ];
}

/** Plain http has no `navigator.clipboard`. If copying fails, the text is left selected. */
async function copy(field: HTMLInputElement, text: string): Promise<boolean> {
  field.value = text;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

/** A press fills the window with it, for the back of the room. */
function qr(link: string): HTMLElement {
  const caption = element("span", { className: "aside" }, say("qr.enlarge"));
  const toggle = element("button", { className: "qr", ariaPressed: "false" }, drawQr(link, say("qr")), caption);
  toggle.onclick = () => {
    const isLarge = toggle.ariaPressed !== "true";
    toggle.ariaPressed = String(isLarge);
    caption.textContent = say(isLarge ? "qr.shrink" : "qr.enlarge");
  };
  return toggle;
}
