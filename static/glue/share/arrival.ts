// Opening a link or a shared file.

import { fromFragment } from "./link.ts";
import { fromJson, Refusal } from "./parcel.ts";
import { language, reason } from "./words.ts";

const FILE = "#/shared/file/";

/** What this address holds, as the JSON of a `Result<Parcel, Prose>`. */
export async function readAddress(): Promise<string> {
  try {
    const json = location.hash.startsWith(FILE) ? history.state?.parcel : await fromFragment(location.hash);
    if (typeof json !== "string") throw new Refusal("file-gone");
    return JSON.stringify({ Ok: fromJson(json) });
  } catch (error) {
    return JSON.stringify({ Err: reason(error) });
  }
}

/** Goes to the file's own page, or says why not. The history entry keeps the file over a reload. */
export function openFile(json: string): string | undefined {
  try {
    fromJson(json);
    history.pushState({ parcel: json }, "", FILE + Date.now());
    dispatchEvent(new HashChangeEvent("hashchange"));
  } catch (error) {
    return reason(error)[language()];
  }
}
