// Everything that the Rust side imports. Its declarations are in src/glue.rs.

export { ManifestEditor } from "./manifest-editor.ts";
export { Port } from "./port.ts";
export { watchRoom } from "./room.ts";

/** The address of a file that was built together with this one. */
export function asset(path: string): string {
  return new URL(path, import.meta.url).href;
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function draw(...parameters: Parameters<typeof import("./drawing.ts").draw>): Promise<void> {
  (await import("./drawing.ts")).draw(...parameters);
}

export async function openFileEditor(
  ...parameters: Parameters<typeof import("./file-editor.ts").openFileEditor>
): Promise<unknown> {
  return (await import("./file-editor.ts")).openFileEditor(...parameters);
}
