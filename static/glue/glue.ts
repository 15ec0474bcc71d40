// Everything that the Rust side imports. Its declarations are in src/glue.rs.

import "./sliders.ts";

export { download } from "./download.ts";
export { ManifestEditor } from "./manifest-editor.ts";
export { Port } from "./port.ts";
export { watchRoom } from "./room.ts";

/** The address of a file that was built together with this one. */
export function asset(path: string): string {
  return new URL(path, import.meta.url).href;
}

export async function showShareDialog(work: object | null, outlook: unknown): Promise<void> {
  return (await import("./share/dialog.ts")).showDialog(work ? { ...work, outlook } : undefined);
}

export async function readSharedAddress(): Promise<string> {
  return (await import("./share/arrival.ts")).readAddress();
}

export async function openSharedFile(text: string): Promise<string | undefined> {
  return (await import("./share/arrival.ts")).openFile(text);
}

/** One promise for all calls: several pending imports may resolve in any order, and an old drawing would win. */
let drawing: Promise<typeof import("./drawing.ts")> | undefined;

export async function draw(...parameters: Parameters<typeof import("./drawing.ts").draw>): Promise<void> {
  drawing ??= import("./drawing.ts");
  (await drawing).draw(...parameters);
}

export async function openFileEditor(
  ...parameters: Parameters<typeof import("./file-editor.ts").openFileEditor>
): Promise<unknown> {
  return (await import("./file-editor.ts")).openFileEditor(...parameters);
}
